package fishplan_test

import (
	"testing"

	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/fishplan"
)

func BenchmarkIndex(b *testing.B) {
	allGear := plan.Everything(game)
	allGear.Enchants = owner("").Kit.Enchants
	for name, p := range map[string]fishplan.Player{
		"some gear": owner("alien_rod slim_rod speedy_rod lucky_line diamond_line lucky_bobber blue_bobber"),
		"all gear":  {Kit: allGear, Level: 1},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(fishplan.Index(b.Context(), game, p, fishplan.Indexed(game), 1))
			}
		})
	}
}

func BenchmarkPlan(b *testing.B) {
	for _, goal := range []fishplan.Goal{fishplan.Gear, fishplan.Level, fishplan.Indexes} {
		b.Run(string(goal), func(b *testing.B) {
			for b.Loop() {
				must(fishplan.Plan(b.Context(), game, fishplan.Request{Player: owner(""), Goal: goal, ToLevel: 1000}))
			}
		})
	}
}
