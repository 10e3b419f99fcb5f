package save

import (
	"cmp"
	"iter"
	"math"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/webfishing"
)

// largestNumber keeps an edited number exact as a float64, and safe to add to.
const largestNumber = 1e15

// readPlayer takes the numbers and gear as they stand. [Save.fit] checks them.
func (r *reader) readPlayer() {
	p := r.game.NewPlayer()
	for _, id := range webfishing.UpgradeIDs() {
		first := r.game.Upgrades(id)[0]
		switch {
		case id == webfishing.Tacklebox:
			p.Tacklebox = r.whole(string(id), p.Tacklebox)
		case id == webfishing.RodLuck && !r.keys[string(id)].Exists(): // Older than Rod Luck.
		default:
			first.Level = r.whole(string(id), first.Level)
			p = p.With(first)
		}
	}
	p.Money, p.Rank, p.XP = r.whole("money", p.Money), r.whole("level", p.Rank), r.whole("xp", p.XP)
	p.CampTier, p.CampOwed = r.whole("loan_level", 0)+1, r.whole("loan_left", p.CampOwed)
	p.Baits, p.Lures = r.ids("bait_unlocked", p.Baits), r.ids("lure_unlocked", p.Lures)
	r.save.Player = p

	r.save.Selected.Bait, _ = r.keys["bait_selected"].Text()
	lure, _ := r.keys["lure_selected"].Text()
	r.save.Selected.Lure = cmp.Or(lure, webfishing.BareHook)
	caught, _ := number(*r.keys["fish_caught"], 0, largestNumber)
	r.save.FishCaught = int(caught)

	if len(r.missing) > 0 {
		r.save.warn("The save has no %s: a new game's values stand in.", listed(r.missing))
	}
}

// whole reads a number, which the game stores as an int or a float as it happens.
func (r *reader) whole(key string, otherwise int) int {
	if !r.has(key) {
		return otherwise
	}
	x, ok := number(*r.keys[key], -math.MaxFloat64, math.MaxFloat64)
	if !ok {
		r.fail("its %q is not a number", key)
	}
	if math.Abs(x) > largestNumber {
		r.save.warn("The save's %q is %g, which is read as %g.", key, x, math.Copysign(largestNumber, x))
	}
	return int(max(-largestNumber, min(x, largestNumber)))
}

// ids reads a list of gear, leaving out the "" that stands for none.
func (r *reader) ids(key string, otherwise []string) []string {
	if !r.has(key) {
		return otherwise
	}
	var ids []string
	for item := range r.list(key) {
		id, ok := item.Text()
		if !ok {
			r.fail("its %q holds something that is not an id", key)
		}
		if id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// mostListed is ten times what the game lets an inventory hold.
const mostListed = 100_000

// list yields the elements of an array that may be absent.
func (r *reader) list(key string) iter.Seq[godot.Value] {
	return func(yield func(godot.Value) bool) {
		if v := r.keys[key]; v.Exists() && !v.IsArray() {
			r.fail("its %q is not a list", key)
		}
		count := 0
		for item := range r.keys[key].Items() {
			if count++; count > mostListed {
				r.fail("its %q is over the limit of %d entries", key, mostListed)
			}
			if r.err != nil || !yield(item) {
				return
			}
		}
	}
}

// has reports whether the file has a key, and remembers one that it lacks.
func (r *reader) has(key string) bool {
	if !r.keys[key].Exists() {
		r.missing = append(r.missing, key)
	}
	return r.keys[key].Exists()
}

func (r *reader) readStock() {
	stock := map[string]*godot.Value{}
	for _, id := range r.save.Player.Baits {
		stock[id] = &godot.Value{}
	}
	r.keys["bait_inv"].Pick(stock)
	r.save.BaitStock = map[string]int{}
	for id, value := range stock {
		count, _ := number(*value, 0, largestNumber)
		r.save.BaitStock[id] = int(count)
	}
}
