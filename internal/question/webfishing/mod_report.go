package webfishing

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func (a *modAnswer) Report() *report.Report {
	r := report.New("A mod's fish", "%s", a.lead())
	table := r.Section("With %s", a.gear).Headed("Fish", "Table", "Tier", "Weight", "Chance a bite", "Normal", "Alpha", "XP")
	var warnings []message.Message
	for _, f := range a.Fish {
		if none := report.Missing(""); f.Refused {
			table.Row(report.Text(f.Name), none, none, none, report.Missing("refused"), none, none, none)
		} else {
			table.Row(report.Text(f.Name), report.Text(poolName(f.Table)), report.Short(float64(f.Tier)),
				report.Short(float64(f.LootWeight)), report.Chance(float64(f.Probability)),
				report.Money(float64(f.Price)), report.Money(float64(f.AlphaPrice)), report.Short(float64(f.XP)))
		}
		for _, warning := range f.Warnings {
			warnings = append(warnings, message.New("%s: %s", f.Name, warning))
		}
	}
	if len(warnings) > 0 {
		r.Section("Warnings").Paragraphs = warnings
	}
	if len(a.Tables) > 0 {
		a.reportEffects(r)
	}
	return r
}

func (a *modAnswer) lead() message.Message {
	warnings := 0
	for _, f := range a.Fish {
		warnings += len(f.Warnings)
	}
	tail := message.New("It has no warnings.")
	if warnings > 0 {
		tail = report.Count(warnings, "It has %s warning.", "It has %s warnings.")
	}
	f := a.Fish[0]
	switch {
	case len(a.Fish) > 1:
		return message.New("The mod has %s fish, and takes the journal from %s to %s slots. %s",
			report.Int(len(a.Fish)), report.Int(a.Journal.Slots-a.Journal.Added), report.Int(a.Journal.Slots), tail)
	case f.Refused:
		return message.New("%s would not work in the game. %s", f.Name, tail)
	case f.Probability == 0:
		return message.New("%s never bites on %s. %s", f.Name, a.gear, tail)
	}
	return message.New("%s is %s of bites %s, and sells for %s at average size. %s", f.Name,
		report.Chance(float64(f.Probability)), a.table(webfishing.Table(f.Table)).place, report.Money(float64(f.Price)), tail)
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
