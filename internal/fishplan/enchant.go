package fishplan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
)

// Enchanting is what relics can do for one rod, line and bobber.
type Enchanting struct {
	Now    Worth
	Worths []Worth    // of every enchant, the best first
	Rolls  []OneRoll  // by relic
	Rule   *StopRule  // for the relics in hand; nil with none
	Deals  []ShopDeal // the best count of each relic, and then the day's whole stock
}

// A Worth is an enchant on the build, at its best spot for the goal.
type Worth struct {
	Setup   fish.Setup
	PerHour float64
}

// OneRoll is the outcome of a single roll, against the present enchant.
type OneRoll struct {
	Relic               fish.Relic
	Better, Worse, Mean float64
}

// A StopRule is the way to roll some relics that leaves the most on average.
type StopRule struct {
	Stages []RollStage
	Mean   float64
	// Better and Worse are the chances of ending above and below the present enchant.
	Better, Worse float64
	// Optimal is false if there were too many relics to try every order.
	Optimal bool
}

// A RollStage is a run of rolls that all stop at the same enchants.
type RollStage struct {
	Relic fish.Relic
	Rolls int
	Keep  []fish.Enchant // the best first; nil for the last roll, which must be kept
}

// A ShopDeal is some relics bought, and rolled with those in hand.
type ShopDeal struct {
	Counts []int // by relic
	Cost   float64
	// Gain is what they add to the mean figure an hour.
	Gain float64
	// PaybackHours is infinite with no gain. For a goal other than money, the cost
	// counts as what the build gives in the hours that it takes to earn.
	PaybackHours float64
}

// ShouldRoll reports whether the relics in hand beat the present enchant on average.
func (e *Enchanting) ShouldRoll() bool { return e.Rule != nil && exceeds(e.Rule.Mean, e.Now.PerHour) }

// Enchant weighs every enchant on a build, each at the best of the spots, and
// plans the player's rolls.
func Enchant(ctx context.Context, g *fish.Game, p Player, build fish.Build, goal fish.Goal, spots []fish.Spot) (*Enchanting, error) {
	space := everyEnchantOn(g, build, spots, p.Play)
	e, values := &Enchanting{}, []float64(nil)
	if err := space.Each(ctx, g, goal, plan.MaxBuilds, func(b builds.Scored) {
		worth := Worth{space.Setup(b), b.PerHour}
		if e.Worths, values = append(e.Worths, worth), append(values, b.PerHour); worth.Setup.Build.Enchant.ID == build.Enchant.ID {
			e.Now = worth
		}
	}); err != nil {
		return nil, err
	}
	slices.SortStableFunc(e.Worths, func(a, b Worth) int { return cmp.Compare(b.PerHour, a.PerHour) })

	var rolls []roll
	var inHand, stock []int
	hands := 1.0
	for _, relic := range g.Relics() {
		r := newRoll(values, g.EnchantOdds(relic))
		better, worse := r.against(e.Now.PerHour, 0)
		e.Rolls = append(e.Rolls, OneRoll{relic, better, worse, r.orElse(0)})
		rolls, inHand, stock = append(rolls, r), append(inHand, p.Relics[relic.ID]), append(stock, relic.ShopPerDay)
		hands *= float64(relic.ShopPerDay + 1)
	}
	if hands > mostHands {
		return nil, message.Errorf("the shop sells too many relics a day to plan for: lower shop_per_day in the overrides")
	}
	s := newStopping(rolls, inHand, stock)
	e.Rule = e.stopRule(g, s)
	income, err := g.PerHour(e.Now.Setup, fish.Money{})
	e.Deals = e.shopDeals(s, income)
	return e, err
}

// everyEnchantOn returns the builds that differ from one only in their enchant.
func everyEnchantOn(g *fish.Game, b fish.Build, spots []fish.Spot, play fish.Play) *builds.Space {
	return &builds.Space{Rods: []fish.Gear{b.Rod}, Lines: []fish.Gear{b.Line}, Bobbers: []fish.Gear{b.Bobber}, Enchants: g.Enchants(), Spots: spots, Play: play}
}

// against returns the chances of a value of at least atLeast that is better than
// now, and that is worse.
func (r *roll) against(now, atLeast float64) (better, worse float64) {
	for i, value := range r.values {
		switch chance := r.below[i+1] - r.below[i]; {
		case exceeds(atLeast, value):
		case exceeds(value, now):
			better += chance
		case exceeds(now, value):
			worse += chance
		}
	}
	return better, worse
}

func (e *Enchanting) stopRule(g *fish.Game, s *stopping) *StopRule {
	turns, mean := s.rule(make([]int, len(s.rolls)))
	if len(turns) == 0 {
		return nil
	}
	rule, stillRolling, kept := &StopRule{Mean: mean, Optimal: slices.Max(s.surplus) == 0}, 1.0, 0
	for i, t := range turns {
		r, relic := &s.rolls[t.kind], e.Rolls[t.kind].Relic
		better, worse := r.against(e.Now.PerHour, t.atLeast)
		rule.Better, rule.Worse = rule.Better+stillRolling*better, rule.Worse+stillRolling*worse
		passed := len(lists.Filter(r.values, func(value float64) bool { return exceeds(t.atLeast, value) }))
		stillRolling *= r.below[passed]

		last := i == len(turns)-1
		if i == 0 || last || t.kind != turns[i-1].kind || len(r.values)-passed != kept {
			rule.Stages, kept = append(rule.Stages, RollStage{Relic: relic}), len(r.values)-passed
			if !last {
				rule.Stages[len(rule.Stages)-1].Keep = e.worthKeeping(g, relic, t.atLeast)
			}
		}
		rule.Stages[len(rule.Stages)-1].Rolls++
	}
	return rule
}

// worthKeeping lists the enchants that a relic can give and that are worth at least so much.
func (e *Enchanting) worthKeeping(g *fish.Game, relic fish.Relic, atLeast float64) []fish.Enchant {
	var keep []fish.Enchant
	all, odds := g.Enchants(), g.EnchantOdds(relic)
	for _, w := range e.Worths {
		if enchant := w.Setup.Build.Enchant; !exceeds(atLeast, w.PerHour) && odds[slices.Index(all, enchant)] > 0 {
			keep = append(keep, enchant)
		}
	}
	return keep
}

func (e *Enchanting) shopDeals(s *stopping, income float64) []ShopDeal {
	without := e.Now.PerHour + e.Gain()
	deal := func(counts []int) ShopDeal {
		d := ShopDeal{Counts: counts, PaybackHours: math.Inf(1)}
		for kind, n := range counts {
			d.Cost += float64(n) * e.Rolls[kind].Relic.ShopPrice
		}
		if _, with := s.rule(counts); exceeds(with, without) && income > 0 {
			d.Gain = with - without
			d.PaybackHours = d.Cost / income * e.Now.PerHour / d.Gain
		}
		return d
	}
	var deals []ShopDeal
	stock := make([]int, len(e.Rolls))
	for kind, r := range e.Rolls {
		var each []ShopDeal
		for stock[kind] < r.Relic.ShopPerDay {
			counts := make([]int, len(e.Rolls))
			stock[kind]++
			counts[kind] = stock[kind]
			each = append(each, deal(counts))
		}
		if len(each) > 0 {
			deals = append(deals, slices.MinFunc(each, func(a, b ShopDeal) int { return cmp.Compare(a.PaybackHours, b.PaybackHours) }))
		}
	}
	if len(deals) > 1 {
		deals = append(deals, deal(stock))
	}
	return deals
}

// Gain returns what the relics in hand add to the mean figure an hour, if they are rolled only when that helps.
func (e *Enchanting) Gain() float64 {
	if !e.ShouldRoll() {
		return 0
	}
	return e.Rule.Mean - e.Now.PerHour
}

// A NextRod is the enchanting of the build that a player's road to the richest gear ends with.
type NextRod struct {
	*Enchanting
	Hours float64 // until they have its rod
	// HoldAfterHours is how long they must fish with it for relics held back to
	// make up for what they would have brought until then. It is infinite if they never do.
	HoldAfterHours float64
}

// NextRod weighs holding the relics for a later rod. It returns nil if the richest
// build that the player can get has this one.
func (e *Enchanting) NextRod(ctx context.Context, g *fish.Game, r Request, goal fish.Goal) (*NextRod, error) {
	road, err := Plan(ctx, g, r)
	if err != nil || road.Last().Setup.Build.Rod.ID == e.Now.Setup.Build.Rod.ID {
		return nil, err
	}
	last := road.Last().Setup
	spots := r.Player.Spots(g)
	if !slices.ContainsFunc(spots, func(s fish.Spot) bool { return s.ID == last.Spot.ID }) {
		spots = append(spots, last.Spot)
	}
	later, err := Enchant(ctx, g, r.Player, last.Build, goal, spots)
	if err != nil {
		return nil, err
	}
	next := &NextRod{Enchanting: later, Hours: road.HoursToLastRod(), HoldAfterHours: math.Inf(1)}
	// A good roll may keep the present rod the better one.
	if ahead := later.Now.PerHour + later.Gain() - max(later.Now.PerHour, e.Now.PerHour+e.Gain()); ahead > 0 {
		next.HoldAfterHours = e.Gain() * next.Hours / ahead
	}
	return next, nil
}
