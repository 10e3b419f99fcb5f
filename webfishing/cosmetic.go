package webfishing

import (
	"slices"
	"sync"
)

var chestCosmetics = sync.OnceValue(func() []string { return readIDs("chest_cosmetics") })

// FromChest reports whether a Treasure Chest can give the cosmetic with an id.
func (g *Game) FromChest(id string) bool { return slices.Contains(chestCosmetics(), id) }
