// Package wfplan finds the quickest road from a WEBFISHING save to a goal, choosing
// purchases, setups, sodas and buddies together. It is a search over [hour.Model].
//
// A road has three parts. First come savings: the player fishes until the next
// purchase is affordable, and keeps whatever slots that fills. Then the open slots
// are collected, stage by stage, as a [coupon.Problem]. Last, if the goal still
// lacks XP, catches or money, they fish for that.
//
// The stages are searched for with everything bought. The order of purchases is
// then searched for against those stages, each of which falls back on the best
// setup that is owned, and a purchase is dropped unless the road is longer without it.
package wfplan

import (
	"context"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// A Request is a player, what they want and how they play.
type Request struct {
	// Save is the player. Only its Player is required.
	Save   *save.Save
	Goal   Goal
	Habits hour.Habits
	Seed   uint64
}

// A Plan is a road to a goal.
type Plan struct {
	// Done is set, and there are no Steps, if nothing within reach is left to do.
	Done bool
	// Steps is what to buy and fish with in dry weather, in order. The first is for
	// now. Those in the Void come whenever a portal opens.
	Steps []Step
	// RainSteps and MeteorSteps are for those events, once all is bought.
	RainSteps, MeteorSteps []Step
	// Events is what to switch to during the first step.
	Events
	// Hours is the length of the road, over some thousands of players' luck.
	Hours prob.Sample
	// Open counts the slots or quests that the road fills, and Beyond holds those
	// that nothing on sale brings within reach.
	Open   int
	Beyond []collection.Slot
	// Awaited holds the events that most of a step of Waiting is for.
	Awaited []webfishing.EventID
	// Cash is what can be spent now: money, unsold items and waiting rewards.
	Cash int
	// BuddyLimit, unless it is 0, is the first level of Buddy Quality that would lengthen the road.
	BuddyLimit int

	road *road
}

// Events holds the setups to switch to. Each is nil if that event can be ignored.
type Events struct {
	InRain, AtMeteor, InVoid *webfishing.Setup
	// VoidSlots is what to stay in the Void for.
	VoidSlots []collection.Slot
}

// A Step is something to buy, and then something to fish with.
type Step struct {
	Buy   []Purchase
	Setup webfishing.Setup
	// Buddies holds the ids of those whose fish to collect.
	Buddies []string
	Purpose Purpose
	// Until holds the slots that a step for Slots waits for, the longest wait first.
	Until []collection.Slot
	// Hours is the mean time on the clock, with the rain and meteors that fall in it.
	// For one of a plan's RainSteps or MeteorSteps it is the time spent fishing on it.
	Hours float64
	// Events is set on a step of Saving.
	Events
}

// A Purpose says when a step ends.
type Purpose string

// The purposes.
const (
	Saving  Purpose = "saving"  // when the next step's purchases are affordable
	Slots   Purpose = "slots"   // when its slots are filled
	Waiting Purpose = "waiting" // when rain, meteors or a portal have filled the rest
	Ranking Purpose = "ranking" // at the goal's rank and number of catches
	Holding Purpose = "holding" // with the cash achievement's money in hand
	Finish  Purpose = "finish"  // at once: its purchases complete the goal
)

// A Purchase is something to buy.
type Purchase struct {
	ID, Name    string
	Level, Cost int
}

// New plans a road. The same request always gives the same plan.
func New(ctx context.Context, game *webfishing.Game, r Request) (*Plan, error) {
	return planWith(ctx, game, r, fullEffort)
}

// Now returns sooner than [New], with the same first step and events. Its later steps
// are rough, and its hours good only to a few percent.
func Now(ctx context.Context, game *webfishing.Game, r Request) (*Plan, error) {
	quick := fullEffort
	quick.players, quick.nowOnly = keptCourses, true
	return planWith(ctx, game, r, quick)
}

// Whole turns a plan from [Now] into the one that [New] would give, without repeating
// its searches. The plan from Now must not be used again.
func (p *Plan) Whole(ctx context.Context) (*Plan, error) {
	r := p.road
	r.ctx, r.effort = ctx, fullEffort
	return r.relaid(r.planner, r.order).finish()
}

// Estimate returns about the mean hours of the plan that [New] would give, in a
// fraction of the time.
func Estimate(ctx context.Context, game *webfishing.Game, r Request) (float64, error) {
	found, err := planWith(ctx, game, r, roughEffort)
	if err != nil {
		return 0, err
	}
	return found.Hours.Mean(), nil
}
