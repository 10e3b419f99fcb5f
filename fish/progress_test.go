package fish_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestPublishedEnchantOdds(t *testing.T) {
	g := fish.Default()
	for relic, want := range map[string]struct {
		rarities             [5]float64
		godsOwnLuck, moneyIn float64
	}{
		"old_relic_piece": {[5]float64{75.301, 18.072, 5.020, 1.506, 0.100}, 2988, 597.6},
		"mossy_relic":     {[5]float64{14.171, 57.829, 22.857, 4.571, 0.571}, 525, 196.875},
		"powerful_relic":  {[5]float64{0, 23.279, 65.246, 9.836, 1.639}, 183, 91.5},
	} {
		odds, chances := g.EnchantOdds(must(g.Relic(relic))), map[string]float64{}
		for i, e := range g.Enchants() {
			chances[e.ID], chances["any "+e.Rarity] = odds[i], chances["any "+e.Rarity]+odds[i]
		}
		for i, rarity := range []string{"common", "uncommon", "rare", "epic", "legendary"} {
			near.Check(t, relic+" "+rarity, 100*chances["any "+rarity], want.rarities[i], 5e-4)
		}
		agree(t, relic+": relics for God's Own Luck", 1/chances["gods_own_luck"], want.godsOwnLuck)
		agree(t, relic+": relics for Money Maker", 1/chances["money_maker"], want.moneyIn)
		near.Check(t, relic+": no enchant", chances[fish.None], 0, 0)
	}
}

func TestIndexesNeedThePublishedSpecies(t *testing.T) {
	type row struct {
		Area    string `csv:"area"`
		Title   string `csv:"title"`
		Species string `csv:"species"`
	}
	g := fish.Default()
	for _, want := range readRows[row](t, "indexes", fish.MaxIndexes) {
		area, ids := must(g.Area(want.Area)), []string(nil)
		for _, s := range g.Index(area) {
			ids = append(ids, s.ID)
		}
		if slices.Sort(ids); area.IndexTitle != want.Title || !slices.Equal(ids, slices.Sorted(strings.SplitSeq(want.Species, ";"))) {
			t.Errorf("%s is titled %q, and needs %v", want.Area, area.IndexTitle, ids)
		}
	}
	if open := g.Index(must(g.Area("open_sea"))); len(open) > 0 {
		t.Errorf("the Open Sea has an index of %d species", len(open))
	}
}

func TestTheRedGemTakes440Catches(t *testing.T) {
	g, s := fish.Default().UntilCaught("mysterious_red_gem"), setup("slim_rod basic_line basic_bobber none", "open_sea")
	agree(t, "catches", must(g.PerHour(s, fish.Want{}))/must(g.PerHour(s, fish.Want{Species: "mysterious_red_gem"})), 440)
}

func TestScrapHasTheGamesOwnOdds(t *testing.T) {
	r := rules(fish.Datamine)
	want := map[string]float64{
		"relic_fragment": 10, "mossy_relic": 1, "powerful_relic": 0.1, "scrap": 10, "coins_500": 10, "coins_1000": 10,
		"xp_500": 10, "luck_potion": 5, "speed_potion": 5, "coins_10000": 0.5,
	}
	for i, prize := range r.Constants().Scrap {
		agree(t, prize.ID, r.ScrapOdds()[i], want[prize.ID]/61.6)
	}
}
