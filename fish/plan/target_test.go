package plan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/sim"
)

func ExampleTarget() {
	g := fish.Default()
	build, _ := g.Build("speedy_rod", "lucky_line", "", "")
	swamp, _ := g.Spot("tanglewood")
	hunt, err := plan.Target(g, fish.Setup{Build: build, Spot: swamp}, fish.Want{Species: "abyssal_serpentfish"})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("1 in %.0f bites; even odds after %.0f minutes\n", 1/hunt.Chance, 60*hunt.Hours.Quantile(0.5))
	// Output: 1 in 226 bites; even odds after 37 minutes
}

func setupAt(t *testing.T, rod, enchant, spot string) fish.Setup {
	t.Helper()
	build, buildErr := fish.Default().Build(rod, "", "", enchant)
	place, spotErr := fish.Default().Spot(spot)
	if buildErr != nil || spotErr != nil {
		t.Fatal(buildErr, spotErr)
	}
	return fish.Setup{Build: build, Spot: place}
}

func outingOf(t *testing.T, s fish.Setup) *fish.Outing {
	t.Helper()
	outing, err := fish.Default().Outing(fish.Default().Datamine(), s)
	if err != nil {
		t.Fatal(err)
	}
	return outing
}

func TestTargetHoursMatchTheDice(t *testing.T) {
	for name, c := range map[string]struct {
		setup fish.Setup
		want  fish.Want
	}{
		"mostly a wait for dark": {setupAt(t, "speedy_rod", "gods_own_luck", "tanglewood"), fish.Want{Species: "venomous_watcher"}},
		"in reach only by night": {setupAt(t, "speedy_rod", "the_night_watcher", "coconut_bay_salt"), fish.Want{Species: "spineback_ray"}},
		"a size":                 {setupAt(t, "speedy_rod", "mutator", "tanglewood"), fish.Want{Species: "venomous_watcher", Size: fish.Huge}},
	} {
		hunt, err := plan.Target(fish.Default(), c.setup, c.want)
		if err != nil || hunt.Chance == 0 {
			t.Fatalf("%s: no chance (%v)", name, err)
		}
		outing := outingOf(t, c.setup)
		wanted := slices.IndexFunc(outing.Species(), func(s fish.Species) bool { return s.ID == c.want.Species })
		player, dice, waits := outing.Player(), sim.NewDice(1, 0), make([]float64, 5000)
		total := 0.0
		for i := range waits {
			player.Start(dice)
			for cast := (fish.Cast{Species: fish.NoSpecies}); cast.Species != wanted || c.want.Size != "" && cast.Size != c.want.Size; {
				waits[i] += player.Play(&cast).Seconds / 3600
			}
			total += waits[i]
		}
		slices.Sort(waits)
		n := len(waits)
		for figure, pair := range map[string][2]float64{
			"mean": {hunt.Hours.Mean(), total / float64(n)}, "median": {hunt.Hours.Quantile(0.5), waits[n/2]}, "90%": {hunt.Hours.Quantile(0.9), waits[n*9/10]},
		} {
			t.Logf("%s: %s %.4f hours, played %.4f", name, figure, pair[0], pair[1])
			if !near.Within(pair[0]/pair[1], 1, 0.05) {
				t.Errorf("%s: the %s is over 5%% from the dice's", name, figure)
			}
		}
	}
}

func TestObstaclesNameEachCause(t *testing.T) {
	g := fish.Default()
	byDay := setupAt(t, "", "", "crescent_isle")
	byDay.Play.Time = fish.Day
	for _, c := range []struct {
		setup fish.Setup
		want  fish.Want
		says  []string
	}{
		{setupAt(t, "slim_rod", "", "tanglewood"), fish.Want{Species: "ragtime_frog"}, nil},
		{setupAt(t, "", "", "open_sea"), fish.Want{Species: "ragtime_frog"}, []string{"lives at Tanglewood."}},
		{byDay, fish.Want{Species: "abyssal_serpentfish"}, []string{"after dark", "Metallic Rod (1,000 kg, $15,000)"}},
		{setupAt(t, "", "dimensional_line", "open_sea"), fish.Want{Species: "shellonodon"}, []string{"Alien Rod"}},
		{setupAt(t, "", "", "open_sea"), fish.Want{Species: "mossy_relic", Colour: "golden"}, []string{"never mutate"}},
		{setupAt(t, "", "", "open_sea"), fish.Want{Species: "pike"}, []string{"nobody knows"}},
		{setupAt(t, "", "", "open_sea"), fish.Want{Species: "godly_relic"}, []string{"switched off"}},
		{setupAt(t, "", "", "volcanic_depths"), fish.Want{Rarity: "exotic"}, []string{"Hellmaw Grouper weighs"}},
		{setupAt(t, "", "", "open_sea"), fish.Want{Species: "mysterious_red_gem"}, []string{"only once"}},
	} {
		found, err := plan.Obstacles(g, c.setup, c.want)
		if err != nil || !slices.EqualFunc(found, c.says, func(o plan.Obstacle, text string) bool { return strings.Contains(o.Reason+o.Remedy, text) }) {
			t.Errorf("%s: got %v (%v), want %q", c.want.Species, found, err, c.says)
		}
	}
}

func TestEveryImpossibleSpeciesHasARealReason(t *testing.T) {
	g := fish.Default()
	for _, spot := range []string{"coconut_bay_fresh", "luxian_dunes_salt", "volcanic_depths"} {
		for _, species := range g.Datamine().AllSpecies() {
			found, err := plan.Obstacles(g, setupAt(t, "toy_rod", "", spot), fish.Want{Species: species.ID})
			if err != nil || species.Live && !species.OnceOnly && len(found) > 0 && found[0].Remedy == "" {
				t.Errorf("%s at %s: %v (%v)", species.ID, spot, found, err)
			}
		}
	}
}
