package logs

import (
	"fmt"

	"github.com/creel-calc/creel/internal/report"
)

// A tail under unusual happens to fewer than 1 player in 20.
const (
	unusual     = 0.05
	veryUnusual = 0.001
	// pastLuck is so rare that a wrong setup is the likelier cause.
	pastLuck = 1e-7
)

// Report says how rare the run is, and that it changes nothing about the next catch.
func (a *Luck) Report() *report.Report {
	judge := a.judgeLog
	if a.asked {
		judge = a.judge
	}
	r := report.New("Am I unlucky?", "%s", judge())
	if a.asked {
		r.Section("").Figure("Expected", report.Short(a.Expected)).
			Figure(fmt.Sprintf("%s or fewer", report.Int(a.Got)), rarity(a.AtMost)).
			Figure(fmt.Sprintf("%s or more", report.Int(a.Got)), rarity(a.AtLeast)).
			Figure("Chance each catch", report.Chance(a.Probability))
	}
	if len(a.Counts) == 0 {
		return r
	}
	table := r.Table("Everything in the log, the most unusual first", "Catch", "Got", "Expected", "As few", "As many", "Logs with one as odd")
	table.Main = true
	for _, c := range a.Counts {
		table.Row(report.Text(c.Name), report.Int(c.Got), report.Number(c.Expected, 2), share(c.AtMost), share(c.AtLeast), c.amongAll())
	}
	return r
}

// judge puts one count into words.
func (a *Luck) judge() string {
	run := fmt.Sprintf("%s: %s in %s %s.", a.Name, report.Int(a.Got), report.Count(a.Catches, "catch", "catches"), a.setup)
	switch {
	case a.Expected == 0 && a.Got == 0:
		return run + " That is not luck: this setup cannot catch one."
	case a.Expected == 0:
		return run + " This setup cannot catch one, so check that it is the one that you used."
	}
	verdict, fared := "unlucky", "get as few"
	switch {
	case a.AtLeast < a.AtMost:
		verdict, fared = "lucky", "get as many"
	case a.Got == 0:
		fared = "go as long without one"
	}
	switch tail := a.smaller(); {
	case tail < pastLuck:
		verdict = "so " + verdict + " that the setup is worth checking"
	case tail < veryUnusual:
		verdict = "very " + verdict
	case tail >= unusual:
		verdict = "ordinary"
	}
	next := fmt.Sprintf("The next catch is still %s", report.Percent(a.Probability))
	if len(a.Counts) > 0 {
		next = "The next catch has its usual chance"
	}
	return fmt.Sprintf("%s That is %s: %s of players %s. %s, whatever came before.", run, verdict, rarity(a.smaller()), fared, next)
}

// judgeLog puts the most unusual of many counts into words.
func (a *Luck) judgeLog() string {
	top := a.Counts[0]
	log := fmt.Sprintf("%s %s", report.Count(a.Catches, "catch", "catches"), a.setup)
	count := fmt.Sprintf("%s, with %s where %s were expected", top.Name, report.Int(top.Got), report.Short(top.Expected))
	const next = "Past catches do not change the next one's odds."
	switch {
	case top.Expected == 0:
		return fmt.Sprintf("The log does not fit its setup: it has %s, but %s cannot bite there. Check the setup.", log, top.Name)
	case top.AmongAll >= unusual:
		return fmt.Sprintf("Your luck is ordinary over %s. The oddest count is %s; among %d counts, one that odd is common. %s",
			log, count, len(a.Counts), next)
	}
	return fmt.Sprintf("One count stands out in %s: %s. Even among %d counts, at most %s of logs have one so odd. A wrong setup would do the same. %s",
		log, count, len(a.Counts), rarity(top.AmongAll), next)
}

func (f Finding) amongAll() report.Cell {
	if f.AmongAll > 0.5 {
		return report.Percent(f.AmongAll).Shown("common")
	}
	return share(f.AmongAll)
}

// rarity is a chance with its odds, short of the digits that mean nothing.
func rarity(p float64) report.Cell {
	if p < 1e-9 {
		return share(p)
	}
	return report.Chance(p)
}

func share(p float64) report.Cell {
	if p < 1e-9 {
		return report.Percent(p).Shown("<0.0000001%")
	}
	return report.Percent(p)
}
