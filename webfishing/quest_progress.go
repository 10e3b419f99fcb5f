package webfishing

import (
	"slices"
	"sync"
)

// A QuestProgress is where a player stands on one quest.
type QuestProgress struct {
	// Either Repeating or Species, an id, says what counts toward the quest.
	Repeating QuestID
	Species   string

	Claims    int // made so far
	Progress  int // catches toward Goal, which may be past it
	Goal      int
	Money, XP int // for the next claim
}

// A species quest asks for one catch, and then for the rest of
// [RankRules.SpeciesQuestCatches] at twice the reward.
const (
	speciesQuestClaims = 2
	speciesQuestShares = 3
)

var questSpecies = sync.OnceValue(func() []string { return readIDs("species_quests") })

func readIDs(table string) []string {
	type row struct {
		ID string `csv:"id"`
	}
	var ids []string
	for _, r := range readTable[row](table) {
		ids = append(ids, r.ID)
	}
	return ids
}

// NewQuests returns the quests of a new game: the repeating ones, and then those
// for one species.
func (g *Game) NewQuests() []QuestProgress {
	var all []QuestProgress
	for _, q := range g.data.World.Quests {
		all = append(all, QuestProgress{Repeating: q.ID, Goal: q.Goal, Money: q.Money, XP: q.XP})
	}
	rules := &g.data.World.Rank
	for _, id := range questSpecies() {
		all = append(all, QuestProgress{
			Species: id, Goal: 1, Money: rules.SpeciesQuestMoney / speciesQuestShares, XP: rules.SpeciesQuestXP / speciesQuestShares,
		})
	}
	return all
}

// Claimable reports whether the quest's reward is waiting at the quest board.
func (q QuestProgress) Claimable() bool { return q.Progress >= q.Goal }

// Claim returns a quest as it stands once its reward is claimed, or false if that
// finishes it. Progress is below 0 if the quest was not yet claimable.
func (g *Game) Claim(q QuestProgress) (next QuestProgress, open bool) {
	q.Progress -= q.Goal
	if q.Species != "" {
		q.Claims, q.Goal, q.Money, q.XP = q.Claims+1, max(1, g.data.World.Rank.SpeciesQuestCatches-1), 2*q.Money, 2*q.XP
		return q, q.Claims < speciesQuestClaims
	}
	i := slices.IndexFunc(g.data.World.Quests, func(rule Quest) bool { return rule.ID == q.Repeating })
	if i >= 0 && q.Claims < g.data.World.Quests[i].Doublings {
		q.Claims, q.Goal, q.Money, q.XP = q.Claims+1, 2*q.Goal, 2*q.Money, 2*q.XP
	}
	return q, true
}

// QuestRewards returns the money and XP that a quest can be claimed for now, over
// as many claims as its progress allows.
func (g *Game) QuestRewards(q QuestProgress) (money, xp float64) {
	for open := true; open && q.Claimable() && q.Goal > 0; {
		before, claims := q, 1
		// The last stage repeats, and an edited save may hold billions of them.
		if q, open = g.Claim(q); q.Claims == before.Claims {
			claims, open = before.Progress/before.Goal, false
		}
		money, xp = money+float64(claims)*float64(before.Money), xp+float64(claims)*float64(before.XP)
	}
	return money, xp
}

// CatchesToFinish returns how many more of its species a quest takes. It is 0 for
// a repeating quest, which never finishes.
func (g *Game) CatchesToFinish(q QuestProgress) int {
	if q.Species == "" {
		return 0
	}
	for open := true; open; {
		q, open = g.Claim(q)
	}
	return max(0, -q.Progress)
}
