package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// A Kit is a collection of gear and enchants, such as what a player owns.
type Kit struct {
	Rods, Lines, Bobbers []fish.Gear
	Enchants             []fish.Enchant
	// Enchanted holds the id of the enchant on each rod, by the rod's id. Such an
	// enchant stays on its rod. Any other of Enchants counts on every other rod.
	Enchanted map[string]string
}

// Everything returns all the gear and enchants in a game.
func Everything(g *fish.Game) Kit {
	return Kit{Rods: g.Rods(), Lines: g.Lines(), Bobbers: g.Bobbers(), Enchants: g.Enchants()}
}

// Own returns the kit of a player who has the gear and enchants named, by id or
// name, as well as what everyone has: the starter gear, and no enchant.
// "slim_rod:curious" names a rod together with the enchant on it.
func Own(g *fish.Game, owned ...string) (Kit, error) {
	all := Everything(g)
	var parts [][]string
	for _, gear := range slices.Concat(all.Rods, all.Lines, all.Bobbers) {
		parts = append(parts, []string{gear.ID, gear.Name})
	}
	for _, enchant := range all.Enchants {
		parts = append(parts, []string{enchant.ID, enchant.Name})
	}
	ids, enchanted := map[string]bool{fish.None: true}, map[string]string{}
	for _, name := range owned {
		if rodName, enchantName, paired := strings.Cut(name, ":"); paired {
			rod, rodErr := g.Rod(rodName)
			enchant, enchantErr := g.Enchant(enchantName)
			if err := cmp.Or(rodErr, enchantErr); err != nil {
				return Kit{}, err
			}
			if cmp.Or(enchanted[rod.ID], enchant.ID) != enchant.ID {
				return Kit{}, message.Errorf("the %s is given two enchants, and a rod holds only one: leave one out", rod.Name)
			}
			ids[rod.ID], ids[enchant.ID], enchanted[rod.ID] = true, true, enchant.ID
			continue
		}
		part, err := names.Find("gear or enchant", name, parts, func(spellings []string) []string { return spellings })
		if err != nil {
			return Kit{}, err
		}
		ids[part[0]] = true
	}
	all.Enchanted = enchanted
	return all.keep(func(g fish.Gear) bool { return g.Starter || ids[g.ID] }, func(e fish.Enchant) bool { return ids[e.ID] }), nil
}

// keep returns the part of the kit that passes the tests.
func (k Kit) keep(gear func(fish.Gear) bool, enchant func(fish.Enchant) bool) Kit {
	return Kit{lists.Filter(k.Rods, gear), lists.Filter(k.Lines, gear), lists.Filter(k.Bobbers, gear), lists.Filter(k.Enchants, enchant), k.Enchanted}
}

// Has reports whether the kit holds the gear or enchant with an id.
func (k Kit) Has(id string) bool {
	is := func(g fish.Gear) bool { return g.ID == id }
	return slices.ContainsFunc(k.Rods, is) || slices.ContainsFunc(k.Lines, is) || slices.ContainsFunc(k.Bobbers, is) ||
		slices.ContainsFunc(k.Enchants, func(e fish.Enchant) bool { return e.ID == id })
}

// Fits reports whether one of the kit's enchants can be on a rod.
func (k Kit) Fits(rod fish.Gear, e fish.Enchant) bool {
	if held, said := k.Enchanted[rod.ID]; said {
		return held == e.ID
	}
	return e.ID == fish.None || !slices.Contains(slices.Collect(maps.Values(k.Enchanted)), e.ID)
}

// Builds returns how many builds can be made from the kit.
func (k Kit) Builds() int { return len(k.Rods) * len(k.Lines) * len(k.Bobbers) * len(k.Enchants) }
