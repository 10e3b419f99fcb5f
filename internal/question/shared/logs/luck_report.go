package logs

import (
	"github.com/creel-calc/creel/internal/message"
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
			Figure("%s or fewer", rarity(a.AtMost), report.Int(a.Got)).
			Figure("%s or more", rarity(a.AtLeast), report.Int(a.Got)).
			Figure("Chance each catch", report.Chance(a.Probability))
	}
	if len(a.Counts) == 0 {
		return r
	}
	table := r.Table("Everything in the log, the most unusual first", "Catch", "Got", "Expected", "As few", "As many", "Logs with one as odd")
	table.Main = true
	for _, c := range a.Counts {
		table.Row(report.Words("%s", c.Name), report.Int(c.Got), report.Number(c.Expected, 2), share(c.AtMost), share(c.AtLeast), c.amongAll())
	}
	return r
}

// judge puts one count into words.
func (a *Luck) judge() message.Message {
	run := message.New("%s: %s in %s %s.", a.Name, report.Int(a.Got), report.Count(a.Catches, "%s catch", "%s catches"), a.setup)
	switch {
	case a.Expected == 0 && a.Got == 0:
		return message.New("%s That is not luck: this setup cannot catch one.", run)
	case a.Expected == 0:
		return message.New("%s This setup cannot catch one, so check that it is the one that you used.", run)
	}
	verdict, fared := message.New("unlucky"), message.Text("That is %s: %s of players get as few.")
	switch {
	case a.AtLeast < a.AtMost:
		verdict, fared = message.New("lucky"), "That is %s: %s of players get as many."
	case a.Got == 0:
		fared = "That is %s: %s of players go as long without one."
	}
	switch tail := a.smaller(); {
	case tail < pastLuck:
		verdict = message.New("so %s that the setup is worth checking", verdict)
	case tail < veryUnusual:
		verdict = message.New("very %s", verdict)
	case tail >= unusual:
		verdict = message.New("ordinary")
	}
	next := message.New("The next catch is still %s, whatever came before.", report.Percent(a.Probability))
	if len(a.Counts) > 0 {
		next = message.New("The next catch has its usual chance, whatever came before.")
	}
	return message.Sentences(run, message.New(fared, verdict, rarity(a.smaller())), next)
}

// judgeLog puts the most unusual of many counts into words.
func (a *Luck) judgeLog() message.Message {
	top := a.Counts[0]
	log := message.New("%s %s", report.Count(a.Catches, "%s catch", "%s catches"), a.setup)
	count := message.New("%s, with %s where %s were expected", top.Name, report.Int(top.Got), report.Short(top.Expected))
	const next message.Text = "Past catches do not change the next one's odds."
	switch {
	case top.Expected == 0:
		return message.New("The log does not fit its setup: it has %s, but %s cannot bite there. Check the setup.", log, top.Name)
	case top.AmongAll >= unusual:
		return message.New("Your luck is ordinary over %s. The oddest count is %s; among %d counts, one that odd is common. %s",
			log, count, len(a.Counts), next)
	}
	return message.New("One count stands out in %s: %s. Even among %d counts, at most %s of logs have one so odd. A wrong setup would do the same. %s",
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
