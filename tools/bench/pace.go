package main

import (
	"context"
	"time"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/testutil/simsave"
	"github.com/creel-calc/creel/webfishing"
)

// pace estimates known delays from saves that the simulator writes, with breaks.
func pace(b *bench) error {
	const runs, length = 400, 3 * time.Hour
	hours := hour.New(webfishing.Default().Calculator(), hour.Habits{})
	table := b.report.Table("The pace from 400 sittings of 3 hours each", "Player", "True delay, s", "Mean estimate, s", "Mean margin, s", "Covered", "Result")
	for i, style := range simsave.Styles() {
		var estimate, margin, covered float64
		for run := range runs {
			p, err := style.Pace(context.Background(), hours, length, uint64(1000*(i+1)+run))
			if err != nil {
				return err
			}
			if estimate, margin = estimate+p.Delay/runs, margin+(p.High-p.Low)/2/runs; p.Known && p.Low <= style.Delay && style.Delay <= p.High {
				covered++
			}
		}
		table.Row(report.Text(style.Name), report.Number(style.Delay, 0), report.Number(estimate, 1), report.Number(margin, 1),
			report.Percent(covered/runs), b.verdict(covered >= 0.92*runs && covered <= 0.98*runs))
	}
	return nil
}
