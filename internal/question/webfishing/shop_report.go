package webfishing

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

func (a *shopAnswer) Report() *report.Report {
	top := a.CampTiers[len(a.CampTiers)-1]
	r := report.New("Shop and camp tiers", "Camp tier %d opens the last of the stock, and costs %s in all. Stock and prices never change.",
		top.Tier, report.Money(float64(top.TotalCost)))
	var owed message.Message
	if p := a.player; p != nil && p.CampTier < top.Tier {
		owed = message.New("You are at camp tier %d, with %s left to pay for the next.", p.CampTier, report.Money(float64(p.CampOwed)))
	}
	switch {
	case a.tier > 0:
		r.Lead = a.tierLead()
		r.Paragraph(owed)
	case !owed.IsZero():
		r.Lead = message.Sentences(owed, message.New("Stock and prices never change."))
	}

	r.Lookup = true
	tiers := r.Table("Camp tiers", "Tier", "Cost", "Instalment", "In all")
	tiers.Say("Each after the first is paid off at the Fishing Store, and comes with the entrance to a private island.")
	for _, t := range a.CampTiers {
		tiers.Row(report.Int(t.Tier), report.Money(float64(t.Cost)), report.Money(float64(t.Instalment)), report.Money(float64(t.TotalCost)))
	}
	a.describeStock(r.Table("Stock", "Unlocked by", "Item", "Kind", "Price"))
	a.describeUpgrades(r.Table("Upgrades", "Upgrade", "Levels", "First", "Last", "In all"))
	return r
}

func (a *shopAnswer) tierLead() message.Message {
	var items []string
	for _, o := range a.Stock {
		items = append(items, o.Name)
	}
	price := "is where you start"
	if cost := a.CampTiers[a.tier-1].Cost; cost > 0 {
		price = "costs " + report.Money(float64(cost)).Text
	}
	return message.New("Camp tier %d %s, and opens: %s.", a.tier, price, cmp.Or(strings.Join(items, ", "), "nothing"))
}

func (a *shopAnswer) describeStock(s *report.Section) {
	s.Main = true
	if a.player != nil {
		s.Headed("You")
	}
	for _, o := range a.Stock {
		unlock, price, status := report.Missing("not known"), report.Missing("varies"), ""
		switch {
		case o.Journal != nil:
			unlock = report.Words("Full journal, %s", *o.Journal)
		case o.CampTier != nil:
			unlock = report.Text(fmt.Sprint("Camp tier ", *o.CampTier))
		}
		if o.Cost != nil {
			price = report.Money(float64(*o.Cost))
		}
		switch {
		case o.Owned != nil && *o.Owned:
			status = "own it"
		case a.player != nil && o.CampTier != nil && *o.CampTier > a.player.CampTier:
			status = "locked"
		}
		s.Row([]report.Cell{unlock, report.Text(o.Name), report.Text(o.Kind), price, report.Text(status)}[:len(s.Columns)]...)
	}
}

func (a *shopAnswer) describeUpgrades(s *report.Section) {
	s.Say("Levels are bought in order, and need no camp tier or rank.").Detail = a.tier > 0
	if a.player != nil {
		s.Headed("Your level", "Next")
	}
	for _, u := range a.Upgrades {
		step := func(from int) report.Cell {
			if from < 0 || from >= len(u.Costs) {
				return report.Missing("none")
			}
			return report.Money(float64(u.Costs[from]))
		}
		row := []report.Cell{report.Text(u.Name), report.Int(len(u.Costs)), step(0), step(len(u.Costs) - 1), report.Money(float64(u.TotalCost))}
		if u.Level != nil {
			row = append(row, report.Int(*u.Level), step(*u.Level))
		}
		s.Row(row...)
	}
}
