package webfishing

import (
	"fmt"
	"slices"
)

// An UpgradeID names a line of upgrades by its key in saves.
type UpgradeID string

// The upgrades, each with the meaning of its [Upgrade.Value].
const (
	RodPower   UpgradeID = "rod_power"   // damage a hit
	RodSpeed   UpgradeID = "rod_speed"   // added to the reel's speed factor
	RodChance  UpgradeID = "rod_chance"  // added to the bite check's factor
	RodLuck    UpgradeID = "rod_luck"    // quality of Coin Bags; 0 for no bags
	Tacklebox  UpgradeID = "max_bait"    // capacity
	BuddyLevel UpgradeID = "buddy_level" // quality rungs that a buddy rolls
	BuddySpeed UpgradeID = "buddy_speed" // steps that a buddy takes a fish
)

// UpgradeIDs returns every line of upgrades.
func UpgradeIDs() []UpgradeID {
	return []UpgradeID{RodPower, RodSpeed, RodChance, RodLuck, Tacklebox, BuddyLevel, BuddySpeed}
}

// An Upgrade is one level of one line. Levels are bought in order.
type Upgrade struct {
	ID         UpgradeID  `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Level      int        `csv:"level" toml:"level"`
	Cost       int        `csv:"cost" toml:"cost"` // of the step up to this level
	Value      float64    `csv:"value" toml:"value"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// A CampTier opens more of the shop's stock once it is paid off.
type CampTier struct {
	Tier        int        `csv:"camp_tier" toml:"camp_tier"` // as shown, from 1
	Cost        int        `csv:"cost" toml:"cost"`
	PaymentStep int        `csv:"payment_step" toml:"payment_step"`
	Confidence  Confidence `csv:"confidence" toml:"confidence"`
}

// Upgrades returns the levels of one line, indexed by level.
func (g *Game) Upgrades(id UpgradeID) []Upgrade { return slices.Clone(g.upgrades[id]) }

// CampTiers returns the camp tiers, the first tier first.
func (g *Game) CampTiers() []CampTier { return slices.Clone(g.data.CampTiers) }

// Level returns a player's level in a line of upgrades. For the tacklebox it
// is the highest level that holds no more than theirs.
func (g *Game) Level(p Player, id UpgradeID) int {
	if id != Tacklebox {
		return *p.field(id)
	}
	level := 0
	for _, u := range g.upgrades[id] {
		if int(u.Value) <= p.Tacklebox {
			level = u.Level
		}
	}
	return level
}

// With returns the player at the upgrade's level. It spends no money, and the
// result shares p's lists and journal.
func (p Player) With(u Upgrade) Player {
	*p.field(u.ID) = u.Level
	if u.ID == Tacklebox {
		p.Tacklebox = int(u.Value)
	}
	return p
}

func (p *Player) field(id UpgradeID) *int {
	switch id {
	case RodPower:
		return &p.RodPower
	case RodSpeed:
		return &p.RodSpeed
	case RodChance:
		return &p.RodChance
	case RodLuck:
		return &p.RodLuck
	case Tacklebox:
		return &p.Tacklebox
	case BuddyLevel:
		return &p.BuddyLevel
	case BuddySpeed:
		return &p.BuddySpeed
	}
	return new(int)
}

func (g *Game) checkLevel(id UpgradeID, level int) error {
	if levels := g.upgrades[id]; level < 0 || level >= len(levels) {
		return fmt.Errorf("there is no %s level %d: choose 0 to %d", levels[0].Name, level, len(levels)-1)
	}
	return nil
}
