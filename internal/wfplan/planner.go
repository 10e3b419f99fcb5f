package wfplan

import (
	"cmp"
	"context"

	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// An effort bounds a planner's work. It counts work and not time, so that a plan is
// the same on any machine.
type effort struct {
	// The stages are searched for roughly with everything, and then with what is bought.
	first, final coupon.Effort
	passes       int // over the order of purchases
	restarts     int // of the final search, if few slots are open
	players      int // whose luck the hours are from
	// nowOnly keeps to rough hours, and skips the final search if the first step does
	// not depend on it.
	nowOnly bool
	// meanOnly leaves out the luck in earnings, which does not move the mean.
	meanOnly bool
}

// searchFor returns an effort whose stages come cheap, since a player reads only the first.
func searchFor(samples, work int) coupon.Effort {
	return coupon.Effort{Samples: samples, Work: work, StagePrice: 3e-4}
}

var (
	fullEffort  = effort{first: searchFor(192, 3_000_000), final: searchFor(512, 10_000_000), passes: 1, restarts: 2, players: 2000}
	roughEffort = effort{first: searchFor(128, 1_500_000), final: searchFor(128, 1_500_000), players: keptCourses}
)

// A planner holds what the searches for one request share.
type planner struct {
	Request
	effort
	ctx  context.Context
	game *webfishing.Game
	// The searches use rough hours, and the road that they find is timed with exact ones.
	rough, exact *hour.Model
	calc         *webfishing.Calculator // the rough one

	start webfishing.Player // with the XP of waiting rewards
	cash  float64
	shop  *offers.List
	needs needs

	gears    map[buying.Set]*gear
	richest  map[webfishing.Water]*offers.Search
	mostXP   *offers.Search
	routines map[routineKey]*fishing
	rated    map[optionKey]*collection.Option
	stages   *stages // nil if no slot is open
	beyond   []collection.Slot

	// err is the first error. After one, hours are zero and searches end quickly.
	err error
}

func newPlanner(ctx context.Context, game *webfishing.Game, r Request, e effort) (*planner, error) {
	r.Goal = cmp.Or(r.Goal, All)
	p := &planner{
		Request: r, effort: e, ctx: ctx, game: game, calc: game.RoughCalculator(), start: r.Save.Player,
	}
	p.forget()
	if err := game.CheckPlayer(p.start); err != nil {
		return nil, err
	}
	if len(p.start.Baits) == 0 {
		return nil, message.Errorf("the player has no bait license, and nothing bites without bait: give one with {--baits}")
	}
	if r.Habits.NoBuddies {
		p.start.Buddies = nil
	}
	money, xp := r.Save.QuestRewards(game)
	p.start.XP += xp
	p.cash = float64(max(0, p.start.Money) + r.Save.Unsold + money)
	p.rough, p.exact = hour.New(p.calc, r.Habits), hour.New(game.Calculator(), r.Habits)
	if p.shop = offers.For(game, p.start); len(p.shop.Offers) > buying.MostOffers {
		return nil, message.Errorf("%d things are on offer, and a plan can take at most %d", len(p.shop.Offers), buying.MostOffers)
	}
	p.addSearches()
	var err error
	p.needs, err = p.findNeeds()
	return p, err
}

func (p *planner) addSearches() {
	waters := []webfishing.Water{webfishing.Lake, webfishing.Ocean}
	setups := func(waters ...webfishing.Water) []webfishing.Setup {
		return plan.Setups(p.game, p.game.MaxedPlayer(), plan.Conditions{Waters: waters})
	}
	p.richest = map[webfishing.Water]*offers.Search{}
	for _, water := range waters {
		p.richest[water] = offers.NewSearch(p.calc, setups(water), plan.Money.Of)
	}
	p.mostXP = offers.NewSearch(p.calc, setups(waters...), func(r webfishing.Rate) float64 {
		if r.NetMoney < 0 {
			return 0
		}
		return r.XP
	})
}

func (p *planner) mayBuy(offer int) bool {
	return !p.Habits.NoBuddies || p.shop.Offers[offer].Kind != offers.Buddy
}

// check keeps the first error, and reports whether there is none yet.
func (p *planner) check(err error) bool {
	p.err = cmp.Or(p.err, err, p.ctx.Err())
	return p.err == nil
}

// forget lets go of the hours worked out so far, which are most of a planner's memory.
func (p *planner) forget() {
	p.gears, p.routines, p.rated = map[buying.Set]*gear{}, map[routineKey]*fishing{}, map[optionKey]*collection.Option{}
}

func planWith(ctx context.Context, game *webfishing.Game, r Request, e effort) (*Plan, error) {
	p, err := newPlanner(ctx, game, r, e)
	if err != nil {
		return nil, err
	}
	if len(p.needs.slots) > 0 {
		p.stages, p.beyond = p.findStages()
	}
	if p.err != nil {
		return nil, p.err
	}
	order := p.findOrder()
	p.forget()
	return p.layOut(order).finish()
}

// finish gives a road its stages, and plays it.
func (r *road) finish() (*Plan, error) {
	if r.stages != nil {
		r = r.withStages()
	}
	if r.err != nil {
		return nil, r.err
	}
	found := r.play()
	found.Beyond, found.Cash = r.beyond, int(r.cash)
	if s := r.stages; s != nil && s.tooFine && r.gear.player.BuddyLevel == s.top.BuddyLevel {
		found.BuddyLimit = s.top.BuddyLevel + 1
	}
	return found, r.err
}

// timing returns the model that a road is timed with.
func (p *planner) timing() *hour.Model {
	if p.nowOnly {
		return p.rough
	}
	return p.exact
}
