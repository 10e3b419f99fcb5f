package webfishing

// A QuestID names a repeating quest, and with that what counts toward it.
type QuestID string

// The repeating quests.
const (
	LakeQuest    QuestID = "lake"
	OceanQuest   QuestID = "ocean"
	SmallQuest   QuestID = "small"    // Tiny or Microscopic
	BigQuest     QuestID = "big"      // Massive or larger
	RainQuest    QuestID = "rain"     // caught while standing in rain
	TopTierQuest QuestID = "top_tier" // stored tier 2
	ChestQuest   QuestID = "chest"
)

// A Quest pays Money and XP for Goal catches. Each claim doubles all three,
// Doublings times, and then the last stage repeats. So a catch is always worth
// the same, but the pay comes in ever larger lumps.
type Quest struct {
	ID         QuestID    `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Goal       int        `csv:"goal" toml:"goal"`
	Money      int        `csv:"money" toml:"money"`
	XP         int        `csv:"xp" toml:"xp"`
	Doublings  int        `csv:"doublings" toml:"doublings"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// Paid returns what a new quest has paid out after so many catches.
func (q Quest) Paid(catches int) (money, xp int) {
	goals, claimed := max(0, catches)/q.Goal, 0
	stage := 1
	for ; stage < 1<<q.Doublings && claimed+stage <= goals; stage *= 2 {
		claimed += stage
	}
	claimed += (goals - claimed) / stage * stage
	return claimed * q.Money, claimed * q.XP
}
