package buying

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/shopping"
)

// randomShop earns the most of several setups, each of which needs a few offers
// and is multiplied by others: purchases both replace and complete each other.
func randomShop(seed uint64, offers int) Shop[int] {
	r := rand.New(rand.NewPCG(seed, 1))
	shop := Shop[int]{Money: float64(r.IntN(3) * r.IntN(300))}
	for i := range offers {
		offer := Offer{ID: strconv.Itoa(i), Cost: math.Round(math.Exp(3 + 5*r.Float64()))}
		if i > 0 && r.IntN(3) == 0 {
			offer.Needs = []int{r.IntN(i)}
		}
		shop.Offers = append(shop.Offers, offer)
	}
	type setup struct {
		needs  Set
		base   float64
		boosts []float64
	}
	setups := make([]setup, offers)
	for i := range setups {
		s := setup{base: 10, boosts: make([]float64, offers)}
		for range min(i, 1+r.IntN(2)) {
			need := r.IntN(offers)
			s.needs, s.base = s.needs.with(only(need)), s.base+r.Float64()*math.Sqrt(shop.Offers[need].Cost)
		}
		for range 3 {
			s.boosts[r.IntN(offers)] = r.Float64()
		}
		setups[i] = s
	}
	shop.Income = func(bought Set) (best shopping.Yield[int]) {
		for i, s := range setups {
			income := s.base
			for offer := range bought.All() {
				income *= 1 + s.boosts[offer]
			}
			if bought.covers(s.needs) && income > best.PerHour {
				best = shopping.Yield[int]{Setup: i, PerHour: income}
			}
		}
		return best
	}
	return shop
}

// everyOrder tries each sequence of purchases, keeping a literal wallet.
func everyOrder(shop Shop[int], bought Set, wallet, top float64) float64 {
	income := shop.Income(bought).PerHour
	if income >= top {
		return 0
	}
	least := math.Inf(1)
	for i, offer := range shop.Offers {
		if bought.Has(i) || slices.ContainsFunc(offer.Needs, func(need int) bool { return !bought.Has(need) }) {
			continue
		}
		wait := max(0, offer.Cost-wallet) / income
		least = min(least, wait+everyOrder(shop, bought.with(only(i)), wallet+wait*income-offer.Cost, top))
	}
	return least
}

func advise(t *testing.T, shop Shop[int]) shopping.Advice[int] {
	t.Helper()
	advice, err := shop.Advise(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestOrderMatchesExhaustiveSearch(t *testing.T) {
	for seed := range uint64(200) {
		shop := randomShop(seed, 2+int(seed%6))
		advice := advise(t, shop)
		want := everyOrder(shop, Set{}, shop.Money, shop.Income(Set{low: 1<<len(shop.Offers) - 1}).PerHour)
		if !near.Within(advice.Hours, want, 1e-8*(1+want)) || !advice.Optimal {
			t.Errorf("shop %d: %v hours (optimal: %v), want %v", seed, advice.Hours, advice.Optimal, want)
		}
	}
}

func TestOrderCanBeFollowedAndBeatsBothRules(t *testing.T) {
	for seed := range uint64(6) {
		shop := randomShop(seed, 24)
		advice := advise(t, shop)
		var bought Set
		wallet, hours := shop.Money, 0.0
		for _, step := range advice.Order {
			wallet += step.Hours*shop.Income(bought).PerHour - step.Buy.Cost
			hours += step.Hours
			offer, _ := strconv.Atoi(step.Buy.ID)
			if wallet < -1e-6 || slices.ContainsFunc(shop.Offers[offer].Needs, func(need int) bool { return !bought.Has(need) }) {
				t.Fatalf("shop %d: cannot buy %s, with %v left", seed, step.Buy.ID, wallet)
			}
			bought = bought.with(only(offer))
		}
		if top := shop.Income(Set{low: 1<<24 - 1}); shop.Income(bought) != top || advice.Top != top {
			t.Errorf("shop %d: ends at %v, want %v", seed, advice.Top, top)
		}
		if !near.Within(hours, advice.Hours, 1e-9) || advice.Hours > min(advice.CheapestFirstHours, advice.BestPaybackFirstHours) {
			t.Errorf("shop %d: the steps take %v hours: %+v", seed, hours, advice)
		}
	}
}

// A search too narrow to prove anything must still come close.
func TestNarrowCorridorIsNearlyOptimal(t *testing.T) {
	const shops = 30
	excess := 0.0
	for seed := range uint64(shops) {
		shop := randomShop(seed, 12)
		shop.Money = 0
		m, _ := shop.open()
		narrow, _, _ := m.improve(t.Context(), slices.Concat(m.follow(m.cheapest), m.follow(m.bestPayback)), 400)
		excess += narrow.hours/advise(t, shop).Hours - 1
	}
	if mean := excess / shops; mean < -1e-9 || mean > 0.005 {
		t.Errorf("%.2f%% over the optimum on average", 100*mean)
	}
}

// additive returns an income of base, plus a gain for each offer bought.
func additive(base float64, gains ...float64) func(Set) shopping.Yield[int] {
	return func(bought Set) shopping.Yield[int] {
		y := shopping.Yield[int]{PerHour: base}
		for offer := range bought.All() {
			y.PerHour += gains[offer]
		}
		return y
	}
}

func campShop() Shop[int] {
	return Shop[int]{
		Offers: []Offer{
			{ID: "camp", Cost: 250},
			{ID: "bait", Cost: 50, Needs: []int{0}},
			{ID: "rod", Level: 1, Cost: 100},
			{ID: "rod", Level: 2, Cost: 400, Needs: []int{2}},
		},
		Income: additive(10, 0, 100, 10, 10),
	}
}

func TestPurchasesCountPrerequisitesAndListOnlyTheNextLevel(t *testing.T) {
	shop := campShop()
	check := func(want ...float64) {
		t.Helper()
		var got []float64
		for _, p := range advise(t, shop).Purchases {
			got = append(got, p.Total, p.Gain, p.PaybackHours)
		}
		if !slices.Equal(got, want) {
			t.Errorf("cost, gain and payback: got %v, want %v", got, want)
		}
	}
	check(300, 100, 3, 100, 10, 10, 250, 0, math.Inf(1))
	// The rod takes 10 hours to earn, which are worth 200 points; it adds 5 an hour.
	shop.Goal = additive(20, 0, 0, 5, 0)
	check(100, 5, 40, 250, 0, math.Inf(1), 300, 0, math.Inf(1))
}

func TestRulesOfThumbByHand(t *testing.T) {
	advice := advise(t, campShop())
	cheapest, payback := 100.0/10+300.0/20+400.0/120, 300.0/10+100.0/110+400.0/120
	if !near.Within(advice.CheapestFirstHours, cheapest, 1e-9) || !near.Within(advice.BestPaybackFirstHours, payback, 1e-9) {
		t.Errorf("got %v and %v hours, want %v and %v", advice.CheapestFirstHours, advice.BestPaybackFirstHours, cheapest, payback)
	}
}

func TestRichPlayerBuysNoSteppingStone(t *testing.T) {
	shop := campShop()
	shop.Money, shop.Aside = 1e6, func(offer int) bool { return offer >= 2 }
	if advice := advise(t, shop); advice.Hours != 0 || len(advice.Order) != 2 {
		t.Errorf("got %+v, want the camp and the bait at once", advice.Order)
	}
}

func TestNoIncomeGivesNoOrder(t *testing.T) {
	shop := campShop()
	shop.Income = additive(0, 0, 100, 10, 10)
	if advice := advise(t, shop); !math.IsInf(advice.Hours, 1) || len(advice.Order) != 0 || advice.Top.PerHour != 120 {
		t.Errorf("got %+v", advice)
	}
}

func TestBadShopsAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*Shop[int]){
		"no income":     func(s *Shop[int]) { s.Income = nil },
		"NaN money":     func(s *Shop[int]) { s.Money = math.NaN() },
		"negative cost": func(s *Shop[int]) { s.Offers[0].Cost = -1 },
		"cycle":         func(s *Shop[int]) { s.Offers[0].Needs = []int{1} },
		"too many":      func(s *Shop[int]) { s.Offers = make([]Offer, MostOffers+1) },
	} {
		shop := campShop()
		spoil(&shop)
		if _, err := shop.Advise(t.Context()); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestCancelledSearchStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := campShop().Advise(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSetSpansBothWords(t *testing.T) {
	set := only(0).with(only(63)).with(only(64)).with(only(127))
	if got := slices.Collect(set.All()); !slices.Equal(got, []int{0, 63, 64, 127}) || set.Has(1) || set.Has(128) || set.Has(-1) {
		t.Errorf("got %v", got)
	}
}
