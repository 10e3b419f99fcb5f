package plan

import (
	"fmt"
	"slices"

	"github.com/creel-calc/creel/internal/buying"
	"github.com/creel-calc/creel/webfishing"
)

// CampTierID is the id of a camp tier, as an offer or as an [UnlockStep].
const CampTierID = "camp_tier"

// A stock is all that a player has yet to buy, as offers.
type stock struct {
	game   *webfishing.Game
	player webfishing.Player
	offers []buying.Offer

	// The offer of each thing that is not owned.
	tiers                 map[int]int
	baits, lures, buddies map[string]int
	// upgrades holds, by offer, the level that it buys, or nil.
	upgrades []*webfishing.Upgrade
	// forBuddies holds the offers that do nothing for the player's own rod.
	forBuddies []int
}

func newStock(game *webfishing.Game, p webfishing.Player, buddies bool) *stock {
	s := &stock{game: game, player: p, tiers: map[int]int{}, baits: map[string]int{}, lures: map[string]int{}, buddies: map[string]int{}}
	for _, t := range game.CampTiers() {
		if t.Tier > max(1, p.CampTier) {
			s.tiers[t.Tier] = s.add(buying.Offer{
				ID: CampTierID, Name: fmt.Sprintf("Camp tier %d", t.Tier), Level: t.Tier,
				Cost: float64(game.CampCost(p, t.Tier) - game.CampCost(p, t.Tier-1)), Needs: s.tier(t.Tier - 1),
			})
		}
	}
	for _, bait := range game.Baits() {
		if !p.HasBait(bait.ID) {
			s.baits[bait.ID] = s.add(buying.Offer{ID: bait.ID, Name: bait.Name, Cost: float64(bait.LicenseCost), Needs: s.tier(bait.CampTier), Slot: "bait"})
		}
	}
	for _, lure := range game.Lures() {
		if !p.HasLure(lure.ID) {
			s.lures[lure.ID] = s.add(buying.Offer{ID: lure.ID, Name: lure.Name, Cost: float64(lure.Cost), Needs: s.tier(lure.CampTier), Slot: "lure"})
		}
	}
	s.addLevels(webfishing.RodPower, webfishing.RodSpeed, webfishing.RodChance, webfishing.RodLuck, webfishing.Tacklebox)
	if buddies {
		s.addBuddies()
	}
	return s
}

func (s *stock) add(offer buying.Offer) int {
	s.offers, s.upgrades = append(s.offers, offer), append(s.upgrades, nil)
	return len(s.offers) - 1
}

// tier returns the offer to buy to be at a camp tier, if there is one.
func (s *stock) tier(tier int) []int { return offerFor(s.tiers, tier) }

func offerFor[K comparable](offers map[K]int, key K) []int {
	if offer, onOffer := offers[key]; onOffer {
		return []int{offer}
	}
	return nil
}

func (s *stock) addLevels(ids ...webfishing.UpgradeID) {
	for _, id := range ids {
		var below []int
		for _, level := range s.game.Upgrades(id)[s.game.Level(s.player, id)+1:] {
			name := fmt.Sprintf("%s %d", level.Name, level.Level)
			if id == webfishing.Tacklebox {
				name = fmt.Sprintf("%s for %g", level.Name, level.Value)
			}
			offer := s.add(buying.Offer{ID: string(id), Name: name, Level: level.Level, Cost: float64(level.Cost), Needs: below})
			s.upgrades[offer], below = &level, []int{offer}
		}
	}
}

func (s *stock) addBuddies() {
	first := len(s.offers)
	for _, buddy := range s.game.Buddies() {
		if !slices.Contains(s.player.Buddies, buddy.ID) {
			s.buddies[buddy.ID] = s.add(buying.Offer{ID: buddy.ID, Name: buddy.Name, Cost: float64(buddy.Cost), Needs: s.tier(buddy.CampTier)})
		}
	}
	s.addLevels(webfishing.BuddyLevel, webfishing.BuddySpeed)
	for offer := first; offer < len(s.offers); offer++ {
		s.forBuddies = append(s.forBuddies, offer)
	}
}

// upgraded returns the player at the levels that a set buys.
func (s *stock) upgraded(bought buying.Set) webfishing.Player {
	p := s.player
	for offer := range bought.All() {
		if level := s.upgrades[offer]; level != nil {
			p = p.With(*level)
		}
	}
	return p
}

// needs returns the offers to buy before a setup can be used.
func (s *stock) needs(setup webfishing.Setup) []int {
	soda, _ := s.game.Soda(setup.Soda) // one of the game's own
	return slices.Concat(offerFor(s.baits, setup.Bait), offerFor(s.lures, setup.Lure), s.tier(soda.CampTier))
}

func hasAll(bought buying.Set, offers []int) bool {
	for _, offer := range offers {
		if !bought.Has(offer) {
			return false
		}
	}
	return true
}
