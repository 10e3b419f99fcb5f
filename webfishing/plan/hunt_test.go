package plan_test

import (
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func only(q webfishing.Quality) webfishing.QualitySet { return webfishing.QualitySet(0).With(q) }

func hunterFor(p webfishing.Player) *plan.Hunter {
	return plan.NewHunter(webfishing.Default().Calculator(), p, plan.Habits{})
}

func TestHuntForAnAlphaGoldenBass(t *testing.T) {
	hunter := hunterFor(webfishing.Default().MaxedPlayer())
	want := webfishing.Want{Species: "fish_lake_golden_bass", Qualities: only(webfishing.Alpha)}
	hunt, err := hunter.Hunt(want, webfishing.Setup{Bait: "nautilus"})
	if err != nil {
		t.Fatal(err)
	}
	near.CheckShare(t, "the chance", float64(hunt.Hooked), 0.98*0.95*0.03/18.23*0.05, 1e-9)
	if half, most := hunt.Hooked.Quantile(0.5), hunt.Hooked.Quantile(0.9); half != 9049 || most != 30057 {
		t.Errorf("50%% by %v and 90%% by %v", half, most)
	}
	if hunt, _ = hunter.Hunt(want, webfishing.Setup{Bait: "worms"}); hunt.Possible() || !math.IsInf(hunt.Hours.Quantile(0.5), 1) {
		t.Errorf("with Worms: %+v", hunt)
	}
}

// playHunt returns the hours that the literal dice take, from a settled lobby.
func playHunt(t *testing.T, p webfishing.Player, want webfishing.Want, s webfishing.Setup, hunts int) prob.Sample {
	game := webfishing.Default()
	needsRain := s.Rain && s.Lure != "rain_lure"
	s.Rain = false
	tackle, err := game.Tackle(s, p)
	if err != nil {
		t.Fatal(err)
	}
	lobby, species := game.NewLobby(), game.AllSpecies()
	angler := game.NewAngler(lobby)
	var hours prob.Sample
	for i := range hunts {
		const settled = 3600
		angler.Start(sim.NewDice(1, uint64(i)))
		angler.Wait(settled)
		lobby.Take(webfishing.MeteorEvent)
		for s.Water == webfishing.Void && !lobby.Has(webfishing.PortalEvent) {
			angler.Wait(5)
		}
		for cast := (webfishing.Cast{}); cast.Landed == 0 || species[cast.Species].ID != want.Species; {
			for needsRain && !angler.InRain() || s.Water == webfishing.Meteor && !lobby.Take(webfishing.MeteorEvent) {
				angler.Wait(5)
			}
			angler.Cast(tackle, &cast)
		}
		hours = append(hours, (angler.Now()-settled)/3600)
	}
	slices.Sort(hours)
	return hours
}

func TestHuntsAgreeWithTheDice(t *testing.T) {
	t.Parallel()
	maxed, weak := webfishing.Default().MaxedPlayer(), webfishing.Default().NewPlayer()
	for name, c := range map[string]struct {
		player  webfishing.Player
		species string
		setup   webfishing.Setup
	}{
		"lost fights":     {weak, "fish_lake_gar", webfishing.Setup{Bait: "leech"}},
		"roaming rain":    {maxed, "fish_rain_horseshoe_crab", webfishing.Setup{Bait: "worms", Rain: true}},
		"both rains":      {maxed, "fish_rain_horseshoe_crab", webfishing.Setup{Bait: "worms", Lure: "rain_lure", Rain: true}},
		"a portal":        {maxed, "fish_void_voidfish", webfishing.Setup{Bait: "worms", Water: webfishing.Void}},
		"one meteor":      {maxed, "fish_alien_dog", webfishing.Setup{Bait: "worms", Water: webfishing.Meteor}},
		"several meteors": {weak, "fish_alien_dog", webfishing.Setup{Bait: "leech", Water: webfishing.Meteor}},
	} {
		want := webfishing.Want{Species: c.species}
		hunt, err := hunterFor(c.player).Hunt(want, c.setup)
		if err != nil {
			t.Fatal(err)
		}
		dice := playHunt(t, c.player, want, c.setup, 8000)
		near.CheckShare(t, name+": mean hours", hunt.Hours.Mean(), dice.Mean(), 0.05)
		near.CheckShare(t, name+": hours for 50%", hunt.Hours.Quantile(0.5), dice.Quantile(0.5), 0.08)
		near.CheckShare(t, name+": hours for 90%", hunt.Hours.Quantile(0.9), dice.Quantile(0.9), 0.08)
	}
}

func TestHuntsUseOnlyWhatIsOwned(t *testing.T) {
	p := webfishing.Default().MaxedPlayer()
	p.Baits, p.Lures = []string{"worms", "cricket"}, []string{"lucky_hook", "patient_lure", "sparkling_lure"}
	hunts, err := hunterFor(p).Hunts(webfishing.Want{Species: "fish_ocean_whale"})
	var lures []string
	for _, h := range hunts {
		lures = append(lures, h.Setup.Bait+" "+h.Setup.Lure)
	}
	// The Lucky Hook ties with the Bare Hook and the Patient Lure, and pays more.
	if want := []string{"cricket sparkling_lure", "cricket lucky_hook"}; err != nil || !slices.Equal(lures, want) {
		t.Errorf("got %v, %v; want %v", lures, err, want)
	}
}

func TestUnlocks(t *testing.T) {
	p := webfishing.Default().NewPlayer()
	p.CampOwed = 100
	unlocks, err := hunterFor(p).Unlocks(t.Context(), []webfishing.Want{
		{Species: "fish_lake_salmon", Qualities: only(webfishing.Shining)},
		{Species: "fish_lake_salmon", Qualities: only(webfishing.Opulent)},
		{Species: "mdl_button"},
	})
	if err != nil {
		t.Fatal(err)
	}
	// Crickets; then the rest of camp tier 2, Minnows and Rod Power 1; then nothing.
	for i, want := range []int{100, 100 + 1250 + 100, 0} {
		if unlocks[i].Cost != want {
			t.Errorf("unlock %d is %+v, want a cost of %d", i, unlocks[i], want)
		}
	}
}

func TestShortcut(t *testing.T) {
	p := webfishing.Default().NewPlayer()
	// The Magnet Lure triples junk, and needs the second camp tier.
	shortcut, err := hunterFor(p).Shortcut(webfishing.Want{Species: "wtrash_boot"}, webfishing.Setup{Bait: "worms"})
	if err != nil || shortcut.Cost != 250+500 {
		t.Errorf("got %+v, %v", shortcut, err)
	}
}
