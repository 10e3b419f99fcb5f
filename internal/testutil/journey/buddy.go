package journey

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
)

// tend collects the fish that some buddies hold, and sets each going again.
func (p *player) tend(buddies []string) {
	for _, id := range buddies {
		ready, placed := p.buddyReady[id]
		if placed && ready > p.angler.Now() {
			continue
		}
		if placed {
			timing := p.game.Rules().Timing
			p.angler.Wait(timing.Dialogue + timing.Rearm)
			p.collect(id)
		}
		p.buddyReady[id] = p.angler.Now() + BuddySeconds(p.game, p.buddyRules, &p.save.Player, p.dice)
	}
}

// BuddySeconds rolls the steps of a player's buddy, once a second, until it has a fish.
func BuddySeconds(game *webfishing.Game, rules webfishing.BuddyRules, p *webfishing.Player, dice *sim.Dice) (seconds float64) {
	steps := int(game.Upgrades(webfishing.BuddySpeed)[p.BuddySpeed].Value)
	for misses := 0; steps > 0; seconds++ {
		if dice.Pass(rules.StepChance + rules.MissBonus*float64(misses)) {
			steps, misses = steps-1, 0
		} else {
			misses++
		}
	}
	return seconds
}

func (p *player) collect(id string) {
	buddy := p.buddies[slices.IndexFunc(p.buddies, func(b webfishing.Buddy) bool { return b.ID == id })]
	var caught *webfishing.Species
	weight := 0.0
	for i := range p.species {
		if s := &p.species[i]; s.Table == buddy.Table {
			if weight += s.LootWeight; p.dice.Pass(s.LootWeight / weight) {
				caught = s
			}
		}
	}
	quality := webfishing.Normal
	if level := p.save.Player.BuddyLevel; level > 0 {
		bait, _ := p.game.Bait(p.buddyRules.Ladders[level-1])
		for _, rung := range p.game.Ladder(bait, false)[webfishing.Shining:] {
			if p.dice.Pass(rung) {
				quality++
			}
		}
	}
	roll := p.game.Rules().Size
	size := max(0.01, math.Abs(caught.AverageSize*(roll.Mean+roll.Deviation*p.dice.Normal())))
	p.gain(p.game.Sale(*caught, size, quality), 0)
	p.land(caught, size, quality, false)
}
