package webfishing

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/mods"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func (a *modAnswer) Report() *report.Report {
	warnings := a.allWarnings()
	r := report.New("A mod's fish", "%s", message.Sentences(a.lead(), a.caveat(len(warnings))))
	if len(a.Fish) > 0 {
		a.reportFish(r)
	}
	const shownAtOnce = 3
	if shown := min(len(warnings), shownAtOnce); shown > 0 {
		first := r.Section("Warnings")
		first.Paragraphs = warnings[:shown]
		if len(warnings) > shown {
			first.Titled("Warnings: the first %d of %s", shown, report.Int(len(warnings)))
			rest := r.Section("More warnings")
			rest.Paragraphs, rest.Detail = warnings[shown:], true
		}
	}
	if len(a.Tables) > 0 {
		a.reportEffects(r)
	}
	return r
}

func (a *modAnswer) lead() message.Message {
	switch {
	case len(a.Fish) == 0:
		return message.New("These files add no fish to the game.")
	case len(a.Fish) > 1 && a.Journal.Added == 0:
		return message.New("These files have %s fish, and none of them adds to the journal.", report.Int(len(a.Fish)))
	case len(a.Fish) > 1:
		return message.New("These files have %s fish, and take the journal from %s to %s slots.",
			report.Int(len(a.Fish)), report.Int(a.Journal.Slots-a.Journal.Added), report.Int(a.Journal.Slots))
	}
	f := a.Fish[0]
	chance, price := report.Chance(float64(f.Probability)), report.Money(float64(f.Price))
	switch {
	case f.Refused:
		return message.New("%s would not work in the game.", f.Name)
	case f.Table == string(webfishing.MetalTable):
		return message.New("%s is %s of metal-detector finds. It is always Normal, and sells for %s.", f.Name, chance, price)
	case f.Probability == 0:
		return message.New("%s never bites on %s.", f.Name, a.gear)
	}
	return message.New("%s is %s of bites %s, and sells for %s at average size.", f.Name, chance, a.table(webfishing.Table(f.Table)).place, price)
}

func (a *modAnswer) caveat(warnings int) message.Message {
	switch {
	case slices.ContainsFunc(a.Fish, func(f modFish) bool { return f.misbuilt }):
		return message.New("Mend the sheet first: Hatchery would build something else.")
	case warnings > 0:
		return report.Count(warnings, "There is %s warning.", "There are %s warnings.")
	}
	return message.New("There are no warnings.")
}

func (a *modAnswer) reportFish(r *report.Report) {
	table := r.Section("With %s", a.gear).Headed("Fish", "Table", "Tier", "Weight", "Chance a bite", "Normal", "Alpha", "XP")
	if !slices.ContainsFunc(a.Fish, func(f modFish) bool { return f.Table != string(webfishing.MetalTable) }) {
		table.Titled("With the metal detector")
	}
	table.Brief = 6
	none := report.Missing("")
	for _, f := range a.Fish {
		if f.Refused {
			table.Row(report.Text(f.Name), none, none, none, report.Missing("refused"), none, none, none)
			continue
		}
		chance, alpha, xp := report.Chance(float64(f.Probability)), report.Money(float64(f.AlphaPrice)), report.Short(float64(f.XP))
		if f.Table == string(webfishing.MetalTable) {
			chance, alpha, xp = chance.Shown("%s of finds", report.Percent(float64(f.Probability))), report.Missing("never"), report.Int(0)
		}
		table.Row(report.Text(f.Name), report.Text(poolName(f.Table)), report.Short(float64(f.Tier)),
			report.Short(float64(f.LootWeight)), chance, report.Money(float64(f.Price)), alpha, xp)
	}
}

// allWarnings gives each warning once. Those of fish that players will miss come first.
func (a *modAnswer) allWarnings() []message.Message {
	all := message.Names(a.Warnings)
	var texts []string
	namesOf := map[string][]string{}
	for _, missed := range []bool{true, false} {
		for _, f := range a.Fish {
			if missed != (f.Refused || f.misbuilt || f.Probability == 0) {
				continue
			}
			for _, text := range f.Warnings {
				if namesOf[text] = append(namesOf[text], f.Name); len(namesOf[text]) == 1 {
					texts = append(texts, text)
				}
			}
		}
	}
	for _, text := range texts {
		all = append(all, message.New("%s: %s", mods.FirstNames(namesOf[text]), text))
	}
	return all
}

func (a *modAnswer) reportEffects(r *report.Report) {
	tables := r.Table("What it does to each table", "Table", "Measured", "Weight was", "Weight now", "A bite was", "A bite now")
	for _, t := range a.Tables {
		tables.Row(report.Text(poolName(t.ID)), report.Text(t.place),
			report.Short(t.WeightBefore), report.Short(t.Weight), report.Money(t.MeanValueBefore), report.Money(t.MeanValue))
	}
	const shownOfEach = 3
	others := r.Table("What it does to the other fish", "Fish", "Table", "Chance was", "Chance now", "Change").
		Say("The commonest and the rarest of each table. The JSON has them all.")
	tables.Detail, others.Detail = true, true
	for _, t := range a.Tables {
		rows := slices.DeleteFunc(slices.Clone(a.Others), func(o modOther) bool { return o.Table != t.ID || o.ProbabilityBefore == 0 })
		slices.SortStableFunc(rows, func(x, y modOther) int { return cmp.Compare(y.ProbabilityBefore, x.ProbabilityBefore) })
		if len(rows) > 2*shownOfEach {
			rows = slices.Delete(rows, shownOfEach, len(rows)-shownOfEach)
		}
		for _, o := range rows {
			change := math.Round(1e6*(o.Probability/o.ProbabilityBefore-1)) / 1e6
			others.Row(report.Text(o.Name), report.Text(poolName(o.Table)),
				report.Percent(o.ProbabilityBefore), report.Percent(o.Probability), report.Percent(change).Signed())
		}
	}
}
