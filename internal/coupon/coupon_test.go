package coupon

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/sim"
)

func dry(rates ...float64) Action { return Action{Lane: Dry, Rates: rates} }

func allDry(slots int) []Lane { return slices.Repeat([]Lane{Dry}, slots) }

func solve(t *testing.T, p *Problem) (Schedule, Outcome) {
	t.Helper()
	s, outcome, err := p.Solve(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return s, outcome
}

func TestClosedForms(t *testing.T) {
	rain := Action{Lane: Rain, Rates: []float64{2}}
	for name, c := range map[string]struct {
		Problem
		want float64
	}{
		"one slot":   {Problem{Homes: allDry(1), Actions: []Action{dry(0.1), dry(0.25)}}, 4},
		"a fair die": {Problem{Homes: allDry(6), Actions: []Action{dry(slices.Repeat([]float64{1. / 6}, 6)...)}}, 14.7},
		"two waters": {Problem{Homes: allDry(2), Actions: []Action{dry(1, 0), dry(0, 0.5)}}, 3},
		// The shared action until the first slot, which half the time leaves the second.
		"both at once": {Problem{Homes: allDry(2), Actions: []Action{dry(1, 0), dry(0, 1), dry(0.9, 0.9)}}, 1/0.9 + 0.5},
		"late rain":    {Problem{Homes: []Lane{Rain}, Actions: []Action{rain}, RainShare: 0.1, RainGate: prob.Gate{Shut: 0.5, Delay: 2}}, 6},
		// An hour of summoning and a quarter of rain give a fifth of the time.
		"summoned rain": {Problem{Homes: []Lane{Rain}, Actions: []Action{rain, {Lane: Dry, Rates: []float64{0}, Summons: 0.25}}}, 2.5},
		"a portal":      {Problem{Homes: []Lane{Void}, Actions: []Action{{Lane: Void, Rates: []float64{1}}}, VoidGate: prob.Gate{Shut: 0.8, Delay: 5}}, 5},
		// The two lanes race at 0.5 an hour each; the loser goes on at 1 or at 0.5.
		"meteors beside dry time": {Problem{Homes: []Lane{Dry, Meteor}, Actions: []Action{dry(1, 0), {Lane: Meteor, Rates: []float64{0, 1}}}, MeteorShare: 0.5}, 2.5},
	} {
		_, outcome := solve(t, &c.Problem)
		near.CheckShare(t, name, outcome.Mean, c.want, 0.01)
	}
}

// exactHours solves a problem of one lane over every set of open slots, with
// the best of the actions that choices allows.
func exactHours(p *Problem, choices func(open int) []Action) float64 {
	hours := make([]float64, 1<<len(p.Homes))
	for open := 1; open < len(hours); open++ {
		hours[open] = math.Inf(1)
		for _, action := range choices(open) {
			sum, total := 1.0, 0.0
			for slot, rate := range action.Rates {
				if open>>slot&1 == 1 {
					sum, total = sum+rate*hours[open^1<<slot], total+rate
				}
			}
			hours[open] = min(hours[open], sum/total)
		}
	}
	return hours[len(hours)-1]
}

func exactSchedule(p *Problem, s Schedule) float64 {
	return exactHours(p, func(open int) []Action {
		stage := NoStage
		for slot, owner := range s.Owner {
			if open>>slot&1 == 1 {
				stage = min(stage, owner)
			}
		}
		return []Action{p.Actions[s.Stages[stage]]}
	})
}

func randomProblem(dice *sim.Dice, slots, actions int) *Problem {
	p := &Problem{Homes: allDry(slots)}
	for a := range actions {
		rates := make([]float64, slots)
		for slot := range rates {
			if slot%actions == a || dice.Pass(0.6) {
				rates[slot] = dice.Between(0.1, 1) * float64(1+slot)
			}
		}
		p.Actions = append(p.Actions, dry(rates...))
	}
	return p
}

func TestSmallCasesAgainstEveryState(t *testing.T) {
	for seed := range uint64(6) {
		p := randomProblem(sim.NewDice(seed, 0), 4+int(seed), 4)
		s, outcome := solve(t, p)
		planned := exactSchedule(p, s)
		optimum := exactHours(p, func(int) []Action { return p.Actions })
		near.CheckShare(t, "played hours", outcome.Mean, planned, 0.01)
		near.CheckShare(t, "planned hours beside the optimum", planned, optimum, 0.04)
		if baseline := exactSchedule(p, p.Baseline()); planned > baseline*1.001 {
			t.Errorf("seed %d: the plan takes %.3f and the baseline %.3f", seed, planned, baseline)
		}
		bound, _ := p.LowerBound(t.Context(), s, outcome.Mean, 1)
		t.Logf("%d slots: plan / optimum %.3f, optimum / bound %.3f", len(p.Homes), planned/optimum, optimum/bound)
		if bound > optimum || bound < 0.75*optimum {
			t.Errorf("seed %d: the bound is %.3f and the optimum %.3f", seed, bound, optimum)
		}
	}
}

// The first action alone takes 9 minutes. A second stage, of 9 seconds, saves nearly 3.
func TestAShortStageStaysIfItSavesMuch(t *testing.T) {
	p := &Problem{Homes: allDry(2), Actions: []Action{dry(10, 10), dry(0, 200)}}
	const want = 1.0/10 + 0.5/200
	_, solved := solve(t, p)
	near.CheckShare(t, "solved", solved.Mean, want, 0.01)
	s, err := p.Search(t.Context(), nil, nil, Effort{Samples: 512, Work: 100_000, StagePrice: 0.01}, 1)
	if err != nil {
		t.Fatal(err)
	}
	near.CheckShare(t, "searched", exactSchedule(p, s), want, 0.01)
}

func TestHoursAreAllAccountedFor(t *testing.T) {
	p := randomProblem(sim.NewDice(7, 0), 8, 3)
	_, outcome := solve(t, p)
	for what, parts := range map[string][]float64{"waits": outcome.Waits, "stages": outcome.StageHours} {
		sum := 0.0
		for _, hours := range parts {
			sum += hours
		}
		near.CheckShare(t, what, sum, outcome.Mean, 1e-9)
	}
}

func TestBoundIsExactWhenForesightCannotHelp(t *testing.T) {
	p := &Problem{Homes: []Lane{Rain, Void}, RainShare: 0.2, Actions: []Action{{Lane: Rain, Rates: []float64{1, 0}}, {Lane: Void, Rates: []float64{0, 2}}}}
	s, outcome := solve(t, p)
	bound, _ := p.LowerBound(t.Context(), s, outcome.Mean, 1)
	near.CheckShare(t, "the bound", bound, 5.5, 0.001)
}

func TestUsefulKeepsTheFirstOfEquals(t *testing.T) {
	actions := []Action{dry(1, 1), dry(2, 1), dry(2, 1), dry(0, 3), {Lane: Dry, Rates: []float64{0, 0}, Summons: 1}, {Lane: Rain, Rates: []float64{1, 1}}}
	if got := Useful(actions); !slices.Equal(got, []int{1, 3, 4, 5}) {
		t.Errorf("kept %v", got)
	}
}

func TestSolveStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := randomProblem(sim.NewDice(1, 0), 5, 2).Solve(ctx, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
