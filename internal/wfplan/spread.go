package wfplan

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
)

// withLuckInEarnings returns the players' hours. Money and XP have so far come at their
// mean rates, so each player's hours are stretched by a log-normal factor for that luck.
func (t *tally) withLuckInEarnings() prob.Sample {
	mean := stat.Mean(t.totals, nil)
	if mean == 0 || t.err != nil {
		return prob.Sample{0}
	}
	if t.meanOnly {
		return prob.Sample{mean}
	}
	players := float64(len(t.totals))
	money := func(c *webfishing.Cast) int { return c.Earned }
	variance := t.ranking/players*t.variancePerHour(t.gear, t.forRank, t.forRank.XP, func(c *webfishing.Cast) int { return c.XP }) +
		t.saving/players*t.variancePerHour(t.gear, t.forMoney, t.forMoney.Money, money)
	var perHour float64
	for i, l := range t.legs {
		if i == 0 || l.Setup != t.legs[i-1].Setup {
			perHour = t.variancePerHour(l.gear, l.fishing, l.Money, money)
		}
		variance += t.legHours[i] / players * perHour
	}
	sigma, dice := math.Sqrt(math.Log1p(variance/(mean*mean))), sim.NewDice(t.Seed, 0)
	hours := make([]float64, t.players)
	for i, rank := range rand.New(dice).Perm(len(hours)) {
		stretch := math.Exp(sigma*math.Sqrt2*math.Erfinv(2*(float64(rank)+0.5)/float64(len(hours))-1) - sigma*sigma/2)
		if hours[i] = stretch * t.totals[i%len(t.totals)]; i < keptCourses {
			t.stretches = append(t.stretches, stretch)
		}
	}
	floats.Scale(mean/stat.Mean(hours, nil), hours)
	slices.Sort(hours)
	return hours
}

// variancePerHour returns how much the time to gain something varies, for each hour
// that it takes at its mean rate. Only the literal dice give that.
func (t *tally) variancePerHour(g *gear, f *fishing, rate float64, gain func(*webfishing.Cast) int) float64 {
	const casts = 2000
	tackle, err := t.game.Tackle(f.Usual, g.player)
	if !t.check(err) || rate <= 0 {
		return 0
	}
	angler, gains := t.game.NewAngler(nil), make([]float64, casts)
	angler.Start(sim.NewDice(t.Seed, 1))
	var cast webfishing.Cast
	for i := range gains {
		angler.Cast(tackle, &cast)
		gains[i] = float64(gain(&cast))
	}
	return f.Bites * stat.Variance(gains, nil) / (rate * rate)
}
