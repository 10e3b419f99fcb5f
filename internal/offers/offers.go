// Package offers lists what a WEBFISHING player can buy to fish better: camp
// tiers, baits, lures, upgrades and buddies. Every plan shops from it, and
// finds the best setup after each purchase with a [Search].
package offers

import (
	"fmt"
	"slices"

	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/webfishing"
)

// CampTierID is the id of every camp tier's offer.
const CampTierID = "camp_tier"

// A Kind says what an offer is.
type Kind string

// The kinds of offer.
const (
	Camp  Kind = "camp"
	Bait  Kind = "bait"
	Lure  Kind = "lure"
	Rod   Kind = "rod"   // a level of the rod or the tacklebox
	Buddy Kind = "buddy" // a buddy, or a level of theirs
)

// An Offer is one purchase. Its Cost is what this player has left to pay.
type Offer struct {
	buying.Offer
	Kind Kind
	// Upgrade is the level that it buys, or nil.
	Upgrade *webfishing.Upgrade
}

// A List is all that a player has yet to buy. Offers are named by their place in
// it, and each comes after those that it needs.
type List struct {
	Offers []Offer

	game *webfishing.Game
}

// For returns what a player lacks.
func For(game *webfishing.Game, p webfishing.Player) *List {
	l := &List{game: game}
	add := func(kind Kind, id, name string, cost, campTier int) *Offer {
		l.Offers = append(l.Offers, Offer{Offer: buying.Offer{ID: id, Name: name, Cost: float64(cost), Needs: l.Find(CampTierID, campTier)}, Kind: kind})
		return &l.Offers[len(l.Offers)-1]
	}
	addLevels := func(kind Kind, ids ...webfishing.UpgradeID) {
		for _, id := range ids {
			for _, level := range game.Upgrades(id)[game.Level(p, id)+1:] {
				name := fmt.Sprintf("%s %d", level.Name, level.Level)
				if id == webfishing.Tacklebox {
					name = fmt.Sprintf("%s for %g", level.Name, level.Value)
				}
				below := l.Find(string(id), level.Level-1)
				o := add(kind, string(id), name, level.Cost, 0)
				o.Level, o.Needs, o.Upgrade = level.Level, below, &level
			}
		}
	}
	for tier := max(1, p.CampTier) + 1; tier <= len(game.CampTiers()); tier++ {
		add(Camp, CampTierID, fmt.Sprint("Camp tier ", tier), game.CampCost(p, tier)-game.CampCost(p, tier-1), tier-1).Level = tier
	}
	for _, bait := range game.Baits() {
		if !p.HasBait(bait.ID) {
			add(Bait, bait.ID, bait.Name, bait.LicenseCost, bait.CampTier).Slot = string(Bait)
		}
	}
	for _, lure := range game.Lures() {
		if !p.HasLure(lure.ID) {
			add(Lure, lure.ID, lure.Name, lure.Cost, lure.CampTier).Slot = string(Lure)
		}
	}
	addLevels(Rod, webfishing.RodPower, webfishing.RodSpeed, webfishing.RodChance, webfishing.RodLuck, webfishing.Tacklebox)
	for _, buddy := range game.Buddies() {
		if !slices.Contains(p.Buddies, buddy.ID) {
			add(Buddy, buddy.ID, buddy.Name, buddy.Cost, buddy.CampTier)
		}
	}
	addLevels(Buddy, webfishing.BuddyLevel, webfishing.BuddySpeed)
	return l
}

// Find returns the one offer with an id and a level, which is 0 for what has no
// levels. It returns none if the player already had that.
func (l *List) Find(id string, level int) []int {
	if i := slices.IndexFunc(l.Offers, func(o Offer) bool { return o.ID == id && o.Level == level }); i >= 0 {
		return []int{i}
	}
	return nil
}

// Needs returns the offers to buy before a setup can be used, without the offers
// that those need in turn.
func (l *List) Needs(s webfishing.Setup) []int {
	soda, _ := l.game.Soda(s.Soda) // an unknown one needs nothing
	return slices.Concat(l.Find(s.Bait, 0), l.Find(s.Lure, 0), l.Find(CampTierID, soda.CampTier))
}

// Owns reports whether a player has an offer by now.
func (l *List) Owns(p webfishing.Player, offer int) bool {
	o := &l.Offers[offer]
	switch {
	case o.Upgrade != nil:
		return l.game.Level(p, o.Upgrade.ID) >= o.Level
	case o.Kind == Camp:
		return p.CampTier >= o.Level
	case o.Kind == Bait:
		return p.HasBait(o.ID)
	case o.Kind == Lure:
		return p.HasLure(o.ID)
	}
	return slices.Contains(p.Buddies, o.ID)
}

// Missing returns those of some offers, and of all that they need, that a player
// does not own, in an order in which they can be bought.
func (l *List) Missing(p webfishing.Player, offers ...int) (missing []int) {
	for _, offer := range offers {
		if !l.Owns(p, offer) {
			missing = append(append(missing, offer), l.Missing(p, l.Offers[offer].Needs...)...)
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing)
}

// Cost returns the price of some offers together.
func (l *List) Cost(offers []int) (cost float64) {
	for _, offer := range offers {
		cost += l.Offers[offer].Cost
	}
	return cost
}

// Buy returns the player with some offers, given in order. It spends no money,
// and leaves p as it was.
func (l *List) Buy(p webfishing.Player, offers ...int) webfishing.Player {
	for _, offer := range offers {
		switch o := &l.Offers[offer]; {
		case o.Upgrade != nil:
			p = p.With(*o.Upgrade)
		case o.Kind == Camp:
			p.CampTier, p.CampOwed = o.Level, int(l.Cost(l.Find(CampTierID, o.Level+1)))
		case o.Kind == Bait:
			p.Baits = append(slices.Clip(p.Baits), o.ID)
		case o.Kind == Lure:
			p.Lures = append(slices.Clip(p.Lures), o.ID)
		default:
			p.Buddies = append(slices.Clip(p.Buddies), o.ID)
		}
	}
	return p
}
