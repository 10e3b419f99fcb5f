package savetest

import "github.com/creel-calc/creel/webfishing"

// Finished returns a player with all the gear and every achievement.
func Finished() Dict {
	game, slot := webfishing.Default(), NewGame()
	for _, s := range game.AllSpecies() {
		if s.InJournal() {
			slot.Table(s.Table)[s.ID] = Entry(100, s.AverageSize, 0, 1, 2, 3, 4, 5)
		}
	}
	top := game.MaxedPlayer()
	return slot.With(Dict{
		"money": 50_000, "level": 50, "fish_caught": 12_000, "loan_level": 3, "loan_left": 10_000,
		"rod_power": 8, "rod_speed": 5, "rod_chance": 5, "rod_luck": 5, "max_bait": 50, "buddy_level": 5, "buddy_speed": 5,
		"bait_unlocked": top.Baits, "lure_unlocked": top.Lures, "quests": Quests(game.NewQuests()[:len(game.World().Quests)]),
		"inventory": []any{Item(webfishing.FreshwaterBuddy, 1, 0), Item(webfishing.SaltwaterBuddy, 1, 0), Item("fishing_rod_skeleton", 1, 0)},
	})
}

// Late returns a player some fifty hours in, who lacks a little gear. What is left of
// the journal is the rarest: two qualities of each rare species, and the Alphas of the
// scarcest others.
func Late() Dict {
	slot := Finished()
	for _, s := range webfishing.Default().AllSpecies() {
		switch {
		case s.Rare:
			slot.Table(s.Table)[s.ID] = Entry(10, s.AverageSize, 0, 2, 3, 4)
		case s.InJournal() && (s.LootWeight <= 0.12 || s.Table == webfishing.VoidTable || s.Table == webfishing.AlienTable):
			slot.Table(s.Table)[s.ID] = Entry(20, s.AverageSize, 0, 1, 2, 3, 4)
		}
	}
	return slot.With(Dict{"money": 20_000, "rod_power": 6, "rod_luck": 3, "max_bait": 30, "buddy_level": 3, "buddy_speed": 3})
}
