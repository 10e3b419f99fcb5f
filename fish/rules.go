package fish

import "slices"

// The ids of the rule sets.
const (
	Documented = "documented"
	Appraiser  = "appraiser"
	Datamine   = "datamine"
)

// A RuleSet holds the constants in which the sources differ.
type RuleSet struct {
	// Big Catch counts up to MaxBigCatch, if that is set, and is divided by
	// BigCatchScale. The result shifts the roll on a sine curve or, with
	// PowerCurve, sets the k of roll^k: one full scale takes PowerGain off a k
	// of 1, and one full scale below zero adds PowerLoss.
	BigCatchScale float64  `toml:"big_catch_scale"`
	MaxBigCatch   *float64 `toml:"max_big_catch"`
	PowerCurve    bool     `toml:"power_curve"`
	PowerGain     float64  `toml:"power_gain"`
	PowerLoss     float64  `toml:"power_loss"`
	// RodSqueezes fits the whole curve under the rod's limit. Otherwise the
	// limit cuts the curve off.
	RodSqueezes bool `toml:"rod_squeezes"`

	// A Huge fish is rolled on the species' range times HugeStretch, if that is
	// set; or else evenly from HugeLow to HugeHigh times its top weight, if
	// those are. With neither, its weight is unknown.
	HugeStretch float64 `toml:"huge_stretch"`
	HugeLow     float64 `toml:"huge_low"`
	HugeHigh    float64 `toml:"huge_high"`
	HugePrice   float64 `toml:"huge_price"`
	// TinyWeight is a Tiny's weight, as a share of the species' lowest.
	TinyWeight float64 `toml:"tiny_weight"`
	// ExtendsPrice continues the price line outside the species' weights.
	ExtendsPrice bool `toml:"extends_price"`
	// SolverExtendsPrice continues it only when solving backwards from sales.
	SolverExtendsPrice bool `toml:"solver_extends_price"`
	// RoundsUp rounds a price up before and after its multipliers. Otherwise it
	// is rounded once, to the nearest coin.
	RoundsUp bool `toml:"rounds_up"`

	// LowestLuck is the least that the luck multiplier can be.
	LowestLuck float64 `toml:"lowest_luck"`
	// BuffsCancelBadLuck makes negative luck count as 0 under a buff or pool.
	BuffsCancelBadLuck bool `toml:"buffs_cancel_bad_luck"`

	// WaitSeconds is the mean wait for a bite at no attraction. With
	// NegativeAttraction, attraction below 0 lengthens it.
	WaitSeconds        float64 `toml:"wait_seconds"`
	NegativeAttraction bool    `toml:"negative_attraction"`
	CastSeconds        float64 `toml:"cast_seconds"`

	Rarities []Rarity `toml:"rarities"`
	Scrap    []Prize  `toml:"scrap"`
}

func documentedRules() RuleSet {
	return RuleSet{
		BigCatchScale: 300,
		HugeStretch:   4, HugePrice: 2, ExtendsPrice: true,
		LowestLuck:  0.01,
		WaitSeconds: 14, CastSeconds: 1.5,
	}
}

func appraiserRules() RuleSet {
	return RuleSet{
		BigCatchScale: 300, MaxBigCatch: new(100.0),
		HugePrice: 1.5, SolverExtendsPrice: true,
		LowestLuck:  0.1,
		WaitSeconds: 14, CastSeconds: 1.5,
	}
}

func datamineRules() RuleSet {
	return RuleSet{
		BigCatchScale: 100, PowerCurve: true, PowerGain: 0.8, PowerLoss: 4, RodSqueezes: true,
		HugeLow: 2.4, HugeHigh: 3.6, HugePrice: 1.5, TinyWeight: 0.1, RoundsUp: true,
		LowestLuck: 0.1, BuffsCancelBadLuck: true,
		WaitSeconds: 15, NegativeAttraction: true, CastSeconds: 1.5,
	}
}

func (s RuleSet) clone() RuleSet {
	detach(&s.MaxBigCatch)
	s.Rarities, s.Scrap = cloneAll(s.Rarities), slices.Clone(s.Scrap)
	return s
}

// Rules is one rule set of a [Game], with the list of species that it uses.
type Rules struct {
	id      string
	set     *RuleSet
	species []Species
	world   *World
}

// ID returns [Documented], [Appraiser] or [Datamine].
func (r *Rules) ID() string { return r.id }

// Constants returns the figures behind the rules, with the rarities and scrap prizes.
func (r *Rules) Constants() RuleSet { return r.set.clone() }

// AllSpecies lists the species that the rule set knows.
func (r *Rules) AllSpecies() []Species { return cloneAll(r.species) }

// Species finds a species by id or name.
func (r *Rules) Species(name string) (Species, error) {
	s, err := find("fish", name, r.species)
	return s.clone(), err
}

// Rarity finds a rarity by id or name.
func (r *Rules) Rarity(name string) (Rarity, error) {
	rarity, err := find("rarity", name, r.set.Rarities)
	return rarity.clone(), err
}
