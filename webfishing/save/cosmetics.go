package save

import "github.com/creel-calc/creel/webfishing"

// ChestCosmeticsLeft returns how many cosmetics chests can still give the player,
// or false if the save does not say.
func (s *Save) ChestCosmeticsLeft(g *webfishing.Game) (left int, known bool) {
	return max(0, g.World().ChestCosmetics()-s.ChestCosmetics), s.CosmeticsKnown
}

func (r *reader) readCosmetics() {
	list, owned := r.keys["cosmetics_unlocked"], map[string]bool{}
	for value := range list.Items() {
		if id, _ := value.Text(); r.game.FromChest(id) {
			owned[id] = true
		}
	}
	r.save.ChestCosmetics, r.save.CosmeticsKnown = len(owned), list.IsArray()
}
