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

// The size prefixes and the stored tier that quests ask for.
const (
	largestSmallPrefix = "tiny"
	smallestBigPrefix  = "massive"
	questTier          = 2
)

// QuestPace returns how many items an hour count toward a quest.
func (l *Landings) QuestPace(id QuestID) float64 {
	chance := 0.0
	switch id {
	case RainQuest:
		if l.Shower.Casts > 0 { // it is the landing that must come in rain, not the bite
			return l.Rate.Items * l.Shower.Ends / l.Shower.Casts
		}
		return l.Rate.Items * l.Rate.RainShare
	case SmallQuest, BigQuest:
		small, big := true, false
		for _, prefix := range l.calc.game.data.SizePrefixes {
			big = big || prefix.ID == smallestBigPrefix
			if prefix.ID != NoPrefix && (id == SmallQuest && small || id == BigQuest && big) {
				chance += l.Chance(Want{Prefix: prefix.ID})
			}
			small = small && prefix.ID != largestSmallPrefix
		}
	default:
		for _, odds := range l.Species() {
			s, chest := odds.Species, odds.Species.ID == TreasureChest // the game files a chest under the lake
			if id == LakeQuest && (s.Table == LakeTable || chest) || id == OceanQuest && s.Table == OceanTable ||
				id == TopTierQuest && s.Tier == questTier || id == ChestQuest && chest {
				chance += odds.Chance
			}
		}
	}
	if chance == 0 {
		return 0
	}
	return chance * l.Rate.Bites * l.Rate.Items / l.Rate.Catches
}
