package webfishing

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/names"
)

// A Water is a place to fish.
type Water string

// The waters.
const (
	Lake   Water = "lake"   // and all other fresh water
	Ocean  Water = "ocean"  // any water that is not fresh
	Void   Water = "void"   // reached through a portal
	Meteor Water = "meteor" // gives one bite, then is gone
)

// Waters returns every water.
func Waters() []Water { return []Water{Lake, Ocean, Void, Meteor} }

// FindWater finds a water by its name, in any case.
func FindWater(name string) (Water, error) {
	if slices.Contains(Waters(), Water(name)) {
		return Water(name), nil
	}
	return names.Find("water", name, Waters(), func(w Water) []string { return []string{string(w)} })
}

// A Setup is where and with what a player fishes. Gear is given by id or name.
// Only Bait is required: the rest default to a dry lake, the Bare Hook and no
// soda.
type Setup struct {
	Water  Water
	Bait   string
	Lure   string
	Soda   string
	Rain   bool // the player stands in rain
	Ripple bool // every cast lands in a ripple
}

// A Rig is a setup in a player's hands, with everything looked up. It has the
// rules of one cast: the bite check and the fight. Get one from [Game.Rig].
type Rig struct {
	Water        Water
	Bait         Bait
	Lure         Lure
	Soda         Soda // with an empty id, and no effect, if there is none
	Rain, Ripple bool

	Damage        float64 // of one hit on a yank spot
	ReelFactor    float64 // multiplies the marker's speed
	HitsPerSecond float64
	BiteBonus     float64 // from Rod Chance
	BagQuality    Quality // of Coin Bags; Normal means that none come
	Tacklebox     int
	Delay         float64

	rules *Rules
}

// Rig looks up and checks a setup and a player. It does not ask whether the
// player owns the gear.
func (g *Game) Rig(s Setup, p Player) (Rig, error) {
	r, err := g.lookUp(s)
	if err = cmp.Or(err, g.CheckPlayer(p)); err != nil {
		return Rig{}, err
	}
	g.applyPlayer(&r, &p)
	return r, nil
}

// applyPlayer fills in the part of a rig that depends on the player.
func (g *Game) applyPlayer(r *Rig, p *Player) {
	r.Damage = math.Ceil(g.upgrades[RodPower][p.RodPower].Value * r.Lure.DamageMult)
	r.ReelFactor = (r.Soda.ReelBase + g.upgrades[RodSpeed][p.RodSpeed].Value) * r.Lure.ReelSpeedMult
	r.HitsPerSecond = cmp.Or(p.HitsPerSecond, 1/r.rules.Reel.AutoClickSeconds)
	r.BiteBonus = g.upgrades[RodChance][p.RodChance].Value
	r.BagQuality = Quality(g.upgrades[RodLuck][p.RodLuck].Value)
	r.Tacklebox, r.Delay = p.Tacklebox, p.Delay
}

// lookUp fills in the part of a rig that does not depend on the player.
func (g *Game) lookUp(s Setup) (Rig, error) {
	if s.Bait == "" {
		return Rig{}, errors.New("nothing bites without bait: choose one")
	}
	water, waterErr := FindWater(string(cmp.Or(s.Water, Lake)))
	bait, baitErr := g.Bait(s.Bait)
	lure, lureErr := g.Lure(s.Lure)
	soda, sodaErr := g.Soda(s.Soda)
	if err := cmp.Or(waterErr, baitErr, lureErr, sodaErr); err != nil {
		return Rig{}, err
	}
	if water == Meteor && s.Ripple {
		return Rig{}, errors.New("a cast lands in a ripple or at a meteor, never both: drop one of them")
	}
	return Rig{Water: water, Bait: bait, Lure: lure, Soda: soda, Rain: s.Rain, Ripple: s.Ripple, rules: &g.data.Rules}, nil
}

// Setup returns the rig's setup, with its gear given by id.
func (r *Rig) Setup() Setup {
	return Setup{Water: r.Water, Bait: r.Bait.ID, Lure: r.Lure.ID, Soda: r.Soda.ID, Rain: r.Rain, Ripple: r.Ripple}
}

// BaitCost returns the mean cost of the bait that one bite uses.
func (r *Rig) BaitCost() float64 {
	return r.Lure.BaitPerBite * float64(r.Bait.FullRefillCost) / float64(r.Tacklebox)
}
