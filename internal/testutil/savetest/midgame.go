package savetest

import (
	"math"

	"github.com/creel-calc/creel/webfishing"
)

//go:generate go test . -run TestExampleIsCurrent -update

// Midgame returns the made-up player of examples/midgame.sav, some ten hours in.
func Midgame() Dict {
	slot, caught, counts := NewGame(), 0, map[string]int{}
	for _, s := range webfishing.Default().AllSpecies() {
		// Common species have been caught often, and so in more qualities.
		count := int(s.LootWeight * map[webfishing.Table]float64{
			webfishing.LakeTable: 22, webfishing.OceanTable: 15, webfishing.RainTable: 3, webfishing.JunkTable: 4,
		}[s.Table])
		if count == 0 {
			continue
		}
		var qualities []int
		for q, catchesNeeded := range []int{1, 5, 14, 26} {
			if count >= catchesNeeded {
				qualities = append(qualities, q)
			}
		}
		record := s.AverageSize * math.Min(2.4, 1.2+float64(count)/16)
		slot.Table(s.Table)[s.ID] = Entry(count, webfishing.StoredSize(record), qualities...)
		caught, counts[s.ID] = caught+count, count
		counts[string(s.Table)] += count
	}
	return slot.With(Dict{
		"money": 2340.0, "level": 21, "xp": 1875.0, "fish_caught": caught, "loan_level": 1, "loan_left": 1500,
		"rod_power": 3, "rod_speed": 2, "rod_chance": 2, "rod_luck": 1, "max_bait": 20, "buddy_level": 1,
		"bait_unlocked": []string{"", "worms", "cricket", "leech", "minnow"}, "bait_selected": "cricket",
		"bait_inv":      Dict{"": 0, "worms": 20, "cricket": 14, "leech": 6, "minnow": 0},
		"lure_unlocked": []string{"", "fly_hook", "lucky_hook", "quick_jig"}, "lure_selected": "fly_hook",
		"quests":             Quests(questsAfter(counts)),
		"cosmetics_unlocked": []string{"eye_closed", "title_none", "eye_goat", "accessory_collar", "accessory_shades", "eye_froggy"},
		"locked_refs":        []int{7},
		"inventory": append(slot["inventory"].([]any),
			Item(webfishing.FreshwaterBuddy, 1, 0), Item(webfishing.TreasureChest, 60, 0),
			Item("fish_lake_salmon", 88.25, 0), Item("fish_lake_bass", 71.5, 2),
			Item("fish_lake_alligator", 312.75, 1).With(Dict{"ref": 7}),
			Item("wtrash_boot", 14, 0), Item("mdl_ring", 8, 0), Item("spectral_rib", 1, 0),
		),
	})
}

// questsAfter returns the quests of a player who has caught so many of each species
// and table, and has claimed every reward but the Koi's.
func questsAfter(counts map[string]int) (quests []webfishing.QuestProgress) {
	game := webfishing.Default()
	for _, q := range game.NewQuests() {
		open := true
		for q.Progress = counts[q.Species+string(q.Repeating)]; open && q.Claimable() && q.Species != "fish_lake_koi"; {
			q, open = game.Claim(q)
		}
		if open {
			quests = append(quests, q)
		}
	}
	return quests
}
