package fish

import (
	"cmp"
	"fmt"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/report"
)

const notSold = "not sold"

func (u speciesUnder) opinion() (string, string) {
	prices := span(float64(u.PriceFloor), float64(u.PriceCeil), report.Money)
	if !u.Sellable {
		prices = notSold
	}
	return u.Rules, fmt.Sprintf("weight %s, price %s", span(float64(u.MinKg), float64(u.MaxKg), kilos), prices)
}

func (a *speciesAnswer) Report() *report.Report {
	r := report.New("Fish database", "%s under the %s rules.", report.Count(len(a.Species), "species", "species"), a.Rules)
	switch {
	case len(a.Species) == 0:
		r.Lead = "No species passes all those filters."
	case a.featured != nil:
		s := a.featured
		_, ours := speciesUnder{a.Rules, s.SpeciesFigures}.opinion()
		r.Lead = fmt.Sprintf("%s (%s): %s under the %s rules.%s", catchName(s.Name, a.size, a.colour), s.rarityName, ours, a.Rules, disagreement(ours, a.Others))
	}
	table := r.Table("", "Fish", "Rarity", "Min kg", "Max kg", "Sells from", "Sells to", "Catch XP", "Perfect XP")
	if mutated := catchName("fish", a.size, a.colour); mutated != "fish" {
		table.Title = "As " + mutated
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

// addHabits says where and when a species bites.
func (s speciesRow) addHabits(r *report.Report) {
	var areas []string
	for _, area := range s.Areas {
		areas = append(areas, cmp.Or(map[string]string{fish.AnyArea: "anywhere"}[area], title(area)))
	}
	section := r.Section("Where and when "+s.Name+" bites").
		Figure("Area", report.Text(cmp.Or(report.Join(areas, "and"), "unknown"))).
		Figure("Water", report.Text(cmp.Or(report.Join(s.Water, "or"), "unknown"))).
		Figure("Preferred time", report.Text(string(s.PrefersTime))).
		Figure("Preferred weather", report.Text(string(s.PrefersWeather)))
	if s.species.NightOnly {
		section.Say("It bites only in the evening and at night.")
	}
	if s.PrefersTime != fish.None || s.PrefersWeather != fish.None {
		section.Say("A preference makes it likelier then, but is not a requirement.")
	}
	if s.Era == fish.Launch && !s.dormant {
		section.Links = []report.Link{{Text: "How to catch it", Path: "fish/target", Arg: s.ID}}
	}
}
