package webfishing

import (
	"math"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

// play fights the hooked item and, if it is landed, pays for it.
func (a *Angler) play(t *Tackle, c *Cast) {
	g, timing, lure := a.game, &a.rules.Timing, &t.rig.Lure
	s := &g.data.Species[c.Species]
	ratio, band := c.Size/s.AverageSize, -1
	// Same result as Rig.Fight. It is inlined because this is the simulator's hot loop.
	reel := &a.rules.Reel
	fight := t.rig.reelStats().fightWith(reel, reel.knotAt(g.difficulty(s.Difficulty, ratio, c.Quality)))
	for i := range g.data.SizeBands {
		band += cpu.Bit(ratio >= g.data.SizeBands[i].From)
	}
	c.Price = g.priceInBand(s.BaseValue, band, c.Quality)

	seconds, won := fight.roll(a.dice)
	if lure.StarShare > 0 {
		c.Earned += a.stars(seconds) * g.starPay(*lure, *s, c.Quality)
	}
	a.now += timing.Alert + timing.Countdown + seconds
	if !won {
		a.now += timing.LossOutro + timing.Retract
		return
	}
	a.now += timing.WinOutro + timing.Retract
	a.land(t, s, ratio, c)
	a.now += timing.Dialogue + timing.Rearm
}

// roll plays the fight with steady hits, until it is won or the chaser passes
// the marker.
func (f *Fight) roll(dice *sim.Dice) (seconds float64, won bool) {
	rules := f.rules
	spots := f.MinSpots + dice.Below(f.MaxSpots-f.MinSpots+1)
	spread, hitsPerRoll := rules.SpotSpread/spots, f.HealthBasis/(float64(spots)*f.Damage)
	// The seconds that the marker and the chaser take for one unit of the bar.
	pace, chasePace := 1/(framesPerSecond*f.Speed), 1/(framesPerSecond*f.ChaseSpeed)
	hitSeconds := 1 / f.HitsPerSecond

	stopped, spot := 0.0, 0
	for left := spots; left >= 0; left-- {
		x, hits := rules.Goal, 0.0
		if left > 0 {
			spot = min(rules.LastSpot, spot+rules.SpotGap+dice.Below(spread))
			x, hits = float64(spot), math.Ceil(dice.Between(rules.MinHealthRoll, rules.MaxHealthRoll)*hitsPerRoll)
		}
		arrives, chaserArrives := x*pace+stopped, (x+rules.HeadStart)*chasePace
		if arrives > chaserArrives { // a slow marker is run down between two stops
			caughtAt := (rules.HeadStart*chasePace - stopped) / (pace - chasePace)
			return caughtAt*pace + stopped, false
		}
		if arrives+hits*hitSeconds > chaserArrives {
			return chaserArrives, false
		}
		stopped += hits * hitSeconds
	}
	return rules.Goal*pace + stopped, true
}

// stars counts the Challenge Lure's stars that show during a fight.
func (a *Angler) stars(seconds float64) int {
	rules, shown := &a.rules.Stars, 0
	frame := rules.FirstMin + a.dice.Below(rules.FirstMax-rules.FirstMin+1)
	for ; float64(frame) <= seconds*framesPerSecond; shown++ {
		frame += rules.GapMin + a.dice.Below(rules.GapMax-rules.GapMin+1)
	}
	return shown
}

// land gives the item and all that comes with it.
func (a *Angler) land(t *Tackle, s *Species, ratio float64, c *Cast) {
	g, rules, dice, rig := a.game, &a.rules.Catch, a.dice, &t.rig
	c.Landed = 1 + cpu.Bit(dice.Pass(rig.Lure.DoubleChance))
	c.XP = c.Landed * int(math.Ceil(g.unroundedXP(s.XP, ratio, c.Quality, rig.Soda.XPMult)))
	sale := c.Price * cpu.Bit(s.Sellable)
	if s.Unobtainable {
		sale = g.Sale(*s, c.Size, c.Quality)
	}
	c.Earned += c.Landed * sale

	if rig.BagQuality != Normal && dice.Pass(rules.CoinBagChance) {
		bag := &g.data.Species[t.coinBag]
		cm := rules.CoinBagMinCM + dice.Below(rules.CoinBagMaxCM-rules.CoinBagMinCM+1)
		c.Earned += g.Sale(*bag, float64(cm), rig.BagQuality)
	}
	for _, bonus := range [...]*Bonus{&rig.Lure.Bonus, &rig.Soda.Bonus} {
		if bonus.Kind != NoBonus {
			c.Earned += bonus.pay(c.Price, dice.Float())
		}
	}
	if dice.Pass(rig.Lure.ShowerChance) && a.now >= a.showerUntil {
		a.Wait(0)
		a.showerUntil = a.now + rules.ShowerSeconds
		if a.lobby != nil {
			a.lobby.showerUntil = a.showerUntil
		}
	}
}
