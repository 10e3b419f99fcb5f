package fishplan

import (
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/discrete"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/sim"
)

// A playedStep is a step prepared for [playSteps].
type playedStep struct {
	cost   float64 // of what is bought before it
	least  float64 // the hours to its sales or its level
	waits  []speciesWait
	income income
}

// A speciesWait is how a species that is still wanted bites during a step.
type speciesWait struct {
	slot  int
	rota  prob.Rota
	until bool // the step lasts until it is caught
}

// playSteps returns the hours that steps take, over some thousands of plays, and
// sets each step's mean. A step lasts until its species are caught and the next
// one's purchases can be paid for.
//
// No cast is played. A species comes once the mean number of its catches, summed
// over the times of day, passes a unit exponential draw.
func playSteps(ctx context.Context, g *fish.Game, money float64, steps []Step, seed uint64) (prob.Sample, error) {
	played, slots, err := prepareSteps(g, steps)
	if err != nil {
		return nil, err
	}
	due := 0.0
	for _, step := range played {
		due += step.cost
	}
	plays := min(max(120_000/max(slots, 1), 2500), 40_000)
	dice, needs, all := sim.NewDice(seed, 0), make([]float64, slots), make(prob.Sample, plays)
	means, day := make([]float64, len(steps)), dayHours(g, steps[0].Setup.Play)
	for play := range all {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for slot := range needs {
			needs[slot] = exponential(dice)
		}
		now, earned, spent := day*dice.Float(), money, 0.0
		for i := range played {
			step := &played[i]
			spent += step.cost
			hours := max(step.least, step.hoursToCatch(now, needs))
			if i+1 < len(played) && earned < due {
				hours = step.income.earn(dice, &earned, hours, spent+played[i+1].cost, due)
			}
			for _, w := range step.waits {
				if needs[w.slot] > 0 {
					needs[w.slot] -= w.rota.Successes(now+hours) - w.rota.Successes(now)
				}
			}
			now, all[play], means[i] = now+hours, all[play]+hours, means[i]+hours/float64(plays)
		}
	}
	for i := range steps {
		steps[i].Hours = means[i]
	}
	slices.Sort(all)
	return all, nil
}

// dayHours returns the length of the part of a day that is fished.
func dayHours(g *fish.Game, play fish.Play) float64 {
	if play.Time != "" || play.Weather == fish.Moonrain {
		return 0 // one time of day is the same throughout
	}
	return g.World().DaySeconds / 3600
}

func (s *playedStep) hoursToCatch(now float64, needs []float64) float64 {
	end := now
	for _, w := range s.waits {
		if w.until && needs[w.slot] > 0 {
			end, needs[w.slot] = max(end, w.rota.TimeFor(w.rota.Successes(now)+needs[w.slot])), 0
		}
	}
	return end - now
}

func prepareSteps(g *fish.Game, steps []Step) (played []playedStep, slots int, err error) {
	var wanted []fish.Species
	for _, step := range steps {
		wanted = append(wanted, step.Species...)
	}
	// A catch that comes only once takes nothing from any species but the relics.
	for _, species := range wanted {
		g = g.UntilCaught(species.ID)
	}
	first := 0 // of the species that this step or a later one waits for
	for i, step := range steps {
		p := playedStep{cost: Cost(step.Buy)}
		if step.Sales > 0 || step.Level > 0 {
			p.least = step.Hours
		}
		rates, err := ratesByPeriod(g, step.Setup, wanted[first:])
		if err != nil {
			return nil, 0, err
		}
		for j, periods := range rates {
			if slices.ContainsFunc(periods, func(r builds.PeriodRate) bool { return r.PerHour > 0 }) {
				p.waits = append(p.waits, speciesWait{first + j, builds.Wait(g.World(), periods), j < len(step.Species)})
			}
		}
		if slices.ContainsFunc(steps[i+1:], func(later Step) bool { return len(later.Buy) > 0 }) {
			if p.income, err = incomeOf(g, step.Setup); err != nil {
				return nil, 0, err
			}
		}
		played, first = append(played, p), first+len(step.Species)
	}
	return played, len(wanted), nil
}

// ratesByPeriod returns how often each species bites in each time and weather.
func ratesByPeriod(g *fish.Game, s fish.Setup, species []fish.Species) ([][]builds.PeriodRate, error) {
	periods, err := g.Periods(s.Spot, s.Play)
	rates := make([][]builds.PeriodRate, len(species))
	for _, period := range periods {
		s.Play.Time, s.Play.Weather = period.Time, period.Weather
		hour, err := g.Hour(s)
		if err != nil {
			return nil, err
		}
		for i := range species {
			rates[i] = append(rates[i], builds.PeriodRate{Period: period, PerHour: bitesOf(hour, species[i].ID)})
		}
	}
	return rates, err
}

// An income is a steady flow of small sales, and large ones that come at random.
type income struct {
	steady, largePerHour float64
	large                []float64
	wheel                discrete.Wheel
}

func incomeOf(g *fish.Game, s fish.Setup) (income, error) {
	const largeSale = 3000
	cast, err := builds.IncomeOf(g, s)
	var in income
	var chances []float64
	for _, sale := range cast.Sales {
		if sale.Coins < largeSale {
			in.steady += sale.Coins * sale.Chance / cast.Hours
			continue
		}
		in.large, chances = append(in.large, sale.Coins), append(chances, sale.Chance)
		in.largePerHour += sale.Chance / cast.Hours
	}
	if len(chances) > 0 {
		in.wheel = discrete.NewWheel(chances)
	}
	return in, err
}

// earn adds to the coins earned for at least some hours, and on until they reach
// wanted. It returns the hours. Coins past enough are not counted.
func (in *income) earn(dice *sim.Dice, earned *float64, atLeast, wanted, enough float64) float64 {
	for hours := 0.0; ; {
		end := atLeast
		if *earned < wanted {
			end = max(end, hours+(wanted-*earned)/in.steady)
		}
		gap := exponential(dice) / in.largePerHour
		if *earned >= enough || !(hours+gap < end) {
			*earned += in.steady * max(0, end-hours)
			return max(end, hours)
		}
		hours += gap
		*earned += in.steady*gap + in.large[in.wheel.Spin(dice)]
	}
}

func exponential(dice *sim.Dice) float64 { return -math.Log1p(-dice.Float()) }
