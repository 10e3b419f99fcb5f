package plan

import "github.com/creel-calc/creel/fish"

// Gain returns how much more of a goal an hour a setup would bring with extra
// stats. The gain can be negative, and is not in proportion to the extra: stats
// have caps, and a heavier limit brings in whole species at a step.
func Gain(g *fish.Game, s fish.Setup, goal fish.Goal, extra fish.Stats) (float64, error) {
	before, err := g.PerHour(s, goal)
	if err != nil {
		return 0, err
	}
	s.Build.Rod.Stats = s.Build.Rod.Plus(extra)
	after, err := g.PerHour(s, goal)
	if err != nil {
		return 0, err
	}
	return after - before, nil
}
