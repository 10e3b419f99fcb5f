package savetest

import "github.com/creel-calc/creel/webfishing"

// TwoSaves returns a new game with no money, and its next save: 9 catches on, with four
// qualities of Koi, the best of them Alpha, and enough money to go shopping.
func TwoSaves() (first, second []byte) {
	slot := NewGame().With(Dict{"money": 0})
	first = Encode(slot)
	slot.Table(webfishing.LakeTable)["fish_lake_koi"] = Entry(9, 80, 0, 1, 2, 5)
	return first, Encode(slot.With(Dict{"money": 3000, "fish_caught": 9}))
}
