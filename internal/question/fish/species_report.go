package fish

import (
	"cmp"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

const notSold = "not sold"

func (u speciesUnder) opinion() (string, message.Message) {
	prices := span(float64(u.PriceFloor), float64(u.PriceCeil), report.Money)
	if !u.Sellable {
		prices = message.New(notSold)
	}
	return u.Rules, message.New("weight %s, price %s", span(float64(u.MinKg), float64(u.MaxKg), kilos), prices)
}

func (a *speciesAnswer) Report() *report.Report {
	r := report.New("Fish database", "%s species match in %s.", report.Int(len(a.Species)), rulesets.Name(a.Rules))
	r.Lookup = true
	switch {
	case len(a.Species) == 0:
		r.Lead = message.New("No species passes all those filters.")
	case a.featured != nil:
		a.describeFeatured(r)
	case slices.ContainsFunc(a.Species, func(s speciesRow) bool { return s.PriceFloor < 0 }):
		r.Add("The negative prices are not real: see the notes.")
	}
	table := r.Table("", "Fish", "Rarity", "Min kg", "Max kg", "Sells from", "Sells to", "Catch XP", "Perfect XP")
	if mutated := strings.TrimSpace(catchName("", a.size, a.colour)); mutated != "" {
		table.Titled("As %s fish", mutated)
	}
	for _, s := range a.Species {
		floor, ceil := report.Money(float64(s.PriceFloor)), report.Money(float64(s.PriceCeil))
		if !s.Sellable {
			floor, ceil = report.Missing(notSold), report.Missing(notSold)
		}
		table.Row(report.Text(s.Name), report.Text(s.rarityName), report.Short(float64(s.MinKg)), report.Short(float64(s.MaxKg)),
			floor, ceil, report.Short(float64(s.XP)), report.Short(float64(s.PerfectXP)))
	}
	if a.featured != nil {
		a.featured.addHabits(r)
	}
	return r
}

// describeFeatured leads with one species, and with the game's prices where ours would mislead.
func (a *speciesAnswer) describeFeatured(r *report.Report) {
	s := a.featured
	_, ours := speciesUnder{a.Rules, s.SpeciesFigures}.opinion()
	r.Lead = message.New("%s (%s): %s by %s.", catchName(s.Name, a.size, a.colour), s.rarityName, ours, rulesets.Name(a.Rules))
	if s.PriceFloor < 0 {
		r.Add("No real price is negative.")
	}
	for _, other := range a.Others {
		if other.Rules == fish.Datamine && (differsMuch(float64(s.PriceFloor), float64(other.PriceFloor)) || differsMuch(float64(s.PriceCeil), float64(other.PriceCeil))) {
			r.Add("Real sales support the game's own data: %s.", span(float64(other.PriceFloor), float64(other.PriceCeil), report.Money))
		}
	}
	r.Paragraph(disagreement(ours, a.Others))
}

// addHabits says where and when a species bites.
func (s speciesRow) addHabits(r *report.Report) {
	var areas, waters []message.Message
	for _, area := range s.Areas {
		areas = append(areas, message.Prose(cmp.Or(map[string]string{fish.AnyArea: "anywhere"}[area], title(area))))
	}
	for _, water := range s.Water {
		waters = append(waters, message.Prose(water))
	}
	words := func(m message.Message) report.Cell {
		if m.IsZero() {
			return report.Words("unknown")
		}
		return report.Words("%s", m)
	}
	section := r.Section("Where and when %s bites", s.Name).
		Figure("Area", words(message.And(areas))).Figure("Water", words(message.Or(waters))).
		Figure("Preferred time", words(message.Prose(string(s.PrefersTime)))).
		Figure("Preferred weather", words(message.Prose(string(s.PrefersWeather))))
	if s.species.NightOnly {
		section.Say("It bites only in the evening and at night.")
	}
	if s.PrefersTime != fish.None || s.PrefersWeather != fish.None {
		section.Say("A preference makes it likelier then, but is not a requirement.")
	}
	if s.Era == fish.Launch && !s.dormant {
		section.Links = []report.Link{{Text: message.New("How to catch it"), Path: "fish/target", Arg: s.ID}}
	}
}
