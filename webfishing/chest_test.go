package webfishing

import (
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

func chestHunt(s Setup, unowned, wanted int) ChestHunt {
	rig := must(Default().Rig(s, Default().MaxedPlayer()))
	return must(Default().ChestHunt(&rig, unowned, wanted))
}

func TestPublishedChestFigures(t *testing.T) {
	shows(t, "cosmetics", float64(Default().World().ChestCosmetics()), "182")
	shows(t, "chests to one", chestHunt(Setup{Bait: "worms"}, 182, 1).MeanChests(), "91.500")
	shows(t, "bites to all", chestHunt(Setup{Bait: "worms"}, 182, 182).Mean(), "9100.000")
	shows(t, "bites to all with the magnet", chestHunt(Setup{Bait: "worms", Lure: "magnet_lure"}, 182, 182).Mean(), "4550.000")
}

func TestNoChestsAtAMeteor(t *testing.T) {
	h := chestHunt(Setup{Water: Meteor, Bait: "worms"}, 10, 1)
	if !math.IsInf(h.Mean(), 1) || !math.IsInf(h.Quantile(0.5), 1) || h.CDF(1e6) != 0 {
		t.Errorf("the mean is %v, the median %v", h.Mean(), h.Quantile(0.5))
	}
}

func TestChestHuntMatchesOpeningChests(t *testing.T) {
	const unowned, wanted = 12, 3
	h, dice := chestHunt(Setup{Bait: "worms", Lure: "double_hook"}, unowned, wanted), sim.NewDice(1, 0)
	median := h.Quantile(0.5)
	var bites, soon sim.Mean
	for range 10_000 {
		left, n := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, 0.0
		for ; len(left) > 0 && left[0] < wanted; n++ {
			if !dice.Pass(0.02) {
				continue
			}
			for range min(len(left), 1+cpu.Bit(dice.Pass(0.15))) {
				i := dice.Below(len(left))
				left = slices.Delete(left, i, i+1)
			}
		}
		bites.Add(n)
		soon.Add(float64(cpu.Bit(n <= median)))
	}
	expectEstimate(t, "bites", bites.Estimate(), h.Mean())
	expectEstimate(t, "done by the median", soon.Estimate(), h.CDF(median))
	if h.CDF(median) < 0.5 || h.CDF(median-1) >= 0.5 {
		t.Errorf("%v is not the median", median)
	}
}
