package fishplan_test

import (
	"testing"

	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/fishplan"
)

// High luck makes the commonest fish rare, so these plans need steps of a few
// seconds. The owner of everything is also past the exact search for setups.
func TestMoreEnchantsDoNotSlowAnIndex(t *testing.T) {
	all := fishplan.Player{Kit: plan.Everything(game), Level: 1}
	few := all
	few.Kit.Enchants = owner("gods_own_luck speed_demon").Kit.Enchants
	hours := func(p fishplan.Player) float64 {
		return must(fishplan.Index(t.Context(), game, p, fishplan.Indexed(game), 1)).Hours.Mean()
	}
	if more, fewer := hours(all), hours(few); more > 1.02*fewer {
		t.Errorf("the indexes take %.2f h with every enchant, and %.2f h with two", more, fewer)
	}
}
