package fish

import (
	"cmp"

	"github.com/creel-calc/creel/internal/message"
)

// A Goal is what to count by the hour: [Money], [XP] or a [Want]. A nil
// Goal counts money.
//
// A catch's mean worth toward any goal is a sum of a few products, each of an
// amount that the species fixes and a factor that the enchant and Big Catch
// fix. Amounts can therefore be averaged over the species once, for many builds.
type Goal interface {
	check(g *Game) error
	amounts(g *Game, s *Species, tier *Rarity, with catchStats, play *Play) terms
	factors(g *Game, e Enchant, mutations MutationOdds) terms
}

// terms holds a goal's amounts or its factors. The plain ones are for species
// that never mutate. Each rise counts as far as the weight curve's mean goes.
type terms struct{ base, rise, huge, plainBase, plainRise float64 }

// on folds the weight curve's mean into factors.
func (f terms) on(curveMean float64) terms {
	f.rise, f.plainRise = f.rise*curveMean, f.plainRise*curveMean
	return f
}

func (f *terms) dot(a *terms) float64 {
	return f.base*a.base + f.rise*a.rise + f.huge*a.huge + f.plainBase*a.plainBase + f.plainRise*a.plainRise
}

// catchStats is what a build brings to a species' amounts and to its chance within its tier.
type catchStats struct{ limitKg, xpBonusPct, anyArea float64 }

func catchStatsOf(limitKg float64, e *Enchant) catchStats {
	return catchStats{limitKg, e.Value(XPBonus), e.Value(IgnoreAreas) / 100}
}

// Money counts coins, before the game rounds each price up.
type Money struct{}

func (Money) check(g *Game) error {
	s := &g.data.Datamine
	return require(s.RodSqueezes && !s.ExtendsPrice && s.HugeStretch == 0,
		"hourly money follows the game's own kind of weights and prices: keep datamine's rod_squeezes on, extends_price off and huge_stretch at 0")
}

func (Money) amounts(_ *Game, s *Species, tier *Rarity, with catchStats, _ *Play) terms {
	if !s.Sellable {
		return terms{}
	}
	kg, coins := Range{*s.MinKg, *s.MaxKg}, Range{*s.PriceFloor, *s.PriceCeil}
	rise := (coins.High - coins.Low) * clamp(kg.Fraction(with.limitKg))
	if tier.NeverMutates {
		return terms{plainBase: coins.Low, plainRise: rise}
	}
	return terms{base: coins.Low, rise: rise, huge: coins.At(kg.Fraction(kg.High))}
}

func (Money) factors(g *Game, e Enchant, o MutationOdds) terms {
	cash, fish := e.Value(CashBonus)/100, 1+e.Value(DoubleCatch)/100
	normal := o.multiplier(o.withoutSize) + cash*(1-o.sized)
	sized := o.multiplier(o.withSize)
	tiny, huge := (1-o.huge)*(sized+cash*o.sized), o.huge*(g.data.Datamine.HugePrice*sized+cash*o.sized)
	return terms{fish * (normal + tiny), fish * normal, fish * huge, 1 + cash, 1 + cash}
}

// XP counts experience.
type XP struct{}

func (XP) check(*Game) error { return nil }

func (XP) amounts(g *Game, _ *Species, tier *Rarity, with catchStats, play *Play) terms {
	return terms{base: g.Datamine().meanXP(*tier, with.xpBonusPct, play.PerfectPct)}
}

func (XP) factors(*Game, Enchant, MutationOdds) terms { return terms{base: 1} }

// A Want counts the bites of one kind of catch. Each field is an id, or empty
// for any. A double catch counts once.
type Want struct {
	Species, Rarity string
	Size            Size
	Colour          string
}

func (w Want) check(g *Game) error {
	known := func(kind message.Text, id string, found bool) error {
		if id == "" || found {
			return nil
		}
		return message.Errorf("the game's own data has no %s with the id %q", kind, id)
	}
	return cmp.Or(w.Size.check(), known("colour", w.Colour, has(g.data.Mutations, w.Colour)),
		known("rarity", w.Rarity, has(g.data.Datamine.Rarities, w.Rarity)),
		known("fish", w.Species, has(g.data.DatamineSpecies, w.Species)))
}

func (w Want) amounts(_ *Game, s *Species, tier *Rarity, _ catchStats, _ *Play) terms {
	switch {
	case cmp.Or(w.Species, s.ID) != s.ID || cmp.Or(w.Rarity, tier.ID) != tier.ID:
		return terms{}
	case tier.NeverMutates:
		return terms{plainBase: 1}
	}
	return terms{base: 1}
}

func (w Want) factors(_ *Game, _ Enchant, o MutationOdds) terms {
	f := terms{base: o.Chance(w.Size, w.Colour)}
	if cmp.Or(w.Size, Normal) == Normal && cmp.Or(w.Colour, None) == None {
		f.plainBase = 1
	}
	return f
}
