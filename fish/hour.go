package fish

import (
	"cmp"
	"slices"
)

// An Hour is a mean hour of fishing. It assumes that every fish is landed with
// a flawless reel and that no time goes on travel or selling, so it is an upper
// estimate.
type Hour struct {
	Money, XP float64
	// Cycle is the mean over all the hour's catches.
	Cycle Cycle
	// Hauls has each species that can bite, the likeliest first.
	Hauls []Haul
	// Periods has the rates in each time of day and weather.
	Periods []PeriodRate
}

// A Haul is one species' part of an [Hour].
type Haul struct {
	Species Species
	Chance  float64 // its share of the hour's bites
	Bites   float64
	Money   float64
}

// A PeriodRate is what a whole hour of one period would bring.
type PeriodRate struct {
	Period
	Money, XP float64
	Cycle     Cycle
}

// Hour works out what bites and what it earns, species by species. To compare
// many builds, a [Scorer] is far faster.
func (g *Game) Hour(s Setup) (Hour, error) {
	setups, err := g.inEachPeriod(s, Money{})
	if err != nil {
		return Hour{}, err
	}
	h := Hour{Cycle: Cycle{Cast: g.data.Datamine.CastSeconds}}
	hauls, bites := make([]Haul, len(g.data.DatamineSpecies)), 0.0
	for _, in := range setups {
		money, xp := in.hourly(g, Money{}), in.hourly(g, XP{})
		rate := PeriodRate{in.Period, sum(money), sum(xp), in.cycle}
		h.Periods = append(h.Periods, rate)
		h.Money, h.XP = h.Money+rate.Share*rate.Money, h.XP+rate.Share*rate.XP

		pace := rate.Share * rate.Cycle.PerHour()
		bites += pace
		h.Cycle.Wait, h.Cycle.Reel = h.Cycle.Wait+pace*rate.Cycle.Wait, h.Cycle.Reel+pace*rate.Cycle.Reel
		for i, chance := range in.odds {
			hauls[i].Bites += pace * chance
			hauls[i].Money += rate.Share * money[i]
		}
	}
	h.Cycle.Wait, h.Cycle.Reel = h.Cycle.Wait/bites, h.Cycle.Reel/bites
	for i, haul := range hauls {
		if haul.Bites > 0 {
			haul.Species, haul.Chance = g.data.DatamineSpecies[i].clone(), haul.Bites/bites
			h.Hauls = append(h.Hauls, haul)
		}
	}
	slices.SortStableFunc(h.Hauls, func(a, b Haul) int { return cmp.Compare(b.Chance, a.Chance) })
	return h, nil
}

// PerHour returns how much of a goal a setup brings in a mean hour. For a
// [Want], dividing by the hour's Cycle.PerHour() gives the chance a bite.
func (g *Game) PerHour(s Setup, goal Goal) (float64, error) {
	goal = cmp.Or[Goal](goal, Money{})
	setups, err := g.inEachPeriod(s, goal)
	total := 0.0
	for _, in := range setups {
		total += in.Share * sum(in.hourly(g, goal))
	}
	return total, err
}

// A periodSetup is a setup in one period.
type periodSetup struct {
	Period
	build Build // as it works then
	play  Play
	odds  []float64 // of each of DatamineSpecies
	cycle Cycle
}

func (g *Game) inEachPeriod(s Setup, goal Goal) ([]periodSetup, error) {
	periods, err := g.Periods(s.Spot, s.Play)
	if err = cmp.Or(err, s.Build.check(), goal.check(g)); err != nil {
		return nil, err
	}
	set, inWater := &g.data.Datamine, g.speciesInWater(s.Spot)
	setups := make([]periodSetup, len(periods))
	for i, period := range periods {
		build := s.Build.In(period.Condition)
		stats := build.Stats()
		odds := g.speciesOdds(g.candidatesIn(s.Spot, inWater, period.Condition),
			g.Luck(stats.Luck, s.Play, period.Weather), stats.MaxKg, build.Enchant.Value(IgnoreAreas)/100)
		cycle := Cycle{Wait: set.wait(s.Play.Attraction(stats.Attraction)), Cast: set.CastSeconds}
		for species, chance := range odds {
			if chance > 0 {
				cycle.Reel += chance * g.data.World.ReelSeconds(g.data.DatamineSpecies[species].Difficulty)
			}
		}
		setups[i] = periodSetup{period, build, s.Play, odds, cycle}
	}
	return setups, nil
}

// hourly returns what each species brings toward a goal in an hour of the period.
func (s *periodSetup) hourly(g *Game, goal Goal) []float64 {
	set, stats, enchant := &g.data.Datamine, s.build.Stats(), s.build.Enchant
	factors := goal.factors(g, enchant, g.MutationOdds(enchant, s.play.Pool)).on(set.curve(stats.BigCatch).Mean())
	rates := make([]float64, len(s.odds))
	for i, chance := range s.odds {
		if species := &g.data.DatamineSpecies[i]; chance > 0 {
			amounts := goal.amounts(g, species, &set.Rarities[g.tierOf[i]], catchStatsOf(stats.MaxKg, &enchant), &s.play)
			rates[i] = s.cycle.PerHour() * chance * factors.dot(&amounts)
		}
	}
	return rates
}

func sum(values []float64) float64 {
	total := 0.0
	for _, value := range values {
		total += value
	}
	return total
}
