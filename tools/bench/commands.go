package main

import (
	"math"
	"strings"

	"github.com/creel-calc/creel/internal/report"
)

// commands times whole commands, start-up included.
func commands(b *bench) error {
	return b.timeCommands(100, []timed{
		{"wf odds --water ocean --bait gildedworm --lure large_lure --rain", 0.1},
		{"wf odds --water void --bait gildedworm --lure fly_hook --rain", 0.1},
		{"wf rate --water ocean --bait gildedworm --lure large_lure --rain --soda potion_catch_big", 0.1},
		{"wf rate --bait gildedworm --lure rain_lure --rod-power 3 --rod-speed 1", 0.1},
		{"wf best", 0.4},
		{"wf best --rod-power 4 --rod-speed 2", 0.4},
		{"wf best --save examples/midgame.sav", 0.4},
		{"fish best --era launch", 0.15},
	})
}

// A timed is a command's arguments, with the most calibration jobs that it may take.
type timed struct {
	args   string
	target float64
}

// anyMemory is the limit of commands that have no target for their memory.
var anyMemory = math.Inf(1)

// timeCommands adds a table of commands. In their arguments, ALL stands for [allFishGear].
func (b *bench) timeCommands(mostMegabytes float64, all []timed) error {
	table := b.report.Table("Whole commands", "creel", "CPU ms", "Jobs", "Target", "Peak MB", "Result")
	for _, c := range all {
		used, err := b.command(rounds, strings.Fields(strings.Replace(c.args, "ALL", "--own "+strings.Join(allFishGear(), ","), 1))...)
		if err != nil {
			return err
		}
		jobs := b.jobs(used.cpu)
		table.Row(report.Text(c.args), report.Int(int(used.cpu.Milliseconds())), report.Number(jobs, 3), report.Short(c.target),
			report.Number(used.megabytes, 0), b.verdict(jobs <= c.target && (mostMegabytes == anyMemory || used.megabytes < mostMegabytes)))
	}
	return nil
}
