package hour

import (
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// played is what an hour of the literal dice brought.
type played struct{ money, xp, bites, rainFish, aliens float64 }

// play follows a routine cast by cast on the world's clock.
func play(game *webfishing.Game, p webfishing.Player, h Habits, r Routine, hours float64) (got played) {
	lobby := game.NewLobby()
	lobby.FollowRain, lobby.Players = h.FollowRain, h.Lobby
	angler, species := game.NewAngler(lobby), game.AllSpecies()
	angler.Start(sim.NewDice(1, 0))
	tackles := map[webfishing.Setup]*webfishing.Tackle{}
	var cast webfishing.Cast
	for ripples := 0.0; angler.Now() < hours*hourSeconds; {
		s := r.Usual
		if r.InRain.Bait != "" && angler.InRain() {
			s = r.InRain
		}
		switch {
		case r.AtMeteor.Bait != "" && lobby.Take(webfishing.MeteorEvent):
			s = r.AtMeteor
			s.Water = webfishing.Meteor
			angler.Wait(h.Travel)
		case ripples < h.Ripples*angler.Now()/hourSeconds && lobby.Take(webfishing.RippleEvent):
			s.Ripple = true
			ripples++
			angler.Wait(h.Travel)
		}
		if tackles[s] == nil {
			tackles[s] = must(game.Tackle(s, p))
		}
		angler.Cast(tackles[s], &cast)
		got.money += float64(cast.Earned-cast.Spent) / hours
		got.xp += float64(cast.XP) / hours
		got.bites += 1 / hours
		switch species[cast.Species].Table {
		case webfishing.RainTable:
			got.rainFish += 1 / hours
		case webfishing.AlienTable:
			got.aliens += 1 / hours
		}
	}
	return got
}

func TestHourAgreesWithTheDice(t *testing.T) {
	game := webfishing.Default()
	plain, shower := webfishing.Setup{Bait: "squid"}, webfishing.Setup{Bait: "squid", Lure: "rain_lure"}
	sparkling := webfishing.Setup{Bait: "squid", Lure: "sparkling_lure"}
	for name, c := range map[string]struct {
		habits  Habits
		delay   float64
		routine Routine
	}{
		"one setup in all weathers": {Habits{}, 0, Routine{plain, plain, plain}},
		"the Shower Lure kept on":   {Habits{}, 10, Routine{Usual: shower, InRain: shower}},
		"the Shower Lure swapped":   {Habits{}, 0, Routine{Usual: shower, InRain: sparkling}},
		"following the rain":        {Habits{FollowRain: true, Travel: 20}, 5, Routine{shower, sparkling, plain}},
		"a full lobby's ripples":    {Habits{Lobby: 4, Ripples: 15, Travel: 30}, 0, Routine{plain, plain, plain}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := game.MaxedPlayer()
			p.Delay, p.Buddies = c.delay, nil
			h := must(New(game.Calculator(), c.habits).Hour(p, c.routine))
			caught := map[webfishing.Table]float64{}
			for _, s := range game.AllSpecies() {
				caught[s.Table] += h.Rates([]webfishing.Want{{Species: s.ID}})[0]
			}
			dice := play(game, p, c.habits, c.routine, 5000)
			near.CheckShare(t, "money", h.Money, dice.money, 0.015)
			near.CheckShare(t, "XP", h.XP, dice.xp, 0.015)
			near.CheckShare(t, "bites", h.Bites, dice.bites, 0.005)
			near.CheckShare(t, "rain fish", caught[webfishing.RainTable], dice.rainFish, 0.035)
			near.Check(t, "meteor fish", caught[webfishing.AlienTable], dice.aliens, 0.05*dice.aliens)
		})
	}
}

func TestRipplesAloneComeNoFasterThanTheLobbyGetsThem(t *testing.T) {
	game := webfishing.Default()
	for lobby, want := range map[int]float64{1: 3600 / 20.28, 6: 3600 / 20.28 / 6} {
		h := must(New(game.Calculator(), Habits{Lobby: lobby}).Rod(game.MaxedPlayer(), webfishing.Setup{Bait: "cricket", Ripple: true}))
		near.CheckShare(t, "bites an hour", h.Bites, want, 1e-3)
	}
}

func TestBuddiesBringFishAndCostTime(t *testing.T) {
	game, routine := webfishing.Default(), Routine{Usual: webfishing.Setup{Bait: "worms"}}
	alone := must(New(game.Calculator(), Habits{NoBuddies: true}).Hour(game.MaxedPlayer(), routine))
	tended := must(New(game.Calculator(), Habits{}).Hour(game.MaxedPlayer(), routine))
	fish := 2 * 3600 / (88.53 + restOfCast)
	near.CheckShare(t, "buddies' fish", tended.BuddyFish, fish, 1e-4)
	near.CheckShare(t, "XP", tended.XP, alone.XP*(1-fish*1.8/3600), 1e-5)
	near.CheckShare(t, "ocean fish", tended.Quest(webfishing.OceanQuest), fish/2, 1e-4)
	radiantSalmon := webfishing.Want{Species: "fish_lake_salmon", Qualities: webfishing.QualitySet(0).With(webfishing.Radiant)}
	near.CheckShare(t, "Radiant Salmon", tended.Landed(radiantSalmon), fish/2*1.5/18.23*0.117091, 1e-4)
}
