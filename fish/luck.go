package fish

import (
	"cmp"
	"math"
	"slices"
)

// A Rarity is a tier of fish under one rule set.
type Rarity struct {
	ID   string `csv:"id" toml:"id"`
	Name string `csv:"name" toml:"name"`

	// The tier's odds are in proportion to Weight × luck multiplier ^ Exponent.
	// ExponentBelowOne, if set, takes over for multipliers under 1.
	Weight           float64  `csv:"weight,omitempty" toml:"weight"`
	Exponent         float64  `csv:"exponent,omitempty" toml:"exponent"`
	ExponentBelowOne *float64 `csv:"exponent_below_one" toml:"exponent_below_one"`
	// FixedPct, if set, is the tier's chance at any luck.
	FixedPct *float64 `csv:"fixed_pct" toml:"fixed_pct"`
	// FallsTo is the tier below, which bites when this one has no candidate.
	// SoftCap, unless 0, keeps this tier under that share of the one below.
	FallsTo string  `csv:"falls_to" toml:"falls_to"`
	SoftCap float64 `csv:"soft_cap,omitempty" toml:"soft_cap"`

	// PerfectXP and ReelSeconds are nil under the game's own logic, which
	// derives them. There, FlatXP exempts a tier from every XP bonus.
	XP          float64  `csv:"xp" toml:"xp"`
	PerfectXP   *float64 `csv:"perfect_xp" toml:"perfect_xp"`
	ReelSeconds *float64 `csv:"reel_seconds" toml:"reel_seconds"`
	FlatXP      bool     `csv:"flat_xp,omitempty" toml:"flat_xp"`
	// NeverMutates marks relics, which are never doubled either.
	NeverMutates bool `csv:"never_mutates,omitempty" toml:"never_mutates"`
	// Secret marks the tiers that no index needs.
	Secret     bool       `csv:"secret,omitempty" toml:"secret"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

func (r Rarity) spellings() []string { return []string{r.ID, r.Name} }

func (r Rarity) clone() Rarity {
	detach(&r.ExponentBelowOne, &r.FixedPct, &r.PerfectXP, &r.ReelSeconds)
	return r
}

// Luck is a player's luck and what multiplies it. A Buff or Pool of 0 counts as 1.
type Luck struct {
	Points float64
	Buff   float64 // the sum of the active buffs
	Pool   float64
}

func (l Luck) check() error {
	return cmp.Or(inRange("luck", l.Points, -maxStat, maxStat),
		inRange("the luck buff", l.Buff, 0, maxMultiplier), inRange("the pool's luck", l.Pool, 0, maxMultiplier))
}

// LuckMultiplier returns 1 + points × buff × pool / 100, within the rule set's limits.
func (r *Rules) LuckMultiplier(l Luck) (float64, error) { return r.set.luckMultiplier(l), l.check() }

func (s *RuleSet) luckMultiplier(l Luck) float64 {
	boost := cmp.Or(l.Buff, 1) * cmp.Or(l.Pool, 1)
	if s.BuffsCancelBadLuck && l.Points < 0 && boost > 1 {
		return 1
	}
	return max(s.LowestLuck, 1+l.Points*boost/100)
}

// RarityOdds returns the chance of rolling each of Constants().Rarities.
func (r *Rules) RarityOdds(l Luck) ([]float64, error) {
	if err := l.check(); err != nil {
		return nil, err
	}
	return r.set.rarityOdds(r.set.luckMultiplier(l)), nil
}

func (s *RuleSet) rarityOdds(multiplier float64) []float64 {
	odds := make([]float64, len(s.Rarities))
	total, unfixed := 0.0, 1.0
	for i, tier := range s.Rarities {
		if tier.FixedPct != nil {
			unfixed -= *tier.FixedPct / 100
			continue
		}
		exponent := tier.Exponent
		if multiplier < 1 && tier.ExponentBelowOne != nil {
			exponent = *tier.ExponentBelowOne
		}
		odds[i] = tier.Weight * math.Pow(multiplier, exponent)
		if tier.SoftCap > 0 && odds[i] > 0 {
			limit := tier.SoftCap * odds[s.rarityIndex(tier.FallsTo)]
			odds[i] = limit * math.Tanh(odds[i]/limit)
		}
		total += odds[i]
	}
	for i, tier := range s.Rarities {
		if odds[i] *= unfixed / total; tier.FixedPct != nil {
			odds[i] = *tier.FixedPct / 100
		}
	}
	return odds
}

// rarityIndex returns a tier's place in Rarities, or -1.
func (s *RuleSet) rarityIndex(id string) int {
	return slices.IndexFunc(s.Rarities, func(r Rarity) bool { return r.ID == id })
}
