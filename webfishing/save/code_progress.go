package save

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/webfishing"
)

// What version 2 of a code adds to version 1:
//
//	numbers   a varint each, in the order of progressNumbers
//	flags     one varint, with a bit each in the order of progressFlags
//	stock     a set of baits, and then a varint for each in order of id
//	quests    if they are known, two sets: repeating quests and species. Then for
//	          each, in order of id, twice its claims and its progress. If its goal
//	          and rewards are not the usual ones, the first number is odd and they follow.

const codedQuests = "lake ocean small big rain top_tier chest"

func progressNumbers(s *Save, tagged *int) []*int {
	return []*int{&s.FishCaught, &s.Unsold, &s.ChestCosmetics, &s.Evidence.Bones, &s.Evidence.DearestStock, tagged}
}

func progressFlags(s *Save, questsKnown *bool) []*bool {
	return []*bool{&s.Evidence.Known, &s.Evidence.SpectralRod, &s.Evidence.Withheld, &s.CosmeticsKnown, questsKnown}
}

// hasProgress reports whether a save holds more than version 1 of a code can.
func (s *Save) hasProgress() bool {
	return s.Evidence.Known || s.Quests != nil || len(s.BaitStock) > 0 || s.Unsold != 0 || s.FishCaught != 0
}

func (s *Save) appendProgress(out []byte, gear, species []string) []byte {
	for _, n := range progressNumbers(s, new(int(s.Evidence.Tagged))) {
		out = appendNumbers(out, *n)
	}
	flags := 0
	for i, flag := range progressFlags(s, new(s.Quests != nil)) {
		flags |= cpu.Bit(*flag) << i
	}
	baits := slices.Sorted(maps.Keys(s.BaitStock))
	out = appendSet(appendNumbers(out, flags), baits, gear)
	for _, id := range baits {
		out = appendNumbers(out, s.BaitStock[id])
	}
	if s.Quests == nil {
		return out
	}
	var repeating, named []string
	for _, q := range s.Quests {
		repeating, named = append(repeating, string(q.Repeating)), append(named, q.Species)
	}
	out = appendSet(appendSet(out, repeating, codedQuestIDs()), named, species)
	fresh := webfishing.Default().NewQuests()
	for _, q := range slices.SortedFunc(slices.Values(s.Quests), compareQuests) {
		if q == usualQuest(fresh, q) {
			out = appendNumbers(out, 2*q.Claims, q.Progress)
		} else {
			out = appendNumbers(out, 2*q.Claims+1, q.Progress, q.Goal, q.Money, q.XP)
		}
	}
	return out
}

func (s *Save) readProgress(g *webfishing.Game, in *unpacker, gear, species []string) {
	var tagged int
	var questsKnown bool
	for _, n := range progressNumbers(s, &tagged) {
		*n = in.count(largestNumber)
	}
	s.Evidence.Tagged = webfishing.QualitySet(tagged) & webfishing.AllQualities
	flags := in.number()
	for i, flag := range progressFlags(s, &questsKnown) {
		*flag = flags>>i&1 == 1
	}
	s.BaitStock = map[string]int{}
	for _, id := range slices.Sorted(slices.Values(in.set(gear))) {
		s.BaitStock[id] = in.count(largestNumber)
	}
	if !questsKnown {
		return
	}
	var quests []webfishing.QuestProgress
	for _, id := range in.set(codedQuestIDs()) {
		quests = append(quests, webfishing.QuestProgress{Repeating: webfishing.QuestID(id)})
	}
	for _, id := range in.set(species) {
		quests = append(quests, webfishing.QuestProgress{Species: id})
	}
	slices.SortFunc(quests, compareQuests)
	fresh := webfishing.Default().NewQuests()
	for i := range quests {
		q, claims := &quests[i], in.count(2*largestQuestNumber+1)
		if q.Claims, q.Progress = claims/2, in.count(largestQuestNumber); claims%2 == 0 {
			*q = usualQuest(fresh, *q)
		} else {
			q.Goal, q.Money, q.XP = max(1, in.count(largestQuestNumber)), in.count(largestQuestNumber), in.count(largestQuestNumber)
		}
	}
	s.Quests = []webfishing.QuestProgress{}
	for _, known := range g.NewQuests() {
		if i := questIndex(quests, known); i >= 0 && quests[i].Goal > 0 {
			s.Quests = append(s.Quests, quests[i])
		}
	}
}

// usualQuest returns a quest with the goal and rewards that follow from its claims
// in the unmodded game, whose new quests are given.
func usualQuest(fresh []webfishing.QuestProgress, q webfishing.QuestProgress) webfishing.QuestProgress {
	i := questIndex(fresh, q)
	if i < 0 {
		return webfishing.QuestProgress{}
	}
	const mostClaims = 20
	usual := fresh[i]
	for range min(q.Claims, mostClaims) {
		usual, _ = webfishing.Default().Claim(usual)
	}
	usual.Progress = q.Progress
	return usual
}

func compareQuests(a, b webfishing.QuestProgress) int {
	return cmp.Or(cmp.Compare(a.Species, b.Species), cmp.Compare(a.Repeating, b.Repeating))
}

func codedQuestIDs() []string { return strings.Fields(codedQuests) }

func appendNumbers(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = binary.AppendVarint(out, int64(n))
	}
	return out
}
