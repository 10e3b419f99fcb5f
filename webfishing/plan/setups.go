package plan

import "github.com/creel-calc/creel/webfishing"

// Conditions say where a plan may fish. The zero value allows what can be kept
// up for hours: the lake, the ocean and the Void, dry and out of ripples. The
// Void needs a portal, but nothing makes a player leave it.
type Conditions struct {
	Waters []webfishing.Water // nil for the lake, the ocean and the Void
	Rain   bool               // the player always stands in rain
	Ripple bool               // every cast lands in a ripple, except at a meteor
	// Bait, Lure and Soda, if not nil, fix that part of the setup to an id, whether
	// or not the player owns it.
	Bait, Lure, Soda *string
}

// Setups returns every setup that a player can use: each water, with each bait
// and lure that they own, without a soda and with each one on sale.
func Setups(game *webfishing.Game, p webfishing.Player, c Conditions) []webfishing.Setup {
	waters := c.Waters
	if waters == nil {
		waters = []webfishing.Water{webfishing.Lake, webfishing.Ocean, webfishing.Void}
	}
	baits := usable(c.Bait, nil, game.Baits(), func(b webfishing.Bait) (string, bool) { return b.ID, p.HasBait(b.ID) })
	lures := usable(c.Lure, nil, game.Lures(), func(l webfishing.Lure) (string, bool) { return l.ID, p.HasLure(l.ID) })
	sodas := usable(c.Soda, []string{""}, game.Sodas(), func(s webfishing.Soda) (string, bool) { return s.ID, s.CampTier <= max(1, p.CampTier) })
	var setups []webfishing.Setup
	for _, water := range waters {
		ripple := c.Ripple && water != webfishing.Meteor
		for _, bait := range baits {
			for _, lure := range lures {
				for _, soda := range sodas {
					setups = append(setups, webfishing.Setup{Water: water, Bait: bait, Lure: lure, Soda: soda, Rain: c.Rain, Ripple: ripple})
				}
			}
		}
	}
	return setups
}

// usable returns the fixed id if there is one, and otherwise appends the ids of
// the gear that the player has.
func usable[T any](fixed *string, ids []string, all []T, has func(T) (id string, ok bool)) []string {
	if fixed != nil {
		return []string{*fixed}
	}
	for _, gear := range all {
		if id, ok := has(gear); ok {
			ids = append(ids, id)
		}
	}
	return ids
}
