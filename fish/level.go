package fish

import (
	"slices"

	"github.com/creel-calc/creel/internal/message"
)

// A LevelStep gives the XP that each level takes to pass, from one level until
// the next step.
type LevelStep struct {
	FromLevel int     `csv:"from_level" toml:"from_level"`
	XP        float64 `csv:"xp" toml:"xp"`
}

// LevelXP returns the total XP at which a level is reached.
func (g *Game) LevelXP(level int) (float64, error) {
	if top := g.data.World.MaxLevel; level < 1 || level > top {
		return 0, message.Errorf("there is no level %d: levels run from 1 to %d", level, top)
	}
	total := 0.0
	for _, step := range slices.Backward(g.data.Levels) {
		if step.FromLevel < level {
			total += step.XP * float64(level-step.FromLevel)
			level = step.FromLevel
		}
	}
	return total, nil
}
