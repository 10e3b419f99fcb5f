package wfplan

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// stages is how the open slots would be collected with everything bought.
type stages struct {
	*collection.Collection
	top      webfishing.Player // with the buddies' best level
	tended   []string          // the buddies worth collecting from
	tooFine  bool              // their next level would lengthen the road
	useful   []collection.Option
	problem  *coupon.Problem // with an action for each useful option
	schedule coupon.Schedule
	trial    *coupon.Trial

	longest []webfishing.Setup // of the dry stages
	// ranked holds, by stage, its lane's options from the best for its slots down.
	ranked [][]*collection.Option
}

type optionKey struct {
	setup webfishing.Setup
	offers.Levels
	model *hour.Model
}

// findStages returns nil if no open slot is within reach.
func (p *planner) findStages() (_ *stages, beyond []collection.Slot) {
	top := p.topPlayer()
	gear := plan.Setups(p.game, top, plan.Conditions{Waters: []webfishing.Water{webfishing.Lake}, Soda: &p.sodas()[0]})
	c, err := collection.New(p.ctx, p.game, p.rough, top, p.needs.slots, gear)
	if !p.check(err) {
		return nil, nil
	}
	if len(c.Slots) == 0 {
		return nil, c.Beyond
	}
	s := &stages{Collection: c, top: top, useful: collection.Useful(c.Options, collection.Option{})}
	buddies := p.chooseBuddies(s)
	withBuddies := make([]collection.Option, len(s.useful))
	for i, o := range s.useful {
		withBuddies[i] = o.With(buddies)
	}
	s.problem = c.Problem(p.rough.Weather, withBuddies)
	if s.schedule, err = s.problem.Search(p.ctx, nil, nil, p.first, p.Seed); !p.check(err) {
		return nil, nil
	}
	s.trial, s.ranked = s.problem.NewTrial(s.schedule, p.Seed), make([][]*collection.Option, len(s.schedule.Stages))
	s.findLongest(p)
	return s, c.Beyond
}

// topPlayer returns the player with all that they may buy, bar the buddies' levels.
func (p *planner) topPlayer() webfishing.Player {
	top := p.start
	for offer := range p.shop.Offers {
		if o := &p.shop.Offers[offer]; p.mayBuy(offer) && o.ID != string(webfishing.BuddyLevel) {
			top = p.shop.Buy(top, offer)
		}
	}
	return top
}

// sodas returns the ids of the sodas and of none, those that bring bites soonest first.
func (p *planner) sodas() []string {
	sodas := p.game.Sodas()
	slices.SortStableFunc(sodas, func(a, b webfishing.Soda) int { return cmp.Compare(b.BiteMult, a.BiteMult) })
	var ids []string
	for _, soda := range sodas {
		ids = append(ids, soda.ID)
	}
	return append(ids, "")
}

// chooseBuddies finds the buddies to tend and their best level. That is seldom the
// top one: a buddy is most use for the low qualities that the best bait passes over.
func (p *planner) chooseBuddies(s *stages) (best collection.Option) {
	if len(s.top.Buddies) == 0 || !s.Needs(coupon.Dry) {
		return best
	}
	problem := s.Problem(p.rough.Weather, s.useful)
	schedule, err := problem.Search(p.ctx, nil, nil, searchFor(64, 0), p.Seed)
	if !p.check(err) {
		return best
	}
	trial, staged := problem.NewTrial(schedule, p.Seed), make([]collection.Option, len(schedule.Stages))
	hoursWith := func(buddies collection.Option) float64 {
		for stage, action := range schedule.Stages {
			staged[stage] = s.useful[action].With(buddies)
		}
		trial.Use(collection.Actions(staged), mostRain(s.useful))
		return trial.Hours(nil)
	}
	choices := [][]string{s.top.Buddies}
	for i := range s.top.Buddies {
		choices = append(choices, s.top.Buddies[i:i+1])
	}
	player, least := s.top, hoursWith(best)
	for _, level := range p.game.Upgrades(webfishing.BuddyLevel)[p.start.BuddyLevel:] {
		atLevel := math.Inf(1)
		for _, tended := range choices {
			buddies, err := s.Buddies(p.rough, tending(player.With(level), tended))
			hours := hoursWith(buddies)
			if atLevel = min(atLevel, hours); p.check(err) && hours < least {
				best, least, s.tended, s.top = buddies, hours, tended, player.With(level)
			}
		}
		if level.Level <= s.top.BuddyLevel+1 {
			s.tooFine = s.tended != nil && atLevel > least*(1+10*slight)
		}
	}
	return best
}

func mostRain(options []collection.Option) (most float64) {
	for i := range options {
		most = max(most, options[i].ExtraRain)
	}
	return most
}

// preferred returns the actions to begin with if that costs next to nothing: those
// with the bait and lure in hand, and then the best for the rarest slot.
func (p *planner) preferred(problem *coupon.Problem, options []collection.Option) (actions []int) {
	baseline := problem.Baseline()
	first := slices.IndexFunc(baseline.Stages, func(a int) bool { return options[a].Lane == coupon.Dry })
	if first < 0 {
		return nil
	}
	rarest := baseline.Stages[first]
	for _, sameWater := range []bool{true, false} {
		for action, o := range options {
			inHand := o.Setup.Bait == p.Save.Selected.Bait && o.Setup.Lure == p.Save.Selected.Lure
			if o.Lane == coupon.Dry && inHand && sameWater == (o.Setup.Water == options[rarest].Setup.Water) {
				actions = append(actions, action)
			}
		}
	}
	return append(actions, rarest)
}

// findLongest picks the dry stages that are worth following while saving up.
func (s *stages) findLongest(p *planner) {
	const most = 4
	outcome, err := s.problem.Follow(p.ctx, s.schedule, 64, p.Seed, nil)
	if !p.check(err) {
		return
	}
	hours := map[int]float64{}
	for stage, action := range s.schedule.Stages {
		if s.useful[action].Lane == coupon.Dry {
			hours[action] += outcome.StageHours[stage]
		}
	}
	if idle := s.problem.Idle(); idle >= 0 {
		hours[idle] += outcome.IdleHours
	}
	for _, action := range slices.SortedFunc(maps.Keys(hours), func(a, b int) int { return cmp.Or(cmp.Compare(hours[b], hours[a]), a-b) }) {
		s.longest = append(s.longest, s.useful[action].Setup)
	}
	s.longest = s.longest[:min(most, len(s.longest))]
}

// first returns the setup of a lane's first stage, if it has one.
func (s *stages) first(lane coupon.Lane) (webfishing.Setup, bool) {
	for _, action := range s.schedule.Stages {
		if s.useful[action].Lane == lane {
			return s.useful[action].Setup, true
		}
	}
	return webfishing.Setup{}, false
}

// option returns a setup in a player's hands, without buddies.
func (p *planner) option(m *hour.Model, player *webfishing.Player, setup webfishing.Setup) *collection.Option {
	key := optionKey{setup, offers.LevelsOf(player), m}
	if p.rated[key] == nil {
		o, err := p.stages.Option(m, *player, setup)
		p.check(err)
		p.rated[key] = &o
	}
	return p.rated[key]
}

// affordable returns a setup on a soda, or failing that on the first soda with which
// it pays its way. It returns nil if none does. A meteor's one bite may cost what it will.
func (p *planner) affordable(g *gear, setup webfishing.Setup, soda string) *collection.Option {
	for _, setup.Soda = range append([]string{soda}, p.sodas()...) {
		if o := p.option(p.rough, &g.player, setup); p.owns(g, setup) && (o.Money >= 0 || o.Lane == coupon.Meteor) {
			return o
		}
	}
	return nil
}

// stageOption returns a stage's own setup if a gear can use it, and otherwise the
// best that it can, with buddies. It returns nil if none fills the stage's slots.
func (p *planner) stageOption(g *gear, stage int, soda string, buddies collection.Option) *collection.Option {
	s := p.stages
	try := func(o *collection.Option) *collection.Option {
		if o = p.affordable(g, o.Setup, soda); o != nil {
			if o = new(o.With(buddies)); !math.IsInf(s.slowness(o, stage), 1) {
				return o
			}
		}
		return nil
	}
	own := &s.useful[s.schedule.Stages[stage]]
	if p.owns(g, own.Setup) {
		if o := try(own); o != nil {
			return o
		}
	}
	triesLeft := 4
	for _, other := range s.rank(stage) {
		if triesLeft > 0 && g.player.HasBait(other.Setup.Bait) && g.player.HasLure(other.Setup.Lure) {
			if o := try(other); o != nil {
				return o
			}
			triesLeft--
		}
	}
	return nil
}

// slowness ranks an option for a stage's slots, of which the slowest count the most.
func (s *stages) slowness(o *collection.Option, stage int) (sum float64) {
	for slot, owner := range s.schedule.Owner {
		if owner == stage {
			hours := float64(max(1, s.Slots[slot].Copies)) / o.SlotRates[slot]
			sum += hours * hours
		}
	}
	return sum
}

func (s *stages) rank(stage int) []*collection.Option {
	if s.ranked[stage] == nil {
		slowness := map[*collection.Option]float64{}
		for i := range s.Options {
			if o := &s.Options[i]; o.Lane == s.useful[s.schedule.Stages[stage]].Lane {
				if slowness[o] = s.slowness(o, stage); !math.IsInf(slowness[o], 1) {
					s.ranked[stage] = append(s.ranked[stage], o)
				}
			}
		}
		slices.SortStableFunc(s.ranked[stage], func(a, b *collection.Option) int { return cmp.Compare(slowness[a], slowness[b]) })
	}
	return s.ranked[stage]
}

// rainMaker returns the dry option with which a gear makes the most rain, or nil.
func (p *planner) rainMaker(g *gear, soda string) *collection.Option {
	s := p.stages
	var best *collection.Option
	for i := range s.Options {
		o := &s.Options[i]
		if o.ExtraRain > 0 && g.player.HasBait(o.Setup.Bait) && g.player.HasLure(o.Setup.Lure) && (best == nil || o.ExtraRain > best.ExtraRain) {
			best = o
		}
	}
	if best == nil {
		return nil
	}
	return p.affordable(g, best.Setup, soda)
}

// optionsFor returns a gear's option for each stage and then any that makes rain,
// with its buddies. It returns nil if the gear cannot fill every slot.
func (p *planner) optionsFor(g *gear, soda string) (options []collection.Option) {
	s := p.stages
	buddies, err := s.Buddies(p.rough, tending(g.player, s.tended))
	for stage := range s.schedule.Stages {
		o := p.stageOption(g, stage, soda, buddies)
		if o == nil || !p.check(err) {
			return nil
		}
		options = append(options, *o)
	}
	if o := p.rainMaker(g, soda); o != nil {
		options = append(options, o.With(buddies))
	}
	return options
}
