package webfishing

import (
	"testing"

	"github.com/creel-calc/creel/sim"
)

func BenchmarkCast(b *testing.B) {
	g := Default()
	tackle, err := g.Tackle(Setup{Bait: "gildedworm", Lure: "sparkling_lure", Soda: "potion_catch_big"}, g.MaxedPlayer())
	if err != nil {
		b.Fatal(err)
	}
	angler := g.NewAngler(nil)
	angler.Start(sim.NewDice(1, 0))
	var cast Cast
	for b.Loop() {
		angler.Cast(tackle, &cast)
	}
}
