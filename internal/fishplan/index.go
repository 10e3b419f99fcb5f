package fishplan

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/prob"
)

// An IndexPlan is the way to fill some indexes with the gear and areas in hand.
type IndexPlan struct {
	Steps   []Step
	Blocked []Blocked
	// MoonrainOnly holds the species of the steps that are too heavy to bite without moonrain's luck.
	MoonrainOnly []fish.Species
	// Hours is the time for all the species that are not blocked; nil if none is left.
	Hours prob.Sample
}

// Blocked is a species that no owned build catches in an open area.
type Blocked struct {
	Species fish.Species
	builds.Obstacle
}

// Index plans the indexes of some areas, the quickest first, since each adds to
// the luck for the rest. An area that the player may not have reached yet comes later.
func Index(ctx context.Context, g *fish.Game, p Player, areas []fish.Area, seed uint64) (*IndexPlan, error) {
	drafts, err := draftIndexes(ctx, g, p, areas)
	if err != nil {
		return nil, err
	}
	distance := func(d draft) int {
		switch {
		case p.MayBeShutOut(g, d.area):
			return 2
		case p.Areas == nil && p.IsNew() && d.area.NeedsBoat:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(drafts, func(a, b draft) int { return distance(a) - distance(b) })
	plan := &IndexPlan{}
	for _, d := range drafts {
		var steps []Step
		var blocked []fish.Species
		if steps, blocked, p, err = fillIndex(ctx, g, p, d.area, seed); err != nil {
			return nil, err
		}
		plan.Steps = append(plan.Steps, steps...)
		for _, species := range blocked {
			if slices.ContainsFunc(plan.Blocked, func(b Blocked) bool { return b.Species.ID == species.ID }) {
				continue
			}
			obstacle, err := obstacleTo(ctx, g, p, species)
			if err != nil {
				return nil, err
			}
			plan.Blocked = append(plan.Blocked, Blocked{species, obstacle})
		}
	}
	if plan.MoonrainOnly, err = moonrainOnly(g, plan.Steps); err == nil && len(plan.Steps) > 0 {
		plan.Hours, err = playSteps(ctx, g, p.Money, plan.Steps, seed)
	}
	return plan, err
}

func moonrainOnly(g *fish.Game, steps []Step) (found []fish.Species, err error) {
	for _, step := range steps {
		heavy := lists.Filter(step.Species, func(s fish.Species) bool { return *s.MinKg > step.Setup.Build.Rod.MaxKg })
		if len(heavy) == 0 || step.Setup.Play.Weather != "" {
			continue
		}
		rates, err := ratesByPeriod(g, step.Setup, heavy)
		if err != nil {
			return nil, err
		}
		for i, periods := range rates {
			if !slices.ContainsFunc(periods, func(r builds.PeriodRate) bool { return r.PerHour > 0 && r.Weather != fish.Moonrain }) {
				found = append(found, heavy[i])
			}
		}
	}
	return found, nil
}

// A catcher is a setup with its mean hour.
type catcher struct {
	setup fish.Setup
	hour  fish.Hour
}

// catchersFor finds, rarest first, the best owned setup for each species, and
// returns the species that none catches. Unless thorough, it makes do with an
// earlier setup wherever that has a chance.
func catchersFor(ctx context.Context, g *fish.Game, p Player, area fish.Area, thorough bool) (found []catcher, wanted, blocked []fish.Species, err error) {
	tiers := map[string]int{}
	for i, tier := range g.Datamine().Constants().Rarities {
		tiers[tier.ID] = i
	}
	missing, open := p.Missing(g, area), p.Spots(g)
	slices.SortStableFunc(missing, func(a, b fish.Species) int {
		return cmp.Or(tiers[b.Rarity]-tiers[a.Rarity], cmp.Compare(*b.MinKg, *a.MinKg))
	})
	for _, species := range missing {
		if !thorough && slices.ContainsFunc(found, func(c catcher) bool { return bitesOf(c.hour, species.ID) > 0 }) {
			wanted = append(wanted, species)
			continue
		}
		// A species of two areas is fished in this one if it can be, which saves a trip.
		spots := builds.Homes(species, open)
		if near := lists.Filter(spots, func(s fish.Spot) bool { return s.Area == area.ID }); len(near) > 0 {
			spots = near
		}
		var c catcher
		perHour := 0.0
		if len(spots) > 0 {
			c.setup, perHour, err = p.nearlyBest(ctx, g, fish.Want{Species: species.ID}, spots)
		}
		if err == nil && perHour > 0 && !slices.ContainsFunc(found, func(other catcher) bool { return sameSetup(other.setup, c.setup) }) {
			c.hour, err = g.Hour(c.setup)
			found = append(found, c)
		}
		switch {
		case err != nil:
			return nil, nil, nil, err
		case perHour > 0:
			wanted = append(wanted, species)
		default:
			blocked = append(blocked, species)
		}
	}
	return found, wanted, blocked, nil
}

func sameSetup(a, b fish.Setup) bool {
	return a.Spot.ID == b.Spot.ID && a.Build.Rod.ID == b.Build.Rod.ID && a.Build.Line.ID == b.Build.Line.ID &&
		a.Build.Bobber.ID == b.Build.Bobber.ID && a.Build.Enchant.ID == b.Build.Enchant.ID
}

// fillIndex returns the steps of one index, and the player after them.
func fillIndex(ctx context.Context, g *fish.Game, p Player, area fish.Area, seed uint64) (steps []Step, blocked []fish.Species, after Player, err error) {
	catchers, wanted, blocked, err := catchersFor(ctx, g, p, area, true)
	if err != nil || len(wanted) == 0 {
		return nil, blocked, p, err
	}
	problem := coupon.Problem{Homes: slices.Repeat([]coupon.Lane{coupon.Dry}, len(wanted))}
	for _, c := range catchers {
		action := coupon.Action{Lane: coupon.Dry}
		for _, species := range wanted {
			action.Rates = append(action.Rates, bitesOf(c.hour, species.ID))
		}
		problem.Actions = append(problem.Actions, action)
	}
	schedule, err := problem.Search(ctx, nil, nil, coupon.Effort{Samples: 2048, Work: 20_000_000, StagePrice: 0.012}, seed)
	if err != nil {
		return nil, nil, p, err
	}
	after = p
	after.Caught = map[string]bool{}
	maps.Copy(after.Caught, p.Caught)
	for stage, action := range schedule.Stages {
		step := newStep(g, catchers[action].setup, catchers[action].hour)
		for slot, species := range wanted {
			if schedule.Owner[slot] == stage {
				step.Species, after.Caught[species.ID] = append(step.Species, species), true
			}
		}
		if step.Index = area; len(step.Species) > 0 {
			steps = append(steps, step)
		}
	}
	finished := len(after.Finished(g)) - len(p.Finished(g))
	steps[len(steps)-1].Finishes, after.Play.Indexes = finished, min(p.Play.Indexes+finished, fish.MaxIndexes)
	return steps, blocked, after, nil
}

// A draft is a quick estimate of one index, good enough to put things in order.
type draft struct {
	area         fish.Area
	hours, coins float64
	blocked      int // species
}

// draftIndexes estimates each area's index that has species left, the quickest
// first and the blocked ones last.
func draftIndexes(ctx context.Context, g *fish.Game, p Player, areas []fish.Area) ([]draft, error) {
	var drafts []draft
	for _, area := range areas {
		catchers, wanted, blocked, err := catchersFor(ctx, g, p, area, false)
		if err != nil {
			return nil, err
		}
		d := draft{area: area, blocked: len(blocked)}
		if len(wanted)+len(blocked) == 0 {
			continue
		}
		for _, c := range catchers {
			var rates []float64
			wanted = slices.DeleteFunc(wanted, func(s fish.Species) bool {
				rate := bitesOf(c.hour, s.ID)
				if rate > 0 {
					rates = append(rates, rate)
				}
				return rate > 0
			})
			hours := hoursForAll(rates)
			d.hours, d.coins = d.hours+hours, d.coins+hours*c.hour.Money
		}
		drafts = append(drafts, d)
	}
	slices.SortStableFunc(drafts, func(a, b draft) int {
		return cmp.Or(min(a.blocked, 1)-min(b.blocked, 1), cmp.Compare(a.hours, b.hours))
	})
	return drafts, nil
}

// hoursForAll returns the mean time until each of some steady rates has come once.
func hoursForAll(rates []float64) float64 {
	if len(rates) == 0 {
		return 0
	}
	const points = 60
	hours, width := 0.0, 12/slices.Min(rates)/points
	for i := range points {
		done := 1.0
		for _, rate := range rates {
			done *= -math.Expm1(-rate * width * (float64(i) + 0.5))
		}
		hours += (1 - done) * width
	}
	return hours
}

// obstacleTo says why no owned build catches a species in an open area.
func obstacleTo(ctx context.Context, g *fish.Game, p Player, species fish.Species) (builds.Obstacle, error) {
	if len(builds.Homes(species, p.Spots(g))) == 0 {
		var names []string
		for _, area := range lists.Filter(g.Areas(), func(a fish.Area) bool { return slices.Contains(species.Areas, a.ID) }) {
			names = append(names, area.Name)
		}
		return builds.Obstacle{Cause: builds.ClosedArea, Reason: message.New("%s lives at %s, which is not among your areas.", species.Name, message.Or(names))}, nil
	}
	setup, err := p.Nearest(ctx, g, species, p.Spots(g))
	if err != nil {
		return builds.Obstacle{}, err
	}
	found, err := builds.Obstacles(g, setup, fish.Want{Species: species.ID})
	if err != nil {
		return builds.Obstacle{}, err
	}
	return found[0], nil
}
