package webfishing

import "math"

// Difficulty returns the number that the fight for an item of a stored size
// starts from.
func (g *Game) Difficulty(s Species, size float64, q Quality) float64 {
	return g.difficulty(s.Difficulty, size/s.AverageSize, q)
}

func (g *Game) difficulty(base, ratio float64, q Quality) float64 {
	r, grade := &g.data.Rules.Reel, g.grade(q)
	// The conversion stops a fused multiply-add, which the game does not use.
	scaled := float64(base * min(max(ratio, r.MinRatio), r.MaxRatio) * grade.FightScale)
	return min(max(scaled+grade.FightOffset, r.MinDifficulty), r.MaxDifficulty)
}

// A Fight is one reel minigame before its dice are rolled. The player's marker
// runs along a bar and stops at each yank spot until hits have used up the
// spot's health. A chaser follows, and the fish is lost if it passes the marker.
type Fight struct {
	Difficulty float64
	// Speed and ChaseSpeed are in units of the bar a frame.
	Speed, ChaseSpeed float64
	// The number of yank spots is uniform from MinSpots to MaxSpots.
	MinSpots, MaxSpots int
	// HealthBasis is shared among the spots; each then rolls its own health.
	HealthBasis   float64
	Damage        float64
	HitsPerSecond float64

	rules *ReelRules
}

// Fight returns the rig's fight at a difficulty, which is first brought into
// the range that the game allows.
func (r *Rig) Fight(difficulty float64) Fight {
	return r.reelStats().fight(&r.rules.Reel, difficulty)
}

// reelStats are all that a fight depends on besides its difficulty.
type reelStats struct{ damage, factor, hitsPerSecond float64 }

func (r *Rig) reelStats() reelStats { return reelStats{r.Damage, r.ReelFactor, r.HitsPerSecond} }

func (r reelStats) fight(rules *ReelRules, d float64) Fight {
	d = min(max(d, rules.MinDifficulty), rules.MaxDifficulty)
	return r.fightWith(rules, rules.knotAt(d))
}

func (r reelStats) fightWith(rules *ReelRules, k knot) Fight {
	d := k.difficulty
	return Fight{
		Difficulty:    d,
		Speed:         max(rules.Speed-d/rules.Slowdown, rules.MinSpeed) * r.factor,
		ChaseSpeed:    max(rules.ChaseSpeed-d/rules.Slowdown, rules.MinChaseSpeed),
		MinSpots:      min(2, k.spots),
		MaxSpots:      k.spots,
		HealthBasis:   k.health,
		Damage:        r.damage,
		HitsPerSecond: r.hitsPerSecond,
		rules:         rules,
	}
}

// A knot is a fight apart from the rod.
type knot struct {
	spots              int // the most that it can have
	health, difficulty float64
}

func (r *ReelRules) knotAt(d float64) knot { return knot{r.mostSpots(d), r.healthBasis(d), d} }

func (r *ReelRules) mostSpots(d float64) int {
	return min(int(d/r.DifficultyPerSpot)+1, r.MaxSpots)
}

func (r *ReelRules) healthBasis(d float64) float64 { return math.Ceil(d * d * r.HealthScale) }

// starPay returns what one of the lure's stars pays during the fight for an
// item. It goes by the generated value even if the species' price is fixed.
func (g *Game) starPay(lure Lure, s Species, q Quality) int {
	return int(math.Ceil(lure.StarShare * g.data.Rules.Price.GeneratedValue(s.Tier, s.LootWeight) * g.grade(q).Worth))
}
