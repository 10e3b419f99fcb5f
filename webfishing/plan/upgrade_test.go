package plan_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/shopping"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func ExampleUpgrades() {
	game := webfishing.Default()
	player := game.MaxedPlayer()
	player.RodLuck, player.Tacklebox = 4, 40
	advice, err := plan.Upgrades(context.Background(), game, plan.Shopper{Player: player, NoBuddies: true})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, step := range advice.Order {
		fmt.Printf("fish for %.0f minutes, then buy %s\n", 60*step.Hours, step.Buy.Name)
	}
	// Output:
	// fish for 11 minutes, then buy Rod Luck 5
	// fish for 27 minutes, then buy Tacklebox for 45
	// fish for 33 minutes, then buy Tacklebox for 50
}

func upgradesFor(t *testing.T, s plan.Shopper) shopping.Advice[webfishing.Setup] {
	t.Helper()
	advice, err := plan.Upgrades(t.Context(), webfishing.Default(), s)
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

// buying returns the player once they have bought an offer.
func buying(p webfishing.Player, offer shopping.Offer) webfishing.Player {
	p = p.Clone()
	game := webfishing.Default()
	all := game.MaxedPlayer()
	switch levels := game.Upgrades(webfishing.UpgradeID(offer.ID)); {
	case len(levels) > 0:
		p = p.With(levels[offer.Level])
	case all.HasBait(offer.ID):
		p.Baits = append(p.Baits, offer.ID)
	case all.HasLure(offer.ID):
		p.Lures = append(p.Lures, offer.ID)
	case slices.Contains(all.Buddies, offer.ID):
		p.Buddies = append(p.Buddies, offer.ID)
	}
	return p
}

func mostAnHour(t *testing.T, calc *webfishing.Calculator, p webfishing.Player, goal plan.Goal) float64 {
	t.Helper()
	ranking, err := plan.Best(t.Context(), calc, p, goal, plan.Conditions{})
	if err != nil {
		t.Fatal(err)
	}
	return goal.Of(ranking[0].Rate)
}

func halfwayShopper() plan.Shopper {
	p := webfishing.Default().NewPlayer()
	p.RodPower, p.RodSpeed, p.RodChance, p.RodLuck, p.Tacklebox = 2, 2, 1, 1, 10
	p.Baits, p.Lures = append(p.Baits, "leech", "minnow"), append(p.Lures, "challenge_lure")
	p.CampTier, p.CampOwed, p.Money = 2, 1500, 700
	return plan.Shopper{Player: p, NoBuddies: true}
}

func TestPurchasesGainWhatBestDoes(t *testing.T) {
	calc := webfishing.Default().Calculator()
	for _, goal := range []plan.Goal{plan.Money, plan.XP} {
		s := halfwayShopper()
		s.Goal = goal
		now, costs := mostAnHour(t, calc, s.Player, goal), map[string]float64{}
		for _, p := range upgradesFor(t, s).Purchases {
			costs[p.ID] = p.Total
			want := mostAnHour(t, calc, buying(s.Player, p.Offer), goal) - now
			if !near.Within(p.Gain, want, 1e-4) || p.Gain == 0 != math.IsInf(p.PaybackHours, 1) {
				t.Errorf("%s gains %v %s and pays back in %v hours, want a gain of %v", p.Name, p.Gain, goal, p.PaybackHours, want)
			}
		}
		for id, want := range map[string]float64{"squid": 8500, "nautilus": 16_500, "gold_hook": 21_499, "rod_power": 1000, "camp_tier": 1500} {
			if costs[id] != want {
				t.Errorf("%s costs %v, want %v", id, costs[id], want)
			}
		}
	}
}

func TestUpgradesMatchEveryOrderOfASmallShop(t *testing.T) {
	game := webfishing.Default()
	start := game.MaxedPlayer()
	start.RodLuck, start.RodChance, start.Tacklebox, start.Money = 4, 4, 45, 9000
	start.Baits = []string{"worms", "minnow", "squid"}
	start.Lures = slices.DeleteFunc(start.Lures, func(id string) bool { return id == "sparkling_lure" })
	advice := upgradesFor(t, plan.Shopper{Player: start, NoBuddies: true})

	calc, incomes := game.RoughCalculator(), map[int]float64{}
	top := mostAnHour(t, calc, game.MaxedPlayer(), plan.Money)
	var quickest func(p webfishing.Player, bought int, wallet float64) float64
	quickest = func(p webfishing.Player, bought int, wallet float64) float64 {
		if incomes[bought] == 0 {
			incomes[bought] = mostAnHour(t, calc, p, plan.Money)
		}
		if incomes[bought] >= top {
			return 0
		}
		least := math.Inf(1)
		for i, next := range advice.Purchases {
			if bought&(1<<i) == 0 {
				rest := quickest(buying(p, next.Offer), bought|1<<i, max(0, wallet-next.Cost))
				least = min(least, max(0, next.Cost-wallet)/incomes[bought]+rest)
			}
		}
		return least
	}
	if want := quickest(start, 0, 9000); len(advice.Purchases) != 8 || !advice.Optimal || !near.Within(advice.Hours, want, 1e-9) {
		t.Errorf("%d purchases, and %v hours (optimal: %v), want %v", len(advice.Purchases), advice.Hours, advice.Optimal, want)
	}
}

// hourWith returns a player's hour on a setup, buddies included.
func hourWith(t *testing.T, p webfishing.Player, s webfishing.Setup) hour.Hour {
	t.Helper()
	h, err := hour.New(webfishing.Default().RoughCalculator(), hour.Habits{}).Hour(p, hour.Routine{Usual: s})
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// A leg is how a player earns the price of one purchase.
type leg struct {
	tackle *webfishing.Tackle
	hour   hour.Hour
	price  int
}

// playLegs returns the mean hours of an order. The rod is played cast by cast. The
// buddies hand over whole fish at their mean pace and price, and each takes 1.8 s.
func playLegs(money int, legs []leg) (hours float64) {
	const runs = 200
	angler, dice := webfishing.Default().NewAngler(nil), sim.NewDice(3, 0)
	var cast webfishing.Cast
	for range runs {
		angler.Start(dice)
		wallet := money
		progress := 0.0 // toward the buddies' next fish
		for _, l := range legs {
			for wallet < l.price {
				angler.Cast(l.tackle, &cast)
				wallet += cast.Earned - cast.Spent
				for progress += cast.Seconds / 3600 * l.hour.BuddyFish / (1 - l.hour.Collecting); progress >= 1; progress-- {
					wallet += int(math.Round(l.hour.BuddyMoney / l.hour.BuddyFish))
					angler.Wait(1.8)
				}
			}
			wallet -= l.price
		}
		hours += angler.Now() / 3600 / runs
	}
	return hours
}

func TestUpgradeHoursMatchTheDice(t *testing.T) {
	game := webfishing.Default()
	calc := game.RoughCalculator()
	for _, s := range []plan.Shopper{{Player: game.NewPlayer()}, {Player: game.NewPlayer(), NoBuddies: true}, halfwayShopper()} {
		advice, p := upgradesFor(t, s), s.Player
		var legs []leg
		for _, step := range advice.Order {
			tackle, err := game.Tackle(step.Earn.Setup, p)
			h := hourWith(t, p, step.Earn.Setup)
			want := max(mostAnHour(t, calc, p, plan.Money), h.Money)
			if err != nil || !near.Within(step.Earn.PerHour, want, 1e-3*want) {
				t.Fatalf("before %s: %v an hour (%v), want %v", step.Buy.Name, step.Earn.PerHour, err, want)
			}
			legs, p = append(legs, leg{tackle, h, int(step.Buy.Cost)}), buying(p, step.Buy)
		}
		if !s.NoBuddies && (len(p.Buddies) != 2 || p.BuddyLevel == 0 || p.BuddySpeed == 0) {
			t.Errorf("the order passes over the buddies: it ends with %+v", p)
		}
		hours := playLegs(s.Player.Money, legs)
		t.Logf("%.3f hours, played %.3f", advice.Hours, hours)
		if !near.Within(advice.Hours/hours, 1, 0.05) || advice.Hours > min(advice.CheapestFirstHours, advice.BestPaybackFirstHours) {
			t.Errorf("the plan is over 5%% from the dice, or behind a rule of thumb")
		}
	}
}

func TestABuddyGainsItsYieldAndIsNoPartOfTheTopSetup(t *testing.T) {
	game := webfishing.Default()
	p := game.MaxedPlayer()
	p.Buddies = []string{webfishing.FreshwaterBuddy}
	advice := upgradesFor(t, plan.Shopper{Player: p})
	gain := hourWith(t, game.MaxedPlayer(), advice.Now.Setup).Money - hourWith(t, p, advice.Now.Setup).Money
	if len(advice.Purchases) != 1 || !near.Within(advice.Purchases[0].Gain, gain, 1e-3*gain) || len(advice.Order) != 0 {
		t.Errorf("got %+v, want a gain of %v", advice, gain)
	}
}

func TestUpgradesRefuseWhatTheyCannotPlan(t *testing.T) {
	for name, spoil := range map[string]func(*plan.Shopper){
		"no bait":       func(s *plan.Shopper) { s.Player.Baits = nil },
		"no such level": func(s *plan.Shopper) { s.Player.RodPower = 99 },
		"no such goal":  func(s *plan.Shopper) { s.Goal = "fame" },
		"no such water": func(s *plan.Shopper) { s.Conditions.Waters = []webfishing.Water{"bath"} },
	} {
		s := halfwayShopper()
		spoil(&s)
		if _, err := plan.Upgrades(t.Context(), webfishing.Default(), s); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
