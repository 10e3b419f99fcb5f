package plan

import "github.com/creel-calc/creel/webfishing"

// Conditions say where a plan may fish. The zero value allows what can be kept
// up for hours: the lake, the ocean and the Void, dry and out of ripples. The
// Void needs a portal, but nothing makes a player leave it.
type Conditions struct {
	Waters []webfishing.Water // nil for the lake, the ocean and the Void
	Rain   bool               // the player always stands in rain
	Ripple bool               // every cast lands in a ripple, except at a meteor
}

// Setups returns every setup that a player can use: each water, with each bait
// and lure that they own, without a soda and with each one on sale.
func Setups(game *webfishing.Game, p webfishing.Player, c Conditions) []webfishing.Setup {
	waters := c.Waters
	if waters == nil {
		waters = []webfishing.Water{webfishing.Lake, webfishing.Ocean, webfishing.Void}
	}
	sodas := []string{""}
	for _, soda := range game.Sodas() {
		if soda.CampTier <= max(1, p.CampTier) {
			sodas = append(sodas, soda.ID)
		}
	}
	var setups []webfishing.Setup
	baits, lures := game.Baits(), game.Lures()
	for _, water := range waters {
		ripple := c.Ripple && water != webfishing.Meteor
		for _, bait := range baits {
			for _, lure := range lures {
				if !p.HasBait(bait.ID) || !p.HasLure(lure.ID) {
					continue
				}
				for _, soda := range sodas {
					setups = append(setups, webfishing.Setup{Water: water, Bait: bait.ID, Lure: lure.ID, Soda: soda, Rain: c.Rain, Ripple: ripple})
				}
			}
		}
	}
	return setups
}
