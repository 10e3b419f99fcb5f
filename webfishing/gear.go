package webfishing

import (
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/names"
)

// A Bait sets the odds of each quality and the highest tier that can bite.
type Bait struct {
	ID          string `csv:"id" toml:"id"`
	Name        string `csv:"name" toml:"name"`
	LicenseCost int    `csv:"license_cost" toml:"license_cost"`
	CampTier    int    `csv:"camp_tier" toml:"camp_tier"`
	// FullRefillCost fills an empty tacklebox, whatever its capacity.
	FullRefillCost int     `csv:"full_refill_cost" toml:"full_refill_cost"`
	CatchChance    float64 `csv:"catch_chance" toml:"catch_chance"` // of a bite check, before bonuses
	MaxTier        int     `csv:"max_tier" toml:"max_tier"`

	// The chance that each quality's rung passes.
	RungShining    float64 `csv:"rung_shining" toml:"rung_shining"`
	RungGlistening float64 `csv:"rung_glistening" toml:"rung_glistening"`
	RungOpulent    float64 `csv:"rung_opulent" toml:"rung_opulent"`
	RungRadiant    float64 `csv:"rung_radiant" toml:"rung_radiant"`
	RungAlpha      float64 `csv:"rung_alpha" toml:"rung_alpha"`

	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// A Lure is bought once and worn one at a time.
type Lure struct {
	ID         string  `csv:"id" toml:"id"`
	Name       string  `csv:"name" toml:"name"`
	Alias      string  `csv:"alias" toml:"alias"` // another name that players use
	Cost       int     `csv:"cost" toml:"cost"`
	CampTier   int     `csv:"camp_tier" toml:"camp_tier"`
	BiteMult   float64 `csv:"bite_mult" toml:"bite_mult"`
	Pick       Pick    `csv:"draw_pick" toml:"draw_pick"`
	ForcedPool Table   `csv:"forced_pool" toml:"forced_pool"` // replaces the water's table, unless NoTable

	JunkChance    float64 `csv:"junk_chance" toml:"junk_chance"`
	ChestChance   float64 `csv:"chest_chance" toml:"chest_chance"`
	BaitPerBite   float64 `csv:"mean_bait_per_bite" toml:"mean_bait_per_bite"`
	DoubleChance  float64 `csv:"double_chance" toml:"double_chance"` // of a second, identical item
	ReelSpeedMult float64 `csv:"reel_speed_mult" toml:"reel_speed_mult"`
	DamageMult    float64 `csv:"damage_mult" toml:"damage_mult"`
	ShowerChance  float64 `csv:"shower_chance" toml:"shower_chance"` // that a landing starts a cloud
	Bonus
	// StarShare is the part of a generated base value that one star pays. A
	// lure without stars has 0.
	StarShare float64 `csv:"star_share" toml:"star_share"`

	Effect     string     `csv:"effect" toml:"effect"` // in words
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// BareHook is the id of the lure that every player starts with. A save holds
// it as the empty string.
const BareHook = "bare_hook"

// A Pick is how a lure chooses among the draws of one bite.
type Pick string

// The picks.
const (
	PickLast        Pick = "last"
	PickSmallest    Pick = "smallest"     // in cm; the earliest on a tie
	PickLargest     Pick = "largest"      // in cm; the earliest on a tie
	PickHighestTier Pick = "highest_tier" // the earliest on a tie
	PickLastRare    Pick = "last_rare"    // the first draw if none is rare
)

// A Soda helps for a few minutes after it is drunk.
type Soda struct {
	ID       string  `csv:"id" toml:"id"`
	Name     string  `csv:"name" toml:"name"`
	Cost     int     `csv:"cost" toml:"cost"`
	CampTier int     `csv:"camp_tier" toml:"camp_tier"`
	Seconds  float64 `csv:"duration_s" toml:"duration_s"`
	BiteMult float64 `csv:"bite_mult" toml:"bite_mult"`
	ReelBase float64 `csv:"reel_base" toml:"reel_base"` // Rod Speed's bonus adds to it
	XPMult   float64 `csv:"xp_mult" toml:"xp_mult"`
	Bonus
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// noSoda changes nothing.
func noSoda() Soda {
	return Soda{Name: "No soda", BiteMult: 1, ReelBase: 1, XPMult: 1, Bonus: Bonus{Kind: NoBonus}}
}

// Baits returns every bait, in the shop's order.
func (g *Game) Baits() []Bait { return slices.Clone(g.data.Baits) }

// Lures returns every lure, in the shop's order.
func (g *Game) Lures() []Lure { return slices.Clone(g.data.Lures) }

// Sodas returns every soda that affects fishing.
func (g *Game) Sodas() []Soda { return slices.Clone(g.data.Sodas) }

// Bait finds a bait by its id or name.
func (g *Game) Bait(name string) (Bait, error) {
	if i := slices.IndexFunc(g.data.Baits, func(b Bait) bool { return b.ID == name }); i >= 0 {
		return g.data.Baits[i], nil
	}
	return names.Find("bait", name, g.data.Baits, func(b Bait) []string { return []string{b.ID, b.Name} })
}

// Lure finds a lure by its id or name. The empty name and "none" are the Bare Hook.
func (g *Game) Lure(name string) (Lure, error) {
	if name == "" || strings.EqualFold(name, "none") {
		name = BareHook
	}
	if i := slices.IndexFunc(g.data.Lures, func(l Lure) bool { return l.ID == name }); i >= 0 {
		return g.data.Lures[i], nil
	}
	return names.Find("lure", name, g.data.Lures, func(l Lure) []string { return []string{l.ID, l.Name, l.Alias} })
}

// Soda finds a soda by its id or name. The empty name and "none" give a soda
// with an empty id that changes nothing.
func (g *Game) Soda(name string) (Soda, error) {
	if i := slices.IndexFunc(g.data.Sodas, func(s Soda) bool { return s.ID == name }); i >= 0 {
		return g.data.Sodas[i], nil
	}
	if name == "" {
		return noSoda(), nil
	}
	return names.Find("soda", name, append(g.Sodas(), noSoda()), func(s Soda) []string {
		if s.ID == "" {
			return []string{"none", s.Name}
		}
		return []string{s.ID, s.Name, strings.TrimPrefix(s.Name, "Catcher's ")}
	})
}
