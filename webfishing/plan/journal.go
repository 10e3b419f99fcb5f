package plan

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

// When says which time a [Stage] is for.
type When string

// The times. Each has its own list of stages, and a player follows the first
// stage of the list that still has an open slot. An event whose list is done
// changes nothing.
const (
	Usually  When = "usually"
	InRain   When = "rain"   // under any cloud
	AtMeteor When = "meteor" // for the one bite that a meteor gives
	InVoid   When = "portal" // from the first portal until the list is done
)

// A Stage is a setup to fish with until some slots are filled.
type Stage struct {
	When  When
	Setup webfishing.Setup
	// Until holds the slots that the stage waits for, the longest wait first.
	Until []PlannedSlot
	// Hours and NetMoney are means, of the time spent fishing on this stage.
	Hours, NetMoney float64
}

// A PlannedSlot is an open slot within the player's reach.
type PlannedSlot struct {
	Slot
	// Wait is the slot's part of the plan's mean hours: the length of the stages
	// in which it is the last to be filled.
	Wait float64
	// Chance is the chance a bite of landing it on its stage's setup.
	Chance float64
}

// A LockedSlot is an open slot that needs a purchase.
type LockedSlot struct {
	Slot
	Unlock Unlock
}

// A JournalPlan is a way to fill the open slots that are within reach.
type JournalPlan struct {
	Open, Reachable int
	// Stages holds the usual list, then those for rain, meteors and the Void.
	Stages []Stage
	// Shower, if not nil, is what to fish with in dry weather once the usual list
	// is done and the rain's is not. It waits for no slot of its own.
	Shower *Stage
	// Locked holds the other open slots, the cheapest to unlock first.
	Locked []LockedSlot
	// Hours is the time that the stages take, over some thousands of journals.
	Hours prob.Sample
	// NetMoney is the mean of sales less bait and soda. Time spent waiting for an
	// event, with no stage to follow, earns nothing.
	NetMoney float64
	// Buddies reports whether the hours and the money count a buddy's fish.
	Buddies bool

	problem  *coupon.Problem
	schedule coupon.Schedule
	seed     uint64
}

// Journal plans the open slots of a part of the player's journal. One seed
// always gives one plan.
func (h *Hunter) Journal(ctx context.Context, part Part, seed uint64) (*JournalPlan, error) {
	open := slices.DeleteFunc(part.Slots(h.game), func(s Slot) bool { return s.filled(h.player.Journal) })
	m, err := h.model(ctx, open)
	if err != nil {
		return nil, err
	}
	schedule, outcome, err := m.problem.Solve(ctx, seed)
	if err != nil {
		return nil, err
	}
	plan := &JournalPlan{
		Open: len(open), Reachable: len(m.Slots), Hours: outcome.Hours, Buddies: m.buddies.BuddyFish > 0,
		problem: m.problem, schedule: schedule, seed: seed,
	}
	plan.setStages(m, outcome)
	plan.Locked, err = h.locked(ctx, lists.Map(m.Beyond, slotOf))
	return plan, err
}

func (p *JournalPlan) setStages(m *model, outcome coupon.Outcome) {
	stage := func(action int, hours float64) Stage {
		o := &m.options[action]
		p.NetMoney += hours * o.Money
		return Stage{When: whenOf(o.Lane), Setup: o.Setup, Hours: hours, NetMoney: hours * o.Money}
	}
	for i, action := range p.schedule.Stages {
		p.Stages = append(p.Stages, stage(action, outcome.StageHours[i]))
	}
	if outcome.IdleHours > 0 {
		p.Shower = new(stage(m.problem.Idle(), outcome.IdleHours))
	}
	for i, owner := range p.schedule.Owner {
		o, s := &m.options[p.schedule.Stages[owner]], &p.Stages[owner]
		s.Until = append(s.Until, PlannedSlot{slotOf(m.Slots[i]), outcome.Waits[i], o.Landed(m.Slots[i].Want) / o.Bites})
	}
	for _, s := range p.Stages {
		slices.SortStableFunc(s.Until, func(a, b PlannedSlot) int {
			return cmp.Or(cmp.Compare(b.Wait, a.Wait), cmp.Compare(a.Chance, b.Chance))
		})
	}
	order := []When{Usually, InRain, AtMeteor, InVoid}
	slices.SortStableFunc(p.Stages, func(a, b Stage) int { return slices.Index(order, a.When) - slices.Index(order, b.When) })
}

func (h *Hunter) locked(ctx context.Context, slots []Slot) ([]LockedSlot, error) {
	unlocks, err := h.Unlocks(ctx, lists.Map(slots, Slot.Want))
	var locked []LockedSlot
	for i, unlock := range unlocks {
		locked = append(locked, LockedSlot{slots[i], unlock})
	}
	slices.SortStableFunc(locked, func(a, b LockedSlot) int { return a.Unlock.Cost - b.Unlock.Cost })
	return locked, err
}

// Current returns the stage to follow at some time with a journal, or nil if
// that list is done.
func (p *JournalPlan) Current(when When, j webfishing.Journal) *Stage {
	for i := range p.Stages {
		s := &p.Stages[i]
		if s.When == when && slices.ContainsFunc(s.Until, func(u PlannedSlot) bool { return !u.filled(j) }) {
			return s
		}
	}
	return nil
}

// Baseline returns the mean hours of a player who takes the rarest open slot,
// uses the best setup for it and keeps whatever else bites. They use events as
// the plan does, and have the same luck. The plan is never slower.
func (p *JournalPlan) Baseline(ctx context.Context) (float64, error) {
	_, outcome, err := p.problem.PlayBaseline(ctx, p.seed)
	return outcome.Mean, err
}

// LowerBound returns mean hours that no plan can beat with the same gear and
// with events at their long-run shares: those of a player who knows beforehand
// how much fishing each slot will take. It takes seconds on a whole journal.
func (p *JournalPlan) LowerBound(ctx context.Context) (float64, error) {
	return p.problem.LowerBound(ctx, p.schedule, p.Hours.Mean(), p.seed)
}
