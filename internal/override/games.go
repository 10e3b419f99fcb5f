package override

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/webfishing"
)

// This file holds the little that reflection cannot tell about the two games.

// blank returns what a new row holds before its fields are set: where zeros
// would break it or make it worthless, a row that has no effect.
func blank(zero any) any {
	switch zero.(type) {
	case webfishing.Species:
		return webfishing.Species{
			Table: webfishing.LakeTable, LootWeight: 1, AverageSize: 75, Difficulty: 1, XP: 30,
			PriceKind: webfishing.GeneratedPrice, Sellable: true,
		}
	case webfishing.Bait:
		return webfishing.Default().Baits()[0]
	case webfishing.Lure:
		hook, _ := webfishing.Default().Lure(webfishing.BareHook)
		hook.Effect = ""
		return hook
	case webfishing.Soda:
		soda, _ := webfishing.Default().Soda("")
		soda.CampTier, soda.Seconds = 1, webfishing.Default().Sodas()[0].Seconds
		return soda
	case fish.Species:
		return fish.Species{Era: fish.Later, PrefersTime: fish.None, PrefersWeather: fish.None, Difficulty: 1, Sellable: true}
	case fish.Gear:
		return fish.Gear{Era: fish.Later}
	case fish.Spot:
		return fish.Spot{Era: fish.Later}
	case fish.Enchant:
		return fish.Enchant{Active: "always", Effect: fish.NoEffect}
	case fish.Pool:
		return fish.Pool{LuckMultiplier: 1, MutationMultiplier: 1}
	}
	return zero
}

// checkWord refuses a loot table that the game allows for the sake of mods, but
// that here is a slip which would silently remove the fish.
func checkWord(word any) error {
	table, ok := word.(webfishing.Table)
	if ok && !table.Fishable() && table != webfishing.MetalTable && table != webfishing.NoTable {
		return message.Errorf(`the value must be "lake", "ocean", "rain", "water_trash", "alien", "void", "metal" or "none"`)
	}
	return nil
}

// idleKeys returns the keys that mean nothing in a row, for a starting file to leave out.
func idleKeys(table string, row any) []string {
	switch species, _ := row.(webfishing.Species); {
	case species.PriceKind == webfishing.GeneratedPrice:
		return []string{"base_value"}
	case table == "fish.species":
		return []string{"live", "difficulty", "night_only", "relic_weight", "sellable", "once_only"}
	case table == "fish.datamine_species":
		return []string{"era", "source", "xp", "perfect_xp"}
	}
	return nil
}

// fixGivenPrices makes a base_value count. Left alone, a species whose price is
// generated would ignore it.
func (o *Overrides) fixGivenPrices(section node) (node, error) {
	species, ok := section.child("species")
	if !ok {
		return section, nil
	}
	species.children = slices.Clone(species.children)
	for i, row := range species.children {
		value, given := row.child("base_value")
		kind, stated := row.child("price_kind")
		switch {
		case given && !stated:
			species.children[i] = row.with(node{key: "price_kind", at: value.at, value: string(webfishing.FixedPrice)})
		case given && kind.value == string(webfishing.GeneratedPrice):
			return node{}, o.errorf(value.at, "a generated price comes from tier and loot_weight: remove base_value, or price_kind")
		}
	}
	return section.with(species), nil
}

// shareSpecies applies [fish.species] to both of the game's lists, wherever they
// have the fish, so that a correction holds under every rule set.
// [fish.datamine_species] comes afterwards, and changes only its own.
func shareSpecies(section node, data fish.Data) node {
	shared, ok := section.child("species")
	if !ok {
		return section
	}
	own, _ := section.child("datamine_species")
	community, datamine := node{key: "species"}, node{key: "datamine_species"}
	inCommunity := newTable("", reflect.ValueOf(data.Species)).index()
	inDatamine := newTable("", reflect.ValueOf(data.DatamineSpecies)).index()
	for _, row := range shared.children {
		toCommunity, toDatamine := takes(inCommunity, row), takes(inDatamine, row)
		if separate, _ := own.child(row.key); adds(separate) {
			toDatamine = false
		}
		if toCommunity || !toDatamine { // With neither, this list gives the error.
			community.children = append(community.children, row)
		}
		if toDatamine {
			datamine.children = append(datamine.children, row)
		}
	}
	datamine.children = append(datamine.children, own.children...)
	for i, row := range datamine.children {
		datamine.children[i] = letBite(row)
	}
	return section.with(community).with(datamine)
}

// letBite makes a new fish live if the file says where it bites.
func letBite(row node) node {
	areas, placed := row.child("areas")
	if _, stated := row.child("live"); adds(row) && placed && !stated {
		return row.with(node{key: "live", at: areas.at, value: true})
	}
	return row
}

// takes reports whether a list has the row that is to be changed or copied. It
// remembers a row that is added, which later ones may be like.
func takes(list *index, row node) bool {
	_, ok := list.find(row.key)
	if !adds(row) {
		return ok
	}
	if like, copies := row.child("like"); copies {
		if _, found := list.find(fmt.Sprint(like.value)); !found {
			return false
		}
	}
	if _, taken := list.exact[row.key]; taken {
		return false
	}
	list.add([]string{row.key})
	return true
}

func adds(row node) bool {
	added, _ := row.child("new")
	_, copies := row.child("like")
	return added.value == true || copies
}
