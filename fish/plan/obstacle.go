package plan

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/builds"
)

// An Obstacle is one reason why a catch never comes, and what would remove it,
// each as a sentence. Remedy is empty if nothing would.
type Obstacle struct{ Reason, Remedy string }

// Obstacles lists all that keeps a setup from a wanted species or rarity.
func Obstacles(g *fish.Game, s fish.Setup, want fish.Want) ([]Obstacle, error) {
	found, err := builds.Obstacles(g, s, want)
	var worded []Obstacle
	for _, o := range found {
		worded = append(worded, Obstacle{o.Reason.String(), o.Remedy.String()})
	}
	return worded, err
}
