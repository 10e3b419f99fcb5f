package plan

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/webfishing"
)

var errNoSetup = message.Errorf("there is no setup to choose from: the player needs a bait and a water")

// A Goal is what a player wants the most of, by the hour.
type Goal string

// The goals.
const (
	Money Goal = "money" // net of bait and soda
	XP    Goal = "xp"
)

// Of returns the figure of a rate that the goal ranks by.
func (g Goal) Of(r webfishing.Rate) float64 {
	if g == XP {
		return r.XP
	}
	return r.NetMoney
}

func (g Goal) check() error {
	if g != Money && g != XP {
		return fmt.Errorf("unknown goal %q: choose %q or %q", g, Money, XP)
	}
	return nil
}

func (g Goal) other() Goal {
	if g == XP {
		return Money
	}
	return XP
}

// A Ranked is a setup with what it earns.
type Ranked struct {
	Setup webfishing.Setup
	Rate  webfishing.Rate
	// Ties are the other setups that do just as well for the goal. None does
	// better for the other goal.
	Ties []webfishing.Setup
}

// Best ranks all of a player's [Setups], the best first. Setups that tie are
// folded into the one that is best for the other goal or, failing that, has
// the cheapest lure.
func Best(ctx context.Context, calc *webfishing.Calculator, p webfishing.Player, goal Goal, c Conditions) ([]Ranked, error) {
	if err := goal.check(); err != nil {
		return nil, err
	}
	setups := Setups(calc.Game(), p, c)
	if len(setups) == 0 {
		return nil, errNoSetup
	}
	lureCosts := map[string]int{}
	for _, lure := range calc.Game().Lures() {
		lureCosts[lure.ID] = lure.Cost
	}
	rated := make([]*candidate, len(setups))
	for i, setup := range setups {
		rate, err := calc.Rate(setup, p)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		rated[i] = &candidate{setup, rate, lureCosts[setup.Lure], i}
	}
	slices.SortFunc(rated, func(a, b *candidate) int { return cmp.Compare(goal.Of(b.rate), goal.Of(a.rate)) })

	var ranking []Ranked
	for len(rated) > 0 {
		tied := 1
		for tied < len(rated) && compareRates(goal, rated[0], rated[tied]) == 0 {
			tied++
		}
		ranking, rated = append(ranking, fold(goal, rated[:tied])), rated[tied:]
	}
	return ranking, nil
}

// A Gain is a bait or a lure that would, alone, beat a player's best setup.
type Gain struct {
	Unlock // with any camp tiers first
	Ranked // the best setup with it
}

// BetterGear returns the baits and lures on sale that would give more than toBeat
// an hour, the best first.
func BetterGear(ctx context.Context, calc *webfishing.Calculator, p webfishing.Player, goal Goal, c Conditions, toBeat float64) (gains []Gain, _ error) {
	shop := offers.For(calc.Game(), p)
	for _, gear := range cheapestFirst(shop, p, purchases(shop, func(o offers.Offer) bool { return o.Slot != "" })) {
		with := c
		if gear.bait != "" {
			with.Bait = &gear.bait
		} else {
			with.Lure = &gear.lure
		}
		ranking, err := Best(ctx, calc, p, goal, with)
		if err != nil {
			return nil, err
		}
		if goal.Of(ranking[0].Rate) > toBeat {
			gains = append(gains, Gain{gear.unlock(shop, ranking[0].Rate.Landing), ranking[0]})
		}
	}
	slices.SortStableFunc(gains, func(a, b Gain) int { return cmp.Compare(goal.Of(b.Rate), goal.Of(a.Rate)) })
	return gains, nil
}

type candidate struct {
	setup           webfishing.Setup
	rate            webfishing.Rate
	lureCost, order int
}

func fold(goal Goal, tied []*candidate) Ranked {
	slices.SortFunc(tied, func(a, b *candidate) int {
		return cmp.Or(compareRates(goal.other(), b, a), a.lureCost-b.lureCost, a.order-b.order)
	})
	folded := Ranked{Setup: tied[0].setup, Rate: tied[0].rate}
	for _, c := range tied[1:] {
		folded.Ties = append(folded.Ties, c.setup)
	}
	return folded
}

func compareRates(goal Goal, a, b *candidate) int {
	return compareRounded(goal.Of(a.rate), goal.Of(b.rate))
}

// compareRounded takes figures that differ only by rounding as equal.
func compareRounded(x, y float64) int {
	if math.Abs(x-y) <= 1e-11*min(math.Abs(x), math.Abs(y)) {
		return 0
	}
	return cmp.Compare(x, y)
}
