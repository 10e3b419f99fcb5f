package savetest

import (
	"strconv"

	"github.com/creel-calc/creel/webfishing"
)

// NewGame returns the keys of a v1.12 slot that has just been started.
func NewGame() Dict {
	journal := Dict{}
	for _, s := range webfishing.Default().AllSpecies() {
		if s.InJournal() {
			if journal[string(s.Table)] == nil {
				journal[string(s.Table)] = Dict{}
			}
			journal[string(s.Table)].(Dict)[s.ID] = Entry(0, 0)
		}
	}
	return Dict{
		"version": 1.12, "money": 25, "level": 1, "xp": 0, "journal": journal,
		"inventory":     []any{Item("empty_hand", 1, 0), Item("fishing_rod_simple", 1, 0)},
		"bait_unlocked": []string{"", "worms"}, "bait_inv": Dict{"": 0, "worms": 5}, "bait_selected": "worms", "max_bait": 5,
		"lure_unlocked": []string{""}, "lure_selected": "",
		"rod_power": 0, "rod_speed": 0, "rod_chance": 0, "rod_luck": 0, "buddy_level": 0, "buddy_speed": 0,
		"loan_level": 0, "loan_left": 250, "fish_caught": 0, "cash_total": 25,
		"locked_refs": []int{}, "saved_tags": []string{}, "completed_quests": []string{}, "quests": Quests(webfishing.Default().NewQuests()), "hotbar": Dict{},
		"cosmetics_unlocked": []string{"eye_closed", "title_none"},
		"saved_aqua_fish":    Dict{"id": "empty", "ref": 0, "size": 1.0, "quality": 0},
		"muted_players":      []int{}, "hidden_players": []int{}, "inbound_mail": []any{},
	}
}

// Quests returns a slot's "quests".
func Quests(quests []webfishing.QuestProgress) Dict {
	actions := map[webfishing.QuestID]string{
		"": "catch", webfishing.LakeQuest: "catch_type", webfishing.OceanQuest: "catch_type",
		webfishing.SmallQuest: "catch_small", webfishing.BigQuest: "catch_big", webfishing.RainQuest: "catch_rain",
		webfishing.TopTierQuest: "catch_hightier", webfishing.ChestQuest: "catch_treasure",
	}
	all := Dict{}
	for i, q := range quests {
		target := q.Species
		if actions[q.Repeating] == "catch_type" {
			target = string(q.Repeating)
		}
		all[strconv.Itoa(i)] = Dict{
			"action": actions[q.Repeating], "goal_id": target, "tier": q.Claims, "progress": float64(q.Progress),
			"goal_amt": q.Goal, "gold_reward": q.Money, "xp_reward": float64(q.XP),
		}
	}
	return all
}

// Entry returns a species' entry in the journal.
func Entry(count int, record float64, qualities ...int) Dict {
	return Dict{"count": count, "record": record, "quality": qualities}
}

// Item returns one item of an inventory.
func Item(id string, size float64, quality int) Dict {
	return Dict{"id": id, "ref": 0, "size": size, "quality": quality, "tags": []string{}, "custom_name": "", "count": 1}
}

// Table returns one table of a slot's journal, to edit.
func (d Dict) Table(table webfishing.Table) Dict { return d["journal"].(Dict)[string(table)].(Dict) }

// With returns the dictionary with some keys set, and those set to nil removed.
func (d Dict) With(changes Dict) Dict {
	for key, value := range changes {
		if d[key] = value; value == nil {
			delete(d, key)
		}
	}
	return d
}
