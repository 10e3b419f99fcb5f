package fish

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
)

// maxRows bounds each table, and so the work that any question can take.
const maxRows = 2000

// check returns the first thing wrong with the data, naming its table and row.
func (d *Data) check() error {
	if err := d.World.check(); err != nil {
		return message.Errorf("world: %w", err)
	}
	for _, r := range d.rules() {
		if err := r.set.check(); err != nil {
			return message.Errorf("%s: %w", r.id, err)
		}
	}
	return cmp.Or(
		checkRows("species", d.Species, func(s Species) error {
			return cmp.Or(s.check(&d.Documented), s.check(&d.Appraiser))
		}),
		checkRows("datamine_species", d.DatamineSpecies, func(s Species) error {
			return cmp.Or(s.check(&d.Datamine), d.checkLive(s))
		}),
		checkRows("spots", d.Spots, Spot.check),
		checkRows("rods", d.Rods, func(g Gear) error {
			return cmp.Or(g.check(), require(g.MaxKg > 0, "a rod needs a max_kg above 0"))
		}),
		checkRows("lines", d.Lines, Gear.check), checkRows("bobbers", d.Bobbers, Gear.check),
		checkRows("enchants", d.Enchants, Enchant.check),
		checkRows("mutations", d.Mutations, func(m Mutation) error {
			return within("multiplier", m.Multiplier, leastDivisor, maxMultiplier)
		}),
		checkRows("pools", d.Pools, d.checkPool), checkRows("relics", d.Relics, Relic.check),
		checkRows("areas", d.Areas, func(a Area) error { return within("gate_coins", a.GateCoins, 0, maxCoins) }),
		checkRows("boats", d.Boats, func(b Boat) error { return within("price", b.Price, 0, maxCoins) }),
		require(starter(d.Rods) != "" && starter(d.Lines) != "" && starter(d.Bobbers) != "", "rods, lines and bobbers each need a starter"),
		require(has(d.Enchants, None), `enchants must include "none"`),
		require(has(d.Mutations, None) && has(d.Mutations, "cursed") && has(d.Mutations, "shiny"), `mutations must include "none", "cursed" and "shiny"`),
		checkLevels(d.Levels),
	)
}

func checkRows[T named](table string, rows []T, check func(T) error) error {
	if len(rows) > maxRows {
		return message.Errorf("%s has %d rows: the most is %d", table, len(rows), maxRows)
	}
	seen := map[string]bool{}
	for _, row := range rows {
		id, name := row.spellings()[0], row.spellings()[1]
		if err := cmp.Or(require(id != "" && name != "", "it needs an id and a name"), require(!seen[id], "its id is used twice"), check(row)); err != nil {
			return message.Errorf("%s %q: %w", table, id, err)
		}
		seen[id] = true
	}
	return nil
}

func has[T named](rows []T, id string) bool {
	return slices.ContainsFunc(rows, func(row T) bool { return row.spellings()[0] == id })
}

func (s Species) check(rules *RuleSet) error {
	var rarities []string
	for _, rarity := range rules.Rarities {
		rarities = append(rarities, rarity.ID)
	}
	kg, _ := s.Kg() // An unknown range comes back as the zero Range, which passes.
	coins, _ := s.Coins()
	return cmp.Or(
		oneOf("rarity", s.Rarity, rarities...), oneOf("era", cmp.Or(s.Era, Later), Launch, Later, Event),
		withinIfKnown("min_kg", s.MinKg, 0, maxKg), withinIfKnown("max_kg", s.MaxKg, 0, maxKg), kg.checkKg(),
		withinIfKnown("price_floor", s.PriceFloor, 0, maxCoins), withinIfKnown("price_ceil", s.PriceCeil, 0, maxCoins), coins.checkCoins(),
		withinIfKnown("xp", s.XP, 0, maxStat), withinIfKnown("perfect_xp", s.PerfectXP, 0, maxStat),
		withinIfKnown("relic_weight", s.RelicWeight, leastDivisor, maxStat), within("difficulty", s.Difficulty, 0, maxStat),
		oneOf("prefers_time", cmp.Or(s.PrefersTime, None), append(Times(), None)...),
		oneOf("prefers_weather", cmp.Or(s.PrefersWeather, None), append(Weathers(), None)...),
	)
}

// checkLive makes sure that a species that bites has all that its odds and earnings need.
func (d *Data) checkLive(s Species) error {
	if !s.Live {
		return nil
	}
	areas, waters := []string{AnyArea}, []string(nil)
	for _, spot := range d.Spots {
		areas, waters = append(areas, spot.Area), append(waters, spot.Water)
	}
	errs := []error{
		require(s.MinKg != nil && s.MaxKg != nil, "a live species needs min_kg and max_kg"),
		require(!s.Sellable || s.PriceFloor != nil && s.PriceCeil != nil, "a live, sellable species needs price_floor and price_ceil"),
		require(len(s.Areas) > 0 && len(s.Water) > 0, "a live species needs areas and water"),
		require(s.Difficulty >= 1, "a live species needs a difficulty of at least 1"),
		require(d.World.ReelSpeed-d.World.ReelSlowing*(s.Difficulty-1) >= leastDivisor, "its difficulty is so high that it could never be reeled in"),
	}
	for _, area := range s.Areas {
		errs = append(errs, oneOf(message.New("an area"), area, distinct(areas)...))
	}
	for _, water := range s.Water {
		errs = append(errs, oneOf(message.New("a water"), water, distinct(waters)...))
	}
	return cmp.Or(errs...)
}

func (s Spot) check() error {
	return cmp.Or(
		require(s.Area != "" && s.Water != "", "it needs an area and a water"), oneOf("era", cmp.Or(s.Era, Later), Launch, Later, Event),
		withinIfKnown("clear_pct", s.ClearPct, 0, 100), withinIfKnown("rainy_pct", s.RainyPct, 0, 100),
		withinIfKnown("foggy_pct", s.FoggyPct, 0, 100), within("stormy_pct", s.StormyPct, 0, 100),
		require(!s.Known() || math.Abs(*s.ClearPct+*s.RainyPct+*s.FoggyPct+s.StormyPct-100) < 1e-6, "its weather shares must add up to 100"),
	)
}

func (s Stats) check() error {
	return cmp.Or(
		within("luck", s.Luck, -maxStat, maxStat), within("strength", s.Strength, -maxStat, maxStat),
		within("expertise", s.Expertise, -maxStat, maxStat), within("attraction", s.Attraction, -maxStat, maxStat),
		within("big_catch", s.BigCatch, -maxStat, maxStat), within("max_kg", s.MaxKg, 0, maxKg),
	)
}

func (g Gear) check() error {
	return cmp.Or(g.Stats.check(), oneOf("era", cmp.Or(g.Era, Later), Launch, Later, Event),
		within("at_level", float64(g.AtLevel), 0, maxStat), within("after_sales", float64(g.AfterSales), 0, maxStat),
		withinIfKnown("price", g.Price, 0, maxCoins), require(!g.Sold || g.Price != nil, "gear that is sold needs a price"))
}

func (e Enchant) check() error {
	most := 100.0
	if e.Effect == XPBonus || e.Effect == CashBonus {
		most = maxStat
	}
	return cmp.Or(e.Stats.check(), within("effect_value", e.EffectValue, 0, most),
		oneOf("active", cmp.Or(e.Active, "always"), "always", "day", "night", "fog", "rain"),
		oneOf("effect", cmp.Or(e.Effect, NoEffect), NoEffect, XPBonus, CashBonus, DoubleCatch, MutationRate, CursedChance, ShinyChance, IgnoreAreas))
}

func (r Relic) check() error {
	return cmp.Or(within("common", r.Common, 0, maxStat), within("uncommon", r.Uncommon, 0, maxStat), within("rare", r.Rare, 0, maxStat),
		within("epic", r.Epic, 0, maxStat), within("legendary", r.Legendary, 0, maxStat),
		require(r.Common+r.Uncommon+r.Rare+r.Epic+r.Legendary > 0, "a relic needs a weight above 0 for some rarity"),
		within("shop_price", r.ShopPrice, 0, maxCoins), within("shop_per_day", float64(r.ShopPerDay), 0, 100))
}

func (d *Data) checkPool(p Pool) error {
	for _, id := range p.Favours {
		if id == None || !has(d.Mutations, id) && Size(id) != Huge && Size(id) != Tiny {
			return message.Errorf("it favours %q, which is neither a colour nor a size", id)
		}
	}
	return cmp.Or(within("luck_multiplier", p.LuckMultiplier, 0, maxMultiplier), within("mutation_multiplier", p.MutationMultiplier, 0, maxMultiplier))
}

func checkLevels(steps []LevelStep) error {
	errs := []error{require(len(steps) > 0 && steps[0].FromLevel == 1, "the first step must be from level 1")}
	for i, step := range steps {
		errs = append(errs, within("xp", step.XP, 1, maxCoins), require(i == 0 || step.FromLevel > steps[i-1].FromLevel, "the steps must be in rising order"))
	}
	if err := cmp.Or(errs...); err != nil {
		return message.Errorf("levels: %w", err)
	}
	return nil
}

func distinct(ids []string) []string { return slices.Compact(slices.Sorted(slices.Values(ids))) }
