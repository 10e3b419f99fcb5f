package fish

import "slices"

// Expected holds the computed figures that an [Outing]'s samples tend to, but
// for the rounding of prices.
type Expected struct {
	// By the hour. A doubled catch is one bite.
	Money, XP, Bites float64
	// Chances has the share of the bites that each of [Outing.Species] takes.
	Chances []float64
}

// Expected computes the outing's mean hour. Under the datamine rules it is
// [Game.Hour].
func (o *Outing) Expected() (Expected, error) {
	if o.borrowed {
		return o.expectedByRarity()
	}
	all := o.game.data.DatamineSpecies
	hour, err := o.game.Hour(o.setup)
	e := Expected{Money: hour.Money, XP: hour.XP, Bites: hour.Cycle.PerHour(), Chances: make([]float64, len(all))}
	for _, haul := range hour.Hauls {
		e.Chances[slices.IndexFunc(all, func(s Species) bool { return s.ID == haul.Species.ID })] = haul.Chance
	}
	return e, err
}

// expectedByRarity takes the pace from the Appraiser's forecast.
func (o *Outing) expectedByRarity() (Expected, error) {
	g, play := o.game, o.setup.Play
	periods, err := g.inEachPeriod(o.setup, XP{})
	if err != nil {
		return Expected{}, err
	}
	e := Expected{Chances: make([]float64, len(o.species))}
	for _, period := range periods {
		stats, enchant := period.build.Stats(), period.build.Enchant
		forecast, err := g.Datamine().Forecast(Farm{
			Luck: g.Luck(stats.Luck, play, period.Weather), Attraction: play.Attraction(stats.Attraction),
			PerfectPct: play.PerfectPct, XPBonusPct: enchant.Value(XPBonus),
		})
		if err != nil {
			return Expected{}, err
		}
		bites, mutations := period.Share*forecast.Cycle.PerHour(), g.MutationOdds(enchant, play.Pool)
		e.Bites, e.XP = e.Bites+bites, e.XP+period.Share*forecast.XPPerHour
		for i, chance := range period.odds {
			if chance == 0 {
				continue
			}
			coins, err := o.meanCoins(&o.species[i], period.build, mutations)
			if err != nil {
				return Expected{}, err
			}
			e.Chances[i] += bites * chance
			e.Money += bites * chance * coins
		}
	}
	for i := range e.Chances {
		e.Chances[i] /= e.Bites
	}
	return e, nil
}

// meanCoins returns what a bite of a species earns. A price is linear in the
// weight, so the mean price of a size is the price at its mean weight.
func (o *Outing) meanCoins(q *simSpecies, build Build, odds MutationOdds) (float64, error) {
	if !q.sellable {
		return 0, nil
	}
	rules, stats, cash := o.game.Datamine(), build.Stats(), build.Enchant.Value(CashBonus)/100
	sized := odds.multiplier(odds.withSize) + cash*odds.sized
	total := 0.0
	for _, size := range []Size{Normal, Huge, Tiny} {
		weights, err := rules.Weights(q.kg, size, stats.BigCatch, stats.MaxKg)
		if err != nil {
			return 0, err
		}
		a, err := rules.Appraise(q.kg, q.coins, Catch{Kg: weights.Mean(), Size: size})
		switch {
		case err != nil:
			return 0, err
		case !q.mutates:
			return a.Base * (1 + cash), nil
		case size == Normal:
			total += a.Base * (odds.multiplier(odds.withoutSize) + cash*(1-odds.sized))
		case size == Huge:
			total += a.Base * odds.huge * (sized + (a.SizeMultiplier-1)*odds.multiplier(odds.withSize))
		default:
			total += a.Base * (1 - odds.huge) * sized
		}
	}
	return total * (1 + build.Enchant.Value(DoubleCatch)/100), nil
}
