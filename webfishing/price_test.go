package webfishing

import (
	"fmt"
	"math"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

// The table holds the output of the game's own price, prefix and XP scripts.
func TestPricesMatchTheGame(t *testing.T) {
	type row struct {
		ID      string  `csv:"id"`
		Size    float64 `csv:"size_cm"`
		Quality string  `csv:"quality"`
		Price   int     `csv:"price"`
		Prefix  string  `csv:"size_prefix"`
		XP      int     `csv:"xp"`
	}
	g, rows := Default(), readRows[row](t, "prices.csv")
	if len(rows) != 337 {
		t.Errorf("read %d rows, want 337", len(rows))
	}
	for _, want := range rows {
		// A player types the size as shown, which may not be the stored float.
		a := must(g.Appraise(must(g.Species(want.ID)), math.Round(want.Size*100)/100, must(g.Quality(want.Quality))))
		if got := (row{want.ID, a.Size, want.Quality, a.Price, a.Prefix.ID, a.XP}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestPriceBandsIncludeTheirLowerEdge(t *testing.T) {
	g := Default()
	for size, want := range map[float64]int{3.5: 5, 15.4: 9, 17.5: 3, 35: 4, 70: 5, 104.99: 5, 105: 8, 140: 13, 210: 22} {
		if got := must(g.Appraise(must(g.Species("salmon")), size, Normal)).Price; got != want {
			t.Errorf("a Salmon of %v cm sells for %d, want %d", size, got, want)
		}
	}
}

func TestLeastSizeFollowsTheGamesDivision(t *testing.T) {
	for name, want := range map[string]float64{"pupfish": 0.70, "frog": 0.61, "fish_lake_turtle": 2.41, "salmon": 7} {
		near.Check(t, name, must(Default().Species(name)).LeastSize(0.1), want, 1e-12)
	}
}

func TestAppraiseRefusesWhatCannotBe(t *testing.T) {
	g := Default()
	salmon := must(g.Species("salmon"))
	for _, size := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		if _, err := g.Appraise(salmon, size, Normal); err == nil {
			t.Errorf("a size of %v was accepted", size)
		}
	}
	if _, err := g.Appraise(salmon, 70, Alpha+1); err == nil {
		t.Error("a seventh quality was accepted")
	}
	if _, err := g.Appraise(Species{}, 70, Normal); err == nil {
		t.Error("an empty species was accepted")
	}
}

func TestSale(t *testing.T) {
	g := Default()
	whale := must(g.Species("whale"))
	whale.Unobtainable = true
	near.Check(t, "an unobtainable fish", float64(g.Sale(whale, 5000, Alpha)), 4, 0)
	near.Check(t, "a chest", float64(g.Sale(must(g.Species(TreasureChest)), 60, Normal)), 0, 0)
}

func TestBonusMeanIsTheMeanOfItsPay(t *testing.T) {
	const rolls = 20_000
	for _, b := range []Bonus{{FlatDollars, 1, 10}, {ShareOfWorth, 0.01, 0.1}, {ShareOfWorth, 0.1, 0.25}, {ShareOfWorth, 0.5, 0.5}, {NoBonus, 0, 0}} {
		for _, price := range []int{0, 3, 12, 165, 19067} {
			sum := 0
			for i := range rolls {
				sum += b.pay(price, (float64(i)+0.5)/rolls)
			}
			near.Check(t, fmt.Sprint(b, price), b.mean(price), float64(sum)/rolls, 1e-3)
		}
	}
}
