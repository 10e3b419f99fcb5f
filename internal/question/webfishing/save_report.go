package webfishing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func (a *saveAnswer) Report() *report.Report {
	j := a.Journal
	r := report.New("Your save", "Rank %d with %s. The journal has %d of %d slots filled, and %d of %d species.",
		a.Rank, report.Money(float64(a.Money)), j.Filled, j.Total, j.SpeciesCaught, j.SpeciesTotal)
	a.reportProgress(r.Section(""))
	a.reportGear(r.Section("Gear"))
	a.reportUpgrades(r.Section("Upgrades"))
	a.reportJournal(r)
	a.reportInventory(r)

	next := r.Section("Next").Say("The player code stands for this save in any question. It holds nothing private.")
	next.Code = a.PlayerCode
	flags := map[string]string{"player": a.PlayerCode}
	if a.File != nil && !a.served {
		flags = map[string]string{"save": *a.File}
	}
	next.Links = []report.Link{
		{Text: message.New("The best setup"), Path: "webfishing/best", Flags: flags},
		{Text: message.New("What to buy next"), Path: "webfishing/upgrade", Flags: flags},
		{Text: message.New("A plan for the journal"), Path: "webfishing/journal", Flags: flags},
	}
	return r
}

func (a *saveAnswer) reportProgress(s *report.Section) {
	if a.File != nil {
		s.Say("From %s.", describeSaveFile(*a.File))
	}
	if a.Version != nil {
		s.Figure("Game version", report.Text("v"+*a.Version))
	}
	rank, camp := report.Int(a.Rank), report.Int(a.CampTier)
	if a.RankXP > 0 {
		rank = rank.Shown("%s, with %s of %s XP", rank, report.Int(a.XP), report.Int(a.RankXP))
	}
	if a.CampOwed > 0 {
		camp = camp.Shown("%s, with %s to pay for the next", camp, report.Money(float64(a.CampOwed)))
	}
	s.Figure("Rank", rank).Figure("XP to rank %d", report.Int(a.XPToMaxRank), a.game.TopRank())
	s.Figure("Money", report.Money(float64(a.Money))).Figure("Camp tier", camp)
	if a.File != nil {
		s.Figure("Inventory value", report.Money(float64(*a.InventoryValue))).Figure("Catches", report.Int(*a.FishCaught))
	}
}

func (a *saveAnswer) reportGear(s *report.Section) {
	var baits, lures, buddies []string
	selected := "no bait"
	for _, id := range a.Baits {
		bait, _ := a.game.Bait(id)
		if a.SelectedBait != nil && id == *a.SelectedBait {
			selected = bait.Name
		}
		if stock, ok := a.BaitStock[id]; ok {
			bait.Name += fmt.Sprintf(" (%s)", report.Int(stock))
		}
		baits = append(baits, bait.Name)
	}
	for _, id := range a.Lures {
		lure, _ := a.game.Lure(id)
		if lures = append(lures, lure.Name); id == a.SelectedLure {
			selected += " and the " + lure.Name
		}
	}
	for _, buddy := range a.game.Buddies() {
		if slices.Contains(a.Buddies, buddy.ID) {
			buddies = append(buddies, buddy.Name)
		}
	}
	owned := func(names []string) report.Cell { return report.Text(cmp.Or(strings.Join(names, ", "), "none")) }
	s.Say("Selected: %s.", selected)
	s.Figure("Baits", owned(baits)).Figure("Lures", owned(lures)).Figure("Buddies", owned(buddies))
}

func (a *saveAnswer) reportUpgrades(s *report.Section) {
	for _, u := range a.Upgrades {
		level := report.Int(u.Level).Shown("level %d of %d", u.Level, u.Top)
		if u.ID == string(webfishing.Tacklebox) {
			level = level.Shown("%s, holds %s", level, report.Int(a.Tacklebox))
		}
		s.Figure("%s", level, u.Name)
	}
}

func (a *saveAnswer) reportJournal(r *report.Report) {
	grid := report.Grid{States: []string{"Open", "Caught"}}
	grades := a.game.Grades()
	for _, grade := range grades {
		grid.Columns = append(grid.Columns, grade.Name)
	}
	for _, entry := range a.Journal.Entries {
		row := report.GridRow{Group: poolName(entry.Table), Label: entry.Name, States: make([]int, len(grades))}
		for q, grade := range grades {
			if slices.Contains(entry.Qualities, grade.ID) {
				row.States[q] = 1
			}
		}
		grid.Rows = append(grid.Rows, row)
	}
	s := r.Table("Journal", "Table", "Species", "Slots")
	s.Columns = append(s.Columns, message.Names(grid.Columns)...)
	s.Chart = grid
	add := func(name string, p savedProgress, byQuality []int) {
		outOf := func(n, all int) report.Cell { return report.Int(n).Shown("%d/%d", n, all) }
		cells := []report.Cell{report.Text(name), outOf(p.SpeciesCaught, p.SpeciesTotal), outOf(p.Filled, p.Total)}
		for _, filled := range byQuality {
			cells = append(cells, report.Int(filled))
		}
		s.Row(cells...)
	}
	for _, table := range a.Journal.Tables {
		add(poolName(table.ID), table.savedProgress, table.ByQuality)
	}
	add("All", a.Journal.savedProgress, a.Journal.ByQuality)
}

func (a *saveAnswer) reportInventory(r *report.Report) {
	const mostShown = 25
	if len(a.Inventory) == 0 {
		return
	}
	s := r.Table("Inventory", "Item", "Quality", "Size", "Count", "Price each")
	if len(a.Inventory) > mostShown {
		s.Say("The %d dearest of %s items. The JSON has them all.", mostShown, report.Int(len(a.Inventory)))
	}
	for _, item := range a.Inventory[:min(len(a.Inventory), mostShown)] {
		if item.Favourite {
			item.Name += " (favourite)"
		}
		s.Row(report.Text(item.Name), report.Text(item.qualityName), report.Quantity(item.SizeCM, 2, "cm"),
			report.Int(item.Count), report.Money(float64(item.Price)))
	}
}
