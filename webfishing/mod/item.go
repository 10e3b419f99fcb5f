package mod

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/creel-calc/creel/webfishing"
)

// Confidence marks a species as a mod's.
const Confidence webfishing.Confidence = "mod"

// unnamedMod stands for the id of a mod whose files do not reveal it.
const unnamedMod = "mod"

// An item is the part of the game's item resource that bears on fishing.
type item struct {
	modID, resourceID, source string
	path                      string // of its resource, within its project; "" for a row of a sheet
	registered                bool   // Its ids are those that a script gives, and no guess.

	name, category, table                 string
	weight, tier, size, difficulty, xp    float64
	sellValue, sellMultiplier             float64
	generateWorth, rare                   bool
	canBeSold, unselectable, unobtainable bool

	statesSellValue bool
	garbled         bool // Its name was not UTF-8, so it may have been misread.
	warnings        []string
	misbuilt        bool
	broken          bool
}

// newItem returns an item with the game's defaults.
func newItem(source string) item {
	return item{
		source: source, category: "none", table: string(webfishing.NoTable),
		weight: 1, size: 75, difficulty: 1, xp: 30, sellValue: 5, sellMultiplier: 1,
		generateWorth: true, canBeSold: true,
	}
}

// A property is a key of the resource. One of its pointers says where the value goes.
type property struct {
	key    string
	text   *string
	number *float64
	truth  *bool
}

const (
	nameKey      = "item_name"
	sellValueKey = "sell_value"
)

func (it *item) properties() []property {
	return []property{
		{key: nameKey, text: &it.name}, {key: "category", text: &it.category}, {key: "loot_table", text: &it.table},
		{key: "loot_weight", number: &it.weight}, {key: "tier", number: &it.tier}, {key: "average_size", number: &it.size},
		{key: "catch_difficulty", number: &it.difficulty}, {key: "obtain_xp", number: &it.xp},
		{key: sellValueKey, number: &it.sellValue}, {key: "sell_multiplier", number: &it.sellMultiplier},
		{key: "generate_worth", truth: &it.generateWorth}, {key: "rare", truth: &it.rare},
		{key: "can_be_sold", truth: &it.canBeSold}, {key: "unselectable", truth: &it.unselectable},
		{key: "unobtainable", truth: &it.unobtainable},
	}
}

func (it *item) warn(format string, args ...any) {
	const mostWarnings = 50
	if len(it.warnings) < mostWarnings {
		it.warnings = append(it.warnings, fmt.Sprintf(format, args...))
	}
}

func (it *item) refuse(format string, args ...any) {
	it.broken = true
	it.warnings = append([]string{"Refused: " + fmt.Sprintf(format, args...) + "."}, it.warnings...)
}

// meantAsFish tells a fish, even a faulty one, from a mod's tools and props.
func (it *item) meantAsFish() bool {
	return it.broken || it.category == "fish" || it.table != string(webfishing.NoTable)
}

func (it item) fish() Fish {
	const longestName = 100
	s := webfishing.Species{
		ID:    fmt.Sprintf("%.*s.%.*s", longestName, cmp.Or(it.modID, unnamedMod), longestName, it.resourceID),
		Name:  fmt.Sprintf("%.*s", longestName, cmp.Or(strings.Join(strings.Fields(it.name), " "), it.resourceID)),
		Table: webfishing.Table(fmt.Sprintf("%.*s", longestName, it.table)), LootWeight: it.weight,
		AverageSize: it.size, Difficulty: it.difficulty, XP: it.xp,
		PriceKind: webfishing.FixedPrice, BaseValue: it.sellValue,
		Rare: it.rare, Sellable: it.canBeSold && !it.unselectable, Unobtainable: it.unobtainable,
		Confidence: Confidence,
	}
	if strings.TrimSpace(it.name) == "" {
		it.warn("It has no item_name, so the game shows it without one.")
	}
	if it.category != "fish" {
		s.Table = webfishing.NoTable
	}
	if it.generateWorth {
		s.PriceKind, s.BaseValue = webfishing.GeneratedPrice, 0
	}
	if !it.broken {
		it.check(&s)
	}
	return Fish{Species: s, Source: it.source, Registered: it.registered, Misbuilt: it.misbuilt, Refused: it.broken, item: it}
}

// check refuses numbers that the game's sums cannot take, and fills in the tier.
func (it *item) check(s *webfishing.Species) {
	positive := func(x float64) bool { return x > 0 && !math.IsInf(x, 0) }
	switch {
	case !positive(it.weight):
		it.refuse("its loot_weight is %v, so it is never drawn or breaks its table; give a number above 0", it.weight)
	case !positive(it.size):
		it.refuse("its average_size is %v, which breaks its sizes and prices; give a number above 0", it.size)
	case it.tier != math.Trunc(it.tier) || math.Abs(it.tier) > math.MaxInt32:
		it.refuse("its tier is %v; give 0, 1 or 2", it.tier)
	default:
		s.Tier = int(it.tier)
		// Appraising makes every check that a game makes of a species.
		if _, err := webfishing.Default().Appraise(*s, 1, webfishing.Normal); err != nil {
			it.refuse("its %v", err)
		}
	}
}
