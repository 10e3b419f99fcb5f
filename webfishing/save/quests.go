package save

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/webfishing"
)

// largestQuestNumber leaves room for a goal or a reward to double at every claim.
const largestQuestNumber = 1e12

// QuestRewards returns the money and XP that wait at the quest board.
func (s *Save) QuestRewards(g *webfishing.Game) (money, xp int) {
	var dollars, points float64
	for _, q := range s.Quests {
		m, x := g.QuestRewards(q)
		dollars, points = dollars+m, points+x
	}
	return int(min(dollars, largestNumber)), int(min(points, largestNumber))
}

// readQuests keeps the quests that the game's tables have, in the tables' order.
// That leaves out the one-off quests of v1.08, and those that mods add.
func (r *reader) readQuests() {
	if !r.keys["quests"].IsDictionary() {
		r.save.warn("The save has no quests that can be read, so their progress is not known.")
		return
	}
	all := r.game.NewQuests()
	held := make([]bool, len(all))
	var unreadable tally
	for _, value := range r.keys["quests"].Fields() {
		q, whole := readQuest(value)
		switch i := questIndex(all, q); {
		case i >= 0 && whole:
			all[i], held[i] = q, true
		case i >= 0:
			held[i] = true
			unreadable.add(cmp.Or(q.Species, string(q.Repeating)))
		}
	}
	r.save.Quests = []webfishing.QuestProgress{}
	for i, q := range all {
		if held[i] {
			r.save.Quests = append(r.save.Quests, q)
		}
	}
	r.save.warnOf(unreadable, "The save has quests that cannot be read, which count as not begun: %s.")
}

// questIndex finds the quest that counts the same catches as q, or returns -1.
func questIndex(all []webfishing.QuestProgress, q webfishing.QuestProgress) int {
	return slices.IndexFunc(all, func(other webfishing.QuestProgress) bool {
		return other.Repeating == q.Repeating && other.Species == q.Species
	})
}

func readQuest(v godot.Value) (q webfishing.QuestProgress, whole bool) {
	var action, target, tier, progress, goal, money, xp godot.Value
	v.Pick(map[string]*godot.Value{
		"action": &action, "goal_id": &target, "tier": &tier, "progress": &progress,
		"goal_amt": &goal, "gold_reward": &money, "xp_reward": &xp,
	})
	id, _ := target.Text()
	switch name, _ := action.Text(); name {
	case "catch":
		q.Species = id
	case "catch_type":
		q.Repeating = webfishing.QuestID(id)
	case "catch_small":
		q.Repeating = webfishing.SmallQuest
	case "catch_big":
		q.Repeating = webfishing.BigQuest
	case "catch_hightier":
		q.Repeating = webfishing.TopTierQuest
	case "catch_treasure":
		q.Repeating = webfishing.ChestQuest
	case "catch_rain":
		q.Repeating = webfishing.RainQuest
	}
	whole = true
	read := func(v godot.Value) int {
		n, ok := number(v, 0, largestQuestNumber)
		whole = whole && ok
		return int(n)
	}
	q.Claims, q.Progress, q.Goal, q.Money, q.XP = read(tier), read(progress), read(goal), read(money), read(xp)
	return q, whole && q.Goal > 0
}
