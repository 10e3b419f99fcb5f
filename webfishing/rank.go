package webfishing

import "math"

// RankRules give the XP from rank r to the next: Base + PerRank × (r − 1),
// plus PerSquare × r² rounded half up to a multiple of Rounding.
type RankRules struct {
	Top        int     `toml:"top"` // rank stops here, though XP still grows
	Base       int     `toml:"base"`
	PerRank    int     `toml:"per_rank"`
	PerSquare  float64 `toml:"per_square"`
	Rounding   int     `toml:"rounding"`
	TitleEvery int     `toml:"title_every"` // ranks

	// The quests for one named species each can be done once. The catches and
	// rewards are those of one quest's two stages together.
	SpeciesQuests       int `toml:"species_quests"`
	SpeciesQuestCatches int `toml:"species_quest_catches"`
	SpeciesQuestMoney   int `toml:"species_quest_money"`
	SpeciesQuestXP      int `toml:"species_quest_xp"`
}

// TopRank returns the highest rank.
func (g *Game) TopRank() int { return g.data.World.Rank.Top }

// RankXP returns the XP from a rank to the next, which is 0 for a rank that
// has no next.
func (g *Game) RankXP(rank int) int {
	r := &g.data.World.Rank
	if rank < 1 || rank >= r.Top {
		return 0
	}
	return r.Base + r.PerRank*(rank-1) + roundTo(r.PerSquare*float64(rank*rank), r.Rounding)
}

// XPToRank returns the XP that a player still needs to reach a rank, or the top
// rank if that is lower. Only their Rank and XP matter.
func (g *Game) XPToRank(p Player, rank int) int {
	total := 0
	for r := max(p.Rank, 1); r < min(rank, g.TopRank()); r++ {
		total += g.RankXP(r)
	}
	return max(0, total-max(0, p.XP))
}

// roundTo rounds half up to a multiple of step.
func roundTo(x float64, step int) int { return step * int(math.Floor(x/float64(step)+0.5)) }
