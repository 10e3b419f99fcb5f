package save

import (
	"cmp"
	_ "embed"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"github.com/creel-calc/creel/webfishing"
)

// A code is its version, "1" or "2", and then in unpadded URL-safe base64:
//
//	numbers   a varint each, in the order of codedNumbers
//	gear      five sets: baits, lures, buddies, the selected bait, the selected lure
//	journal   six sets of species, one a quality
//	progress  in version 2 only: see code_progress.go
//	check     the low 16 bits of the CRC-32 of all that
//
// Links hold codes for ever. A different layout needs a new version, and so does any
// change to the lists of ids. An id that they lack is spelt out.
const (
	playerVersion   = "1"
	progressVersion = "2"
	checkBytes      = 2
	longestCode     = 1 << 18
)

var (
	//go:embed code_gear.txt
	codedGear string
	//go:embed code_species.txt
	codedSpecies string
)

func codedNumbers(p *webfishing.Player) []*int {
	return []*int{
		&p.RodPower, &p.RodSpeed, &p.RodChance, &p.RodLuck, &p.BuddyLevel, &p.BuddySpeed,
		&p.Tacklebox, &p.CampTier, &p.CampOwed, &p.Money, &p.Rank, &p.XP,
	}
}

// Code returns the save as text that needs no escaping in a link or a shell. It
// leaves out the items (but not what they sell for), the journal's counts and
// records, and the player's hit rate and delay.
func (s *Save) Code() string {
	var out []byte
	for _, n := range codedNumbers(&s.Player) {
		out = binary.AppendVarint(out, int64(*n))
	}
	gear, species := strings.Fields(codedGear), strings.Fields(codedSpecies)
	for _, set := range [][]string{s.Player.Baits, s.Player.Lures, s.Player.Buddies, {s.Selected.Bait}, {s.Selected.Lure}} {
		out = appendSet(out, set, gear)
	}
	for q := range webfishing.Quality(webfishing.QualityCount) {
		caught := slices.DeleteFunc(slices.Sorted(maps.Keys(s.Player.Journal)), func(id string) bool { return !s.Player.Journal[id].Has(q) })
		out = appendSet(out, caught, species)
	}
	version := playerVersion
	if s.hasProgress() {
		version, out = progressVersion, s.appendProgress(out, gear, species)
	}
	return version + base64.RawURLEncoding.EncodeToString(withCheck(out))
}

// FromCode returns the save that [Save.Code] made a code from. Every later
// version of this package will open it.
func FromCode(g *webfishing.Game, code string) (*Save, error) {
	code = strings.TrimSpace(code)
	body, err := openCode(code)
	if err != nil {
		return nil, err
	}
	in, s := unpacker{data: body}, &Save{}
	for _, n := range codedNumbers(&s.Player) {
		*n = in.number()
	}
	gear, species := strings.Fields(codedGear), strings.Fields(codedSpecies)
	s.Player.Baits, s.Player.Lures, s.Player.Buddies = in.set(gear), in.set(gear), in.set(gear)
	s.Selected.Bait = cmp.Or(in.set(gear)...)
	s.Selected.Lure = cmp.Or(append(in.set(gear), webfishing.BareHook)...)
	s.Player.Journal = webfishing.Journal{}
	var unknown tally
	for q := range webfishing.Quality(webfishing.QualityCount) {
		for _, id := range in.set(species) {
			if one, _ := g.SpeciesByID(id); one.InJournal() {
				s.Player.Journal[id] = s.Player.Journal[id].With(q)
			} else {
				unknown.add(id)
			}
		}
	}
	if strings.HasPrefix(code, progressVersion) {
		s.readProgress(g, &in, gear, species)
	}
	if in.broken || len(in.data) > 0 {
		return nil, errBrokenCode
	}
	s.warnOf(unknown, "The player has caught fish that the game's tables do not have, which are not counted: %s.")
	s.fit(g)
	return s, nil
}

var errBrokenCode = errors.New("the player code is cut short or mistyped: copy all of it again, or make a new one from the save")

// openCode returns what a code holds before its check.
func openCode(code string) ([]byte, error) {
	if !strings.HasPrefix(code, playerVersion) && !strings.HasPrefix(code, progressVersion) || len(code) > longestCode {
		return nil, errors.New("this is not a player code, or is one from a newer Creel: make a new one from the save")
	}
	data, err := base64.RawURLEncoding.DecodeString(code[1:])
	body := slices.Clip(data[:max(0, len(data)-checkBytes)])
	if err != nil || !slices.Equal(withCheck(body), data) {
		return nil, errBrokenCode
	}
	return body, nil
}

func withCheck(body []byte) []byte {
	return binary.LittleEndian.AppendUint16(body, uint16(crc32.ChecksumIEEE(body)))
}
