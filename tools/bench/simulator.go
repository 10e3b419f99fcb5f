package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
)

func simulator(b *bench) error {
	cores := b.report.Table("Two cores against one: at least ×1.7", "Command", "Casts", "One core", "Two cores", "Speed-up", "Target")
	memory := b.report.Table("Peak memory: the same at any length, within 2 MB", "Command", "1 million casts", "100 million casts", "Target")
	for _, game := range []string{"wf", "fish"} {
		const timed = 10_000_000
		one, oneErr := simulateOn(b, game, timed, 1, 3)
		two, twoErr := simulateOn(b, game, timed, 2, 3)
		short, shortErr := simulateOn(b, game, 1_000_000, 2, 3)
		long, longErr := simulateOn(b, game, 100_000_000, 2, 1)
		if err := cmp.Or(oneErr, twoErr, shortErr, longErr); err != nil {
			return err
		}
		name, speedUp := report.Text(game+" simulate"), one.wall.Seconds()/two.wall.Seconds()
		cores.Row(name, report.Int(timed), report.Seconds(one.wall.Seconds()), report.Seconds(two.wall.Seconds()), report.Number(speedUp, 2), b.verdict(speedUp >= 1.7))
		memory.Row(name, report.Quantity(short.megabytes, 1, "MB"), report.Quantity(long.megabytes, 1, "MB"), b.verdict(long.megabytes <= short.megabytes+2))
	}
	// Last, because on Linux a child's peak memory is at least this process's.
	return castCosts(b)
}

func simulateOn(b *bench, game string, casts, cores, runs int) (usage, error) {
	return medianOf(runs, func() (usage, error) {
		cmd := exec.Command(b.creel, game, "simulate", "--seed", "1", "--casts", strconv.Itoa(casts))
		cmd.Env = append(os.Environ(), "GOMAXPROCS="+strconv.Itoa(cores))
		return measure(cmd)
	})
}

func castCosts(b *bench) error {
	table := b.report.Table("One cast: at most 3 times its random numbers, and no allocation",
		"Setup", "Numbers", "Numbers alone", "Cast", "Ratio", "Allocations", "Target")
	wf := webfishing.Default()
	for _, c := range []struct {
		name    string
		setup   webfishing.Setup
		roaming *webfishing.Roaming
	}{
		{"WEBFISHING: Crickets, Bare Hook", webfishing.Setup{Bait: "cricket"}, nil},
		{"WEBFISHING: Gilded Worm, Sparkling Lure, ULTRA", webfishing.Setup{Bait: "gildedworm", Lure: "sparkling_lure", Soda: "potion_catch_big"}, nil},
		{"WEBFISHING: Crickets on the world clock", webfishing.Setup{Bait: "cricket"}, &webfishing.Roaming{Travel: 20}},
	} {
		outing, err := wf.Outing(c.setup, wf.MaxedPlayer(), c.roaming)
		if err != nil {
			return err
		}
		castCost(b, table, c.name, outing.Player())
	}

	g := fish.Default()
	build, buildErr := g.Build("fortunate_rod", "lucky_line", "lucky_bobber", "money_maker")
	spot, spotErr := g.Spot("crescent_isle")
	if err := cmp.Or(buildErr, spotErr); err != nil {
		return err
	}
	for _, rules := range g.AllRules() {
		outing, err := g.Outing(rules, fish.Setup{Build: build, Spot: spot})
		if err != nil {
			return err
		}
		castCost(b, table, "Fish!: Fortunate Rod, "+rules.ID(), outing.Player())
	}
	return nil
}

// castCost times casts against drawing as many floats from math/rand/v2's PCG.
// Each takes the quickest of many short, alternating rounds.
func castCost[Cast any](b *bench, table *report.Section, name string, player sim.Player[Cast]) {
	const casts, tries = 2000, 300
	var cast Cast
	dice, source := sim.NewDice(1, 0), rand.New(rand.NewPCG(1, 0))
	player.Start(dice)
	play := func() {
		for range casts {
			player.Play(&cast)
		}
	}
	for range tries {
		play()
	}
	numbers := 0
	for twin, next := sim.NewDice(1, 0), dice.Uint64(); twin.Uint64() != next; {
		numbers++
	}
	numbers /= tries
	draw := func() {
		sum := 0.0
		for range numbers {
			sum += source.Float64()
		}
		runtime.KeepAlive(sum)
	}

	playing, drawing := math.Inf(1), math.Inf(1)
	for range tries {
		playing, drawing = min(playing, nanoseconds(play)/casts), min(drawing, nanoseconds(draw)/casts)
	}
	allocations := testing.AllocsPerRun(1, play)
	table.Row(report.Text(name), report.Number(float64(numbers)/casts, 1), report.Quantity(drawing, 0, "ns"), report.Quantity(playing, 0, "ns"),
		report.Number(playing/drawing, 2), report.Number(allocations, 0), b.verdict(playing <= 3*drawing && allocations == 0))
}

func nanoseconds(run func()) float64 {
	start := time.Now()
	run()
	return float64(time.Since(start).Nanoseconds())
}
