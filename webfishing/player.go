package webfishing

import (
	"maps"
	"slices"
)

// A Player is what someone owns and how fast they play. Start from
// [Game.MaxedPlayer], [Game.NewPlayer] or a save.
type Player struct {
	// Upgrade levels, from 0.
	RodPower, RodSpeed, RodChance, RodLuck int
	BuddyLevel, BuddySpeed                 int
	// Tacklebox is a capacity, not a level.
	Tacklebox int

	Baits   []string // ids of the licenses held
	Lures   []string // ids; the Bare Hook is owned whether listed or not
	Buddies []string // ids: FreshwaterBuddy, SaltwaterBuddy

	CampTier int // as shown, from 1
	CampOwed int // what is left to pay for the next tier
	Money    int
	Rank     int
	XP       int // within the rank

	Journal Journal

	// HitsPerSecond is the rate of hits on a yank spot. Zero stands for the
	// game's auto-click option.
	HitsPerSecond float64
	// Delay is the seconds that each cast loses to reactions and shop trips.
	Delay float64
}

// The ids of the fishing buddies.
const (
	FreshwaterBuddy = "fish_trap"
	SaltwaterBuddy  = "fish_trap_ocean"
)

// A Journal holds the qualities caught of each species, by id.
type Journal map[string]QualitySet

// Limits on a [Player], far past what the game or a hand can do.
const (
	MinHitsPerSecond = 0.1
	MaxHitsPerSecond = 1000
	MaxDelay         = 3600
	MaxTacklebox     = 100_000
)

// startingMoney is what a new save holds.
const startingMoney = 25

// NewPlayer returns a player who has just started.
func (g *Game) NewPlayer() Player {
	p := Player{Lures: []string{BareHook}, CampTier: 1, Money: startingMoney, Rank: 1}
	for _, bait := range g.data.Baits {
		if bait.LicenseCost == 0 {
			p.Baits = append(p.Baits, bait.ID)
		}
	}
	if len(g.data.CampTiers) > 1 {
		p.CampOwed = g.data.CampTiers[1].Cost
	}
	return p.With(g.upgrades[Tacklebox][0])
}

// MaxedPlayer returns a player who owns everything at its top level, and has
// no money, no XP and an empty journal.
func (g *Game) MaxedPlayer() Player {
	p := Player{Buddies: []string{FreshwaterBuddy, SaltwaterBuddy}, CampTier: len(g.data.CampTiers), Rank: 1}
	for _, levels := range g.upgrades {
		p = p.With(levels[len(levels)-1])
	}
	for _, bait := range g.data.Baits {
		p.Baits = append(p.Baits, bait.ID)
	}
	for _, lure := range g.data.Lures {
		p.Lures = append(p.Lures, lure.ID)
	}
	return p
}

// HasBait reports whether the player holds the license for a bait id.
func (p Player) HasBait(id string) bool { return slices.Contains(p.Baits, id) }

// HasLure reports whether the player owns a lure id.
func (p Player) HasLure(id string) bool {
	return id == "" || id == BareHook || slices.Contains(p.Lures, id)
}

// CampCost returns what a player still has to pay to reach a camp tier.
func (g *Game) CampCost(p Player, tier int) int {
	cost := 0
	for _, t := range g.data.CampTiers {
		switch {
		case t.Tier <= p.CampTier || t.Tier > tier:
		case t.Tier == p.CampTier+1:
			cost += p.CampOwed
		default:
			cost += t.Cost
		}
	}
	return cost
}

// Clone returns a copy that shares nothing with p.
func (p Player) Clone() Player {
	p.Baits, p.Lures, p.Buddies = slices.Clone(p.Baits), slices.Clone(p.Lures), slices.Clone(p.Buddies)
	p.Journal = maps.Clone(p.Journal)
	return p
}

// CheckPlayer reports a level that the game does not have, or a capacity, hit
// rate or delay outside the limits.
func (g *Game) CheckPlayer(p Player) error {
	for _, id := range [...]UpgradeID{RodPower, RodSpeed, RodChance, RodLuck, BuddyLevel, BuddySpeed} {
		if err := g.checkLevel(id, *p.field(id)); err != nil {
			return err
		}
	}
	var c validator
	c.whole("the tacklebox's capacity", p.Tacklebox, 1, MaxTacklebox)
	c.between("the delay", p.Delay, 0, MaxDelay)
	if p.HitsPerSecond != 0 {
		c.between("hits per second", p.HitsPerSecond, MinHitsPerSecond, MaxHitsPerSecond)
	}
	return c.err
}
