package webfishing

import (
	"cmp"
	"maps"
	"slices"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
)

// A slotView is a place in the journal, or the catches that a quest still takes.
type slotView struct {
	Species string  `json:"species"`
	Quality *string `json:"quality" doc:"Null if any will do, as for a quest."`
	Count   int     `json:"count" doc:"The catches that it takes."`
	Name    string  `json:"name"`

	qualities webfishing.QualitySet
}

func viewSlot(game *webfishing.Game, want webfishing.Want) slotView {
	return slotView{want.Species, question.OrNull(onlyQuality(game, want.Qualities).ID), 1, wantName(game, want), want.Qualities}
}

func viewSlots(game *webfishing.Game, slots []collection.Slot) []slotView {
	views := make([]slotView, len(slots))
	for i, slot := range slots {
		views[i] = viewSlot(game, slot.Want)
		views[i].Count = max(1, slot.Copies)
	}
	return views
}

func (s slotView) Message() message.Message {
	if s.Count > 1 {
		return message.New("%d × %s", s.Count, s.Name)
	}
	return message.Name(s.Name)
}

// everySlot names all of some slots in few words: "Radiant and Alpha: all junk, Whale."
// It says "all" of a table only if each of its species is there in just those qualities.
func everySlot(game *webfishing.Game, slots []slotView) message.Message {
	qualities := map[string]webfishing.QualitySet{}
	for _, s := range slots {
		if qualities[s.Species] |= s.qualities; s.Quality == nil {
			return message.List(slots)
		}
	}
	all := game.AllSpecies()
	byTable := map[webfishing.Table][]webfishing.QualitySet{}
	for _, species := range all {
		byTable[species.Table] = append(byTable[species.Table], qualities[species.ID])
	}
	names, named := map[webfishing.QualitySet][]message.Message{}, map[webfishing.Table]bool{}
	for _, species := range all {
		set, table := qualities[species.ID], byTable[species.Table]
		whole := len(table) > 1 && slices.Min(table) == slices.Max(table)
		switch {
		case set == 0 || named[species.Table]:
		case whole:
			names[set], named[species.Table] = append(names[set], wholeTable(species.Table)), true
		default:
			names[set] = append(names[set], message.Name(species.Name))
		}
	}
	var sentences []message.Message
	for _, set := range slices.SortedFunc(maps.Keys(names), func(a, b webfishing.QualitySet) int { return cmp.Compare(b, a) }) {
		sentences = append(sentences, message.New("%s: %s.", qualityList(game, set), message.List(names[set])))
	}
	return message.Sentences(sentences...)
}

func wholeTable(table webfishing.Table) message.Message {
	if table == webfishing.JunkTable {
		return message.New("all junk")
	}
	return message.New("all %s fish", string(table))
}

func qualityList(game *webfishing.Game, set webfishing.QualitySet) message.Message {
	if set == webfishing.AllQualities {
		return message.New("Every quality")
	}
	return message.And(lists.Map(gradesIn(game, set), gradeName))
}

// gradesIn returns the grades of some qualities, from the lowest.
func gradesIn(game *webfishing.Game, set webfishing.QualitySet) (grades []webfishing.Grade) {
	for q, grade := range game.Grades() {
		if set.Has(webfishing.Quality(q)) {
			grades = append(grades, grade)
		}
	}
	return grades
}

func gradeName(grade webfishing.Grade) string { return grade.Name }
