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
	a.reportLeft(r.Section("Left to do"))
	a.reportUpgrades(r.Section("Upgrades"))
	a.reportJournal(r)
	a.reportOpenSlots(r)
	reportAchievements(r, a.Achievements).Detail = !a.served
	reportQuests(r, a.game, a.Quests, a.QuestsKnown).Detail = !a.served
	a.reportInventory(r)

	next := r.Section("Next").Say("The player code stands for this save in any question. It holds nothing private.")
	next.Code = a.PlayerCode
	flags := map[string]string{"player": a.PlayerCode}
	if a.File != nil && !a.served {
		flags = map[string]string{"save": *a.File}
	}
	next.Links = []report.Link{
		{Text: message.New("Your plan"), Path: "webfishing/plan", Flags: flags},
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

func (a *saveAnswer) reportLeft(s *report.Section) {
	var open []message.Message
	for q, grade := range a.game.Grades() {
		if n := a.Journal.SpeciesTotal - a.Journal.ByQuality[q]; n > 0 {
			open = append(open, message.New("%d %s", n, grade.Name))
		}
	}
	slots, quests := report.Words("none"), report.Missing("not known")
	if len(open) > 0 {
		slots = report.Int(len(a.OpenSlots)).Shown("%s", message.List(open))
	}
	if a.QuestsKnown {
		quests = outOf(speciesQuestsLeft(a.Quests), a.game.World().Rank.SpeciesQuests)
	}
	if a.QuestRewards > 0 {
		quests = quests.Shown("%s, with %s to claim", quests, report.Money(float64(a.QuestRewards)))
	}
	s.Figure("Open slots", slots).Figure("Achievements", outOf(len(a.Achievements)-countDone(a.Achievements), len(a.Achievements))).Figure("Species quests", quests)
}

func (a *saveAnswer) reportOpenSlots(r *report.Report) {
	if len(a.OpenSlots) == 0 {
		return
	}
	s := r.Section("Open slots")
	s.Detail = true
	for _, table := range a.Journal.Tables {
		open := slices.DeleteFunc(slices.Clone(a.OpenSlots), func(slot slotView) bool {
			species, _ := a.game.SpeciesByID(slot.Species)
			return string(species.Table) != table.ID
		})
		if len(open) > 0 {
			s.Say("%s. %s", poolName(table.ID), everySlot(a.game, open))
		}
	}
}

func (a *saveAnswer) reportUpgrades(s *report.Section) {
	s.Detail = !a.served
	for _, u := range a.Upgrades {
		level := report.Int(u.Level).Shown("level %d of %d", u.Level, u.Top)
		if u.ID == string(webfishing.Tacklebox) {
			level = level.Shown("%s, holds %s", level, report.Int(a.Tacklebox))
		}
		s.Figure("%s", level, u.Name)
	}
}

func (a *saveAnswer) reportJournal(r *report.Report) {
	grid := journalGrid(a.game, a.Journal.Entries)
	s := r.Table("Journal", "Table", "Species", "Slots")
	s.Columns = append(s.Columns, message.Names(grid.Columns)...)
	s.Chart, s.Detail = grid, true
	add := func(name string, p savedProgress, byQuality []int) {
		fraction := func(n, all int) report.Cell { return report.Int(n).Shown("%d/%d", n, all) }
		cells := []report.Cell{report.Text(name), fraction(p.SpeciesCaught, p.SpeciesTotal), fraction(p.Filled, p.Total)}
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
	s.Detail = true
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
