package webfishing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// listSlots names slots in few words, quality by quality: "Radiant and Alpha:
// all junk, Whale." It says "all" only of a whole page.
func (a *journalAnswer) listSlots(slots []journalSlot) string {
	kind := func(s journalSlot) plan.Part {
		species, _ := a.game.SpeciesByID(s.Species)
		return plan.Part{Table: species.Table, Qualities: s.slot.Qualities}
	}
	count := map[plan.Part]int{}
	for _, s := range slots {
		count[kind(s)]++
	}

	var names []string
	qualities := map[string]webfishing.QualitySet{}
	for _, s := range slots {
		species, _ := a.game.SpeciesByID(s.Species)
		name := species.Name
		if k := kind(s); count[k] > 1 && count[k] == len(plan.Part{Table: k.Table, AnyQuality: true}.Slots(a.game)) {
			name = allOf(k.Table)
		}
		if qualities[name] == 0 {
			names = append(names, name)
		}
		qualities[name] |= s.slot.Qualities
	}
	slices.SortStableFunc(names, func(x, y string) int { return cmp.Compare(qualities[y], qualities[x]) })

	var sentences []string
	for len(names) > 0 {
		set := qualities[names[0]]
		n := 1
		for n < len(names) && qualities[names[n]] == set {
			n++
		}
		sentences, names = append(sentences, a.qualityNames(set)+": "+strings.Join(names[:n], ", ")+"."), names[n:]
	}
	return strings.Join(sentences, " ")
}

func allOf(table webfishing.Table) string {
	if table == webfishing.JunkTable {
		return "all junk"
	}
	return "all " + string(table) + " fish"
}

func (a *journalAnswer) qualityNames(set webfishing.QualitySet) string {
	if a.part.AnyQuality {
		return "Any quality"
	}
	var names []string
	for q, grade := range a.game.Grades() {
		if set.Has(webfishing.Quality(q)) {
			names = append(names, grade.Name)
		}
	}
	return message.And(names).String()
}

// sumUpLock names the slots that a purchase opens, or if they are many counts
// them by quality. The grid and the JSON have each one.
func (a *journalAnswer) sumUpLock(lock int) string {
	const mostNamed = 2
	slots := a.Purchases[lock].Slots
	var parts []string
	if len(slots) <= mostNamed || a.part.AnyQuality {
		for _, s := range slots {
			parts = append(parts, s.Name)
		}
		return strings.Join(parts, ", ")
	}
	counts := map[string]int{}
	for _, s := range slots {
		counts[*s.Quality]++
	}
	for _, grade := range a.game.Grades() {
		if n := counts[grade.ID]; n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", grade.Name))
		}
	}
	return strings.Join(parts, ", ")
}
