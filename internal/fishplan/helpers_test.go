package fishplan_test

import (
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/fishplan"
)

var game = fish.Default()

// must unwraps a result whose error would be a mistake in the test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func owner(gear string) fishplan.Player {
	return fishplan.Player{Kit: must(plan.Own(game, strings.Fields(gear)...)), Level: 1}
}

// missing returns a player who has caught all but some species.
func missing(p fishplan.Player, species string) fishplan.Player {
	p.Caught = map[string]bool{}
	for _, s := range game.Datamine().AllSpecies() {
		p.Caught[s.ID] = true
	}
	for id := range strings.FieldsSeq(species) {
		delete(p.Caught, id)
	}
	return p
}
