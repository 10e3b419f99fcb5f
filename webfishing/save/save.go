package save

import (
	"fmt"
	"math"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/webfishing"
)

// MaxBytes is the largest file that [Read] accepts. A save with a full
// inventory is about 2 MB.
const MaxBytes = 64 << 20

// knownVersion is the last version of the game whose saves have been seen.
const knownVersion = 1.12

// A Save is one slot's progress. A save that came from [FromCode] has no Version,
// Entries, Items or Sodas. One from a code that starts with "1" has only its Player,
// Selected and Warnings.
type Save struct {
	// Player passes the game's CheckPlayer, and holds only ids that it knows.
	Player webfishing.Player
	// Selected has the ids of the bait and lure in use. Its Bait is empty when
	// the bait has run out. A save does not say where the player fishes.
	Selected webfishing.Setup

	// Version is that of the game that wrote the file, or 0 if it does not say.
	// Show two decimals: 1.1 is v1.10.
	Version   float64
	BaitStock map[string]int   // by id, for the baits whose license is held
	Entries   map[string]Entry // by id, for the species caught
	Items     []Item           // what a shop would buy, in the inventory's order
	Sodas     map[string]int   // how many are held, by id
	// FishCaught is the game's own counter. It includes chests, and need not
	// equal the sum of the entries' counts.
	FishCaught int
	// Unsold is what a shop would pay for the items that are not favourites.
	Unsold int
	// Quests holds the unfinished quests, in the order of the game's NewQuests. It
	// is nil if they are not known.
	Quests []webfishing.QuestProgress
	// ChestCosmetics counts the cosmetics owned that a chest can give, if CosmeticsKnown.
	ChestCosmetics int
	CosmeticsKnown bool
	Evidence       Evidence

	// Warnings are sentences for the player, about what could not be taken as it stood.
	Warnings []string
}

// Read reads the content of a save slot, its backup or the single save of
// v1.08. The keys in the file say what it is: name is used only in errors.
func Read(g *webfishing.Game, name string, data []byte) (*Save, error) {
	return readWith(g, name, data, lureFile{})
}

func readWith(g *webfishing.Game, name string, data []byte, lure lureFile) (*Save, error) {
	root, err := decode(name, data)
	if err != nil {
		return nil, err
	}
	r := newReader(g, root)
	r.lure = lure
	if err := r.checkKind(name); err != nil {
		return nil, err
	}
	r.readVersion()
	r.readPlayer()
	r.readJournal()
	r.readInventory()
	r.warnOfLure()
	r.save.fit(g)
	r.readStock()
	r.readQuests()
	r.readCosmetics()
	if r.err != nil {
		return nil, fmt.Errorf("%s is damaged or was edited: %w; %s", name, r.err, tryTwin(name))
	}
	return r.save, nil
}

// A reader fills a Save from a file's keys. Its first error sticks.
type reader struct {
	game    *webfishing.Game
	modded  map[string]webfishing.Species
	keys    map[string]*godot.Value
	lure    lureFile
	save    *Save
	missing []string
	err     error
}

// newReader picks out the only keys that are ever looked into. The private
// ones are not among them.
func newReader(g *webfishing.Game, root godot.Value) *reader {
	r := &reader{game: g, modded: moddedSpecies(g), keys: map[string]*godot.Value{}, save: &Save{}}
	for _, key := range []string{
		"version", "money", "level", "xp", "loan_level", "loan_left", "fish_caught",
		"bait_unlocked", "bait_selected", "bait_inv", "lure_unlocked", "lure_selected",
		"journal", "inventory", "locked_refs", "last_loaded_slot", "quests", "saved_tags", "cosmetics_unlocked",
	} {
		r.keys[key] = &godot.Value{}
	}
	for _, id := range webfishing.UpgradeIDs() {
		r.keys[string(id)] = &godot.Value{}
	}
	root.Pick(r.keys)
	return r
}

func (r *reader) readVersion() {
	version, ok := number(*r.keys["version"], 0, 1000)
	if !ok {
		r.save.warn("The save does not say which version of the game wrote it.")
	}
	// Save editors leave 1.1200000047683716.
	r.save.Version = math.Round(version*100) / 100
	if r.save.Version > knownVersion {
		r.save.warn("The save is from v%.2f. The tables are for v%.2f, and may be out of date.", r.save.Version, knownVersion)
	}
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

// number returns an int or a float, if it lies from low to high.
func number(v godot.Value, low, high float64) (float64, bool) {
	if x, ok := v.Number(); ok && low <= x && x <= high {
		return x, true
	}
	return 0, false
}
