package main

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/report"
)

// peerJobs is what the optimiser of metyatech/vrchat-fish-guide takes to score
// the launch builds, in calibration jobs.
const peerJobs = 9.81

// search times the Fish! gear search alone, and holds its whole ranking against
// scoring each build on its own.
func search(b *bench) error {
	const target = 0.1
	g, ctx := fish.Default(), context.Background()
	table := b.report.Table("The gear search, at all 8 priced spots", "Search", "Builds", "CPU ms", "Jobs", "Times the peer's speed", "Target", "Result")
	for _, c := range []struct {
		name   string
		search plan.Search
	}{
		{"Money, launch gear", plan.Search{LaunchOnly: true}},
		{"XP, launch gear", plan.Search{LaunchOnly: true, Goal: fish.XP{}}},
	} {
		var ranking plan.Ranking
		used, err := medianOf(2*rounds+1, func() (u usage, err error) {
			u.cpu = cpuTime(func() { ranking, err = plan.Best(ctx, g, c.search) })
			return u, err
		})
		if err != nil {
			return err
		}
		jobs := b.jobs(used.cpu)
		table.Row(report.Text(c.name), report.Int(ranking.Builds), report.Int(int(used.cpu.Milliseconds())), report.Number(jobs, 3),
			report.Number(peerJobs/jobs, 0), report.Short(target), b.verdict(jobs <= target))
	}
	return againstNaive(ctx, b, g)
}

func againstNaive(ctx context.Context, b *bench, g *fish.Game) error {
	all, err := plan.Best(ctx, g, plan.Search{LaunchOnly: true, Top: plan.MaxBuilds})
	if err != nil {
		return err
	}
	spots, worst := g.KnownSpots(), 0.0
	scores := make([]float64, len(spots))
	cpu := cpuTime(func() {
		for _, pick := range all.Picks {
			for i, spot := range spots {
				var scoreErr error
				scores[i], scoreErr = g.PerHour(fish.Setup{Build: pick.Setup.Build, Spot: spot}, fish.Money{})
				err = errors.Join(err, scoreErr)
			}
			worst = max(worst, math.Abs(pick.PerHour/slices.Max(scores)-1))
		}
	})
	b.report.Table("Against summing over the species for each build", "Builds compared", "Largest relative difference", "Its CPU time", "Result").
		Row(report.Int(len(all.Picks)), report.Short(worst), report.Seconds(cpu.Seconds()), b.verdict(worst < 1e-11 && len(all.Picks) == all.Builds))
	return err
}
