package save

import (
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/webfishing"
)

// An Item is a stack of something that a shop buys.
type Item struct {
	ID      string  // of the species
	Size    float64 // in cm
	Quality webfishing.Quality
	Count   int
	Price   int // of one
	// Favourite items stay out of a sale until the player unmarks them.
	Favourite bool
}

// InventoryValue returns what all the items would sell for, favourites included.
func (s *Save) InventoryValue() int { return s.value(true) }

func (s *Save) value(favourites bool) int {
	total := 0.0
	for _, item := range s.Items {
		if favourites || !item.Favourite {
			total += float64(item.Price) * float64(item.Count)
		}
	}
	return int(min(total, largestNumber))
}

func (r *reader) readInventory() {
	if !r.keys["inventory"].Exists() {
		r.save.warn("The save has no inventory.")
	}
	favourites := map[uint32]bool{}
	for ref := range r.list("locked_refs") {
		favourites[reference(ref)] = true
	}
	var unpriced tally
	held, sodas := map[string]bool{}, r.game.Sodas()
	r.save.Sodas = map[string]int{}
	for value := range r.heldItems() {
		var id, ref, size, grade, count godot.Value
		value.Pick(map[string]*godot.Value{"id": &id, "ref": &ref, "size": &size, "quality": &grade, "count": &count})
		name, named := id.Text()
		held[name] = true
		species, known := r.species(name)
		item, whole := readItem(size, grade, count)
		switch {
		case slices.Contains(buddyIDs(), name):
			r.save.Player.Buddies = append(r.save.Player.Buddies, name)
		case slices.ContainsFunc(sodas, func(s webfishing.Soda) bool { return s.ID == name }):
			r.save.Sodas[name] += item.Count
		case known && species.Sellable && whole:
			item.ID, item.Price = species.ID, r.game.Price(species, item.Size, item.Quality)
			item.Favourite = ref.Exists() && favourites[reference(ref)]
			r.save.Items = append(r.save.Items, item)
		case known && species.Sellable, !named, !known && mayBeAFish(name):
			unpriced.add(name)
		}
	}
	r.save.Unsold = r.save.value(false)
	r.readEvidence(held)
	r.save.warnOf(unpriced, "The inventory's value leaves out items that are unknown or cannot be read: %s.")
}

func readItem(size, grade, count godot.Value) (Item, bool) {
	cm, sized := number(size, 0, largestNumber)
	q, graded := quality(grade)
	stack, counted := 1.0, true
	if count.Exists() {
		stack, counted = number(count, 0, largestNumber)
	}
	return Item{Size: cm, Quality: q, Count: int(stack)}, sized && graded && counted
}

// mayBeAFish tells a mod's or a patch's fish from the tools and props that
// share the inventory and are worth nothing.
func mayBeAFish(id string) bool { return strings.Contains(id, ".") || strings.HasPrefix(id, "fish_") }

// reference returns an item's ref, undoing the sign that save editors give half of them.
func reference(v godot.Value) uint32 {
	ref, _ := number(v, -1<<31, 1<<32)
	return uint32(int64(ref))
}
