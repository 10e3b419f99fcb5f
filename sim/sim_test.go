package sim

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

// coin takes 20 to 40 s a cast, and wins $10 one time in four: $300 an hour.
type coin struct{ dice *Dice }

func newCoin() Player[float64] { return new(coin) }

func (c *coin) Start(dice *Dice) { c.dice = dice }
func (c *coin) Owed() float64    { return 0 }

func (c *coin) Play(record *float64) Outcome {
	*record = c.dice.Between(20, 40)
	if c.dice.Pass(0.25) {
		return Outcome{Kind: 1, Catches: 1, Seconds: *record, Money: 10, XP: 1}
	}
	return Outcome{Seconds: *record}
}

func playCoin(t *testing.T, trip Trip) (*Summary, []float64) {
	t.Helper()
	var log []float64
	summary, err := Play(t.Context(), trip, 2, newCoin, func(r *float64) error {
		log = append(log, *r)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return summary, log
}

func TestPlayIsTheSameOnAnyCoreCount(t *testing.T) {
	for _, trip := range []Trip{{Seed: 7, Casts: 200_001}, {Seed: 7, Hours: 1234.5}} {
		trip.Workers = 1
		want, wantLog := playCoin(t, trip)
		for _, trip.Workers = range []int{2, 8} {
			if got, log := playCoin(t, trip); !reflect.DeepEqual(got, want) || !slices.Equal(log, wantLog) {
				t.Errorf("%+v differs from one worker", trip)
			}
		}
		trip.Seed++
		if other, _ := playCoin(t, trip); other.Seconds == want.Seconds {
			t.Error("another seed gave the same trip")
		}
	}
}

func TestPlayStopsWhereAsked(t *testing.T) {
	s, log := playCoin(t, Trip{Casts: chunkCasts + 5})
	if s.Casts != chunkCasts+5 || len(log) != chunkCasts+5 || s.Hooked[0]+s.Hooked[1] != s.Casts {
		t.Errorf("played %d casts, logged %d, hooked %v", s.Casts, len(log), s.Hooked)
	}
	s, _ = playCoin(t, Trip{Hours: 2.5})
	if s.Seconds < 9000 || s.Seconds > 9040 || s.HourMoney.Count() != 2 {
		t.Errorf("2.5 hours took %v s and held %d whole hours", s.Seconds, s.HourMoney.Count())
	}
}

func TestIntervalsCover(t *testing.T) {
	const trips = 1000
	covered := 0
	for seed := range uint64(trips) {
		s, _ := playCoin(t, Trip{Seed: seed, Casts: 600})
		if low, high, _ := s.MoneyPerHour().Interval(); low <= 300 && 300 <= high {
			covered++
		}
	}
	if covered < 930 || covered > 970 {
		t.Errorf("%d of %d intervals hold the truth, want about 95%%", covered, trips)
	}
}

func TestPlayCancelsWithWhatItHas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	trip := Trip{Casts: MaxCasts, Progress: func(done, _ int) {
		if done == 3 {
			cancel()
		}
	}}
	s, err := Play(ctx, trip, 2, newCoin, nil)
	if !errors.Is(err, context.Canceled) || s.Casts != 3*chunkCasts {
		t.Errorf("got %d casts and %v", s.Casts, err)
	}
}

func TestPlayReportsAFailedLog(t *testing.T) {
	full := errors.New("disk full")
	if _, err := Play(t.Context(), Trip{Casts: MaxCasts}, 2, newCoin, func(*float64) error { return full }); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}

func TestPlayRefusesBadTrips(t *testing.T) {
	for _, trip := range []Trip{{}, {Casts: -1}, {Casts: MaxCasts + 1}, {Hours: -1}, {Hours: math.NaN()}, {Hours: math.Inf(1)}, {Casts: 1, Hours: 1}} {
		if _, err := Play(t.Context(), trip, 2, newCoin, nil); err == nil {
			t.Errorf("%+v was accepted", trip)
		}
	}
}

func TestMeanMatchesTheTextbook(t *testing.T) {
	var a, b Mean
	for _, v := range []float64{2, 4, 4} {
		a.Add(v)
	}
	for _, v := range []float64{4, 5, 5, 7, 9} {
		b.Add(v)
	}
	a.Merge(b)
	half := 2.364624 * math.Sqrt(32.0/7/8)
	if low, high, _ := a.Estimate().Interval(); !near.Within(low, 5-half, 1e-6) || !near.Within(high, 5+half, 1e-6) {
		t.Errorf("interval %v to %v, want 5 ± %v", low, high, half)
	}
	if got := student95(2_000_000); !near.Within(got, 1.959965, 1e-5) {
		t.Errorf("t for many samples is %v", got)
	}
	if _, _, ok := (Estimate{Samples: 1}).Interval(); ok {
		t.Error("one sample gave an interval")
	}
}

func TestSpreadMatchesSorting(t *testing.T) {
	dice := NewDice(1, 0)
	var spread Spread
	values := make([]float64, 50_000)
	for i := range values {
		values[i] = 20_000 + 15_000*dice.Normal()
		spread.add(values[i])
	}
	slices.Sort(values)
	for _, q := range []float64{0.01, 0.25, 0.5, 0.99, 1} {
		want := values[int(q*float64(len(values)))-1]
		if got := spread.Quantile(q); !near.Within(got/want, 1, 0.0005) {
			t.Errorf("quantile %v is %v, want %v", q, got, want)
		}
	}
	total := 0.0
	bins := spread.Histogram(20)
	for i, bin := range bins {
		from, _ := slices.BinarySearch(values, bin.Low)
		to, _ := slices.BinarySearch(values, bin.High)
		if want := float64(to-from) / float64(len(values)); !near.Within(bin.Share, want, 0.005) || i > 0 && i < len(bins)-1 && bin.High-bin.Low != 5000 {
			t.Errorf("bin %+v, want width 5000 and share %v", bin, want)
		}
		total += bin.Share
	}
	if !near.Within(total, 1, 1e-12) {
		t.Errorf("shares sum to %v", total)
	}
}

func TestJackpotsGetOneBinThatReachesThem(t *testing.T) {
	var spread Spread
	for value := range 95 {
		spread.add(float64(value))
	}
	for range 5 {
		spread.add(2000)
	}
	bins := spread.Histogram(20)
	if first, last := bins[0], bins[len(bins)-1]; first != (Bin{Low: 0, High: 10, Share: 0.1}) || last != (Bin{Low: 170, High: 2010, Share: 0.05}) {
		t.Errorf("got %+v", bins)
	}
}
