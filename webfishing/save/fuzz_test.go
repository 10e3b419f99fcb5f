package save

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/webfishing"
)

// checkAnyFile wants a refusal, or else a player who can fish and whose code opens.
func checkAnyFile(t *testing.T, data []byte) (wasRead bool) {
	g := webfishing.Default()
	s, err := Read(g, "fuzz.sav", data)
	if err != nil {
		return false
	}
	if _, err := g.Rig(webfishing.Setup{Bait: "worms", Lure: s.Selected.Lure}, s.Player); err != nil {
		t.Fatalf("read a player who cannot fish: %v", err)
	}
	again, err := FromCode(g, s.Code())
	if err != nil || again.Code() != s.Code() || s.InventoryValue() < 0 {
		t.Fatalf("the code %s does not come back (%v), or the inventory is worth %d", s.Code(), err, s.InventoryValue())
	}
	return true
}

func FuzzRead(f *testing.F) {
	f.Add(savetest.Encode(savetest.Midgame()))
	f.Add(savetest.Encode(savetest.NewGame().With(dict{"journal": dict{"lake": dict{"fish_lake_bass": savetest.Entry(1, 2, 0)}}})))
	f.Fuzz(func(t *testing.T, data []byte) { checkAnyFile(t, data) })
}

func TestDamagedFiles(t *testing.T) {
	const runs = 1500
	rng, whole, read := rand.New(rand.NewPCG(1, 2)), savetest.Encode(savetest.Midgame()), 0
	for range runs {
		data := slices.Clone(whole)
		for range 1 + rng.IntN(3) {
			word := []uint32{0, 1<<31 - 1, 1<<32 - 1, 0x7fc00000, rng.Uint32(), rng.Uint32N(28)}[rng.IntN(6)]
			binary.LittleEndian.PutUint32(data[4*rng.IntN(len(data)/4):], word)
		}
		if checkAnyFile(t, data) {
			read++
		}
	}
	if read < runs/10 || read > runs*9/10 {
		t.Errorf("%d of %d files were read: the damage should reach both the decoder and what follows it", read, runs)
	}
}
