package plan_test

import (
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
)

func BenchmarkBestOfLaunch(b *testing.B) {
	g := fish.Default()
	for b.Loop() {
		if _, err := plan.Best(b.Context(), g, plan.Search{LaunchOnly: true}); err != nil {
			b.Fatal(err)
		}
	}
}
