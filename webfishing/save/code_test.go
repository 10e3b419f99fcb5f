package save

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"net/url"
	"testing"

	"github.com/creel-calc/creel/webfishing"
)

// Links hold codes like this one. It must open, to the same player, for ever.
const frozenCode = "1DgIEBggKRgbYmgGAiQ9UihgCRQAGgABAAAgAAAABAAIEAAYAAEAAAgEAEgAAAAAAAAAAIAASAAAAAAAAAAAgABQAAAAAAAAAAAAgABQAAAAAAAAAAAAgAAIBAAEd"

func frozenSave() *Save {
	return &Save{
		Player: webfishing.Player{
			RodPower: 7, RodSpeed: 1, RodChance: 2, RodLuck: 3, BuddyLevel: 4, BuddySpeed: 5, Tacklebox: 35,
			CampTier: 3, CampOwed: 9900, Money: 123456, Rank: 42, XP: 1541,
			Baits: []string{"worms", "leech", "gildedworm"}, Lures: []string{"bare_hook", "gold_hook"}, Buddies: []string{"fish_trap_ocean"},
			Journal: webfishing.Journal{"fish_lake_alligator": 0b100001, "wtrash_boot": 0b000110, "fish_void_voidfish": 0b011000},
		},
		Selected: webfishing.Setup{Bait: "leech", Lure: "gold_hook"},
	}
}

func TestVersion1CodesKeepOpening(t *testing.T) {
	s, err := FromCode(webfishing.Default(), frozenCode)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "save", s, frozenSave())
	expect(t, "the lists of ids", fmt.Sprintf("%.8x", sha256.Sum256([]byte(codedGear+codedSpecies))), "ec86f696a95a9ea1")
}

func TestAnyPlayerComesBackFromTheirCode(t *testing.T) {
	g, rng := webfishing.Default(), rand.New(rand.NewPCG(3, 4))
	for range 100 {
		s := &Save{Player: g.MaxedPlayer(), Selected: webfishing.Setup{Lure: webfishing.BareHook}}
		p := &s.Player
		p.Money, p.Journal = rng.IntN(largestNumber), webfishing.Journal{}
		p.Baits = p.Baits[rng.IntN(len(p.Baits)):]
		for _, species := range g.AllSpecies() {
			if set := rng.IntN(64); set != 0 && species.InJournal() {
				p.Journal[species.ID] = webfishing.QualitySet(set)
			}
		}
		code := s.Code()
		again, err := FromCode(g, code)
		if err != nil || fmt.Sprint(again) != fmt.Sprint(s) || url.QueryEscape(code) != code || len(code) > 180 {
			t.Fatalf("%v became %s, and then %v (%v)", s, code, again, err)
		}
	}
}

func TestABrokenCodeIsRefused(t *testing.T) {
	codes := []string{"2" + frozenCode[1:], frozenCode + "AAAA", "1!", "midgame.sav"}
	for i := range len(frozenCode) - 1 { // The last character has bits to spare.
		codes = append(codes, frozenCode[:i], frozenCode[:i]+string(frozenCode[i]^1)+frozenCode[i+1:])
	}
	for _, code := range codes {
		if _, err := FromCode(webfishing.Default(), code); err == nil {
			t.Errorf("%q opened", code)
		}
	}
}

func FuzzFromCode(f *testing.F) {
	body, _ := openCode(frozenCode)
	f.Add(body)
	f.Add(body[:20])
	body, _ = openCode(frozenProgressCode)
	f.Add(body)
	f.Fuzz(func(t *testing.T, body []byte) {
		g := webfishing.Default()
		for _, version := range []string{playerVersion, progressVersion} {
			s, err := FromCode(g, version+base64.RawURLEncoding.EncodeToString(withCheck(body)))
			if err == nil && g.CheckPlayer(s.Player) != nil {
				t.Errorf("opened a player who cannot fish: %v", s.Player)
			}
		}
	})
}
