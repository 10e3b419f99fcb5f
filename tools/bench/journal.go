package main

import (
	"context"
	"errors"
	"math"

	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/testutil/follow"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// journal times the plans, and holds their hours against a baseline, a lower
// bound and the literal dice.
func journal(b *bench) error {
	game := webfishing.Default()
	players, err := journalPlayers(game)
	if err = errors.Join(err, journalTimes(b)); err != nil {
		return err
	}
	ctx := context.Background()
	quality := b.report.Table("Mean hours of the plan", "Journal", "Slots", "Stages", "Plan", "Baseline", "Bound", "Plan / baseline", "Plan / bound", "Result")
	agreement := b.report.Table("The literal dice, following the plan", "Journal", "Journals played", "Plan", "Dice", "95% margin", "Dice / plan", "Result")
	for _, p := range players {
		jp, err := plan.NewHunter(game.Calculator(), p.Player, plan.Habits{}).Journal(ctx, plan.Part{}, 1)
		if err != nil {
			return err
		}
		const hoursPlayed, mostJournals = 1e6, 1500
		mean := jp.Hours.Mean()
		baseline, baselineErr := jp.Baseline(ctx)
		bound, boundErr := jp.LowerBound(ctx)
		dice, _, diceErr := follow.Journal(game, p.Player, jp, int(min(mostJournals, hoursPlayed/mean)), 1)
		if err := errors.Join(baselineErr, boundErr, diceErr); err != nil {
			return err
		}
		const rounding = 1 + 1e-9
		quality.Row(report.Text(p.name), report.Int(jp.Reachable), report.Int(len(jp.Stages)), report.Number(mean, 1), report.Number(baseline, 1),
			report.Number(bound, 1), report.Number(mean/baseline, 3), report.Number(mean/bound, 3), b.verdict(mean <= baseline*rounding))
		_, high, _ := dice.Interval()
		agreement.Row(report.Text(p.name), report.Int(int(dice.Samples)), report.Number(mean, 1), report.Number(dice.Value, 1),
			report.Number(high-dice.Value, 1), report.Number(dice.Value/mean, 3), b.verdict(math.Abs(dice.Value/mean-1) <= 0.05))
	}
	return nil
}

func journalTimes(b *bench) error {
	return b.timeCommands(anyMemory, []timed{
		{"wf journal", 4},
		{"wf journal --rod-power 3 --rod-speed 1", 4},
		{"wf journal --save examples/midgame.sav", 4},
		{"wf target leedsichthys --quality alpha --size-prefix huge --rain", 1},
		{"wf target whale --quality alpha --size-prefix colossal --save examples/midgame.sav", 1},
	})
}

type namedPlayer struct {
	name string
	webfishing.Player
}

func journalPlayers(game *webfishing.Game) ([]namedPlayer, error) {
	saved, err := planPlayers()
	if err != nil {
		return nil, err
	}
	midgame, late := saved[1].Save, saved[2].Save
	geared, nearlyDone := game.MaxedPlayer(), game.MaxedPlayer()
	geared.Journal, nearlyDone.Journal = midgame.Player.Journal, late.Player.Journal
	return []namedPlayer{
		{"New, starting gear", game.NewPlayer()},
		{"New, all gear", game.MaxedPlayer()},
		{"Mid-game, its own gear", midgame.Player},
		{"Mid-game, all gear", geared},
		{"Nearly finished, all gear", nearlyDone},
	}, nil
}
