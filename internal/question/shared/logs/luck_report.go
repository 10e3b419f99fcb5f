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
	// pastCounting is so rare that its digits mean nothing.
	pastCounting = 1e-9
)

// Report says how rare the run is, and that it changes nothing about the next catch.
func (a *Luck) Report() *report.Report {
	r := report.New("Am I unlucky?", "%s", message.Sentences(a.lead(), a.Caveat, a.warning()))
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
	table.Main, table.Brief = true, 6
	if !a.asked {
		table.Say("As few and As many are shares of players. Among %d counts some look odd by chance, so go by the last column. Past catches do not change the next one's odds.", len(a.Counts))
	}
	for _, c := range a.Counts {
		table.Row(report.Words("%s", c.Name), report.Int(c.Got), report.Number(c.Expected, 2), share(c.AtMost), share(c.AtLeast), c.amongAll())
	}
	return r
}

func (a *Luck) lead() message.Message {
	switch {
	case 2*a.Impossible > a.Catches:
		return message.New("The log does not fit its setup: %s of %s would be impossible with %s. Give the setup that you used.",
			report.Int(a.Impossible), a.catches(), a.run.Setup)
	case a.asked:
		return a.judge()
	}
	return a.judgeLog()
}

func (a *Luck) catches() message.Message { return report.Count(a.Catches, "%s catch", "%s catches") }

// warning says what else about the log changes the lead's meaning.
func (a *Luck) warning() message.Message {
	switch {
	case a.run.Uncounted > a.Catches:
		return message.New("Most of the log could not be counted: see the notes.")
	case a.asked && a.Expected > 0 && a.Impossible > 0 && 2*a.Impossible <= a.Catches:
		return message.New("But the log does not fit its setup: %s would be impossible.", report.Count(a.Impossible, "%s catch", "%s catches"))
	}
	return message.Message{}
}

// judge puts one count into words.
func (a *Luck) judge() message.Message {
	run := message.New("%s: %s in %s with %s.", a.Name, report.Int(a.Got), a.catches(), a.run.Setup)
	switch {
	case a.Expected == 0 && a.Got == 0:
		return message.Sentences(run, message.New("That is not luck: this setup cannot catch one."))
	case a.Expected == 0:
		return message.Sentences(run, message.New("This setup cannot catch one, so check that it is the one that you used."))
	}
	next := message.New("The chance is still %s.", report.Percent(a.Probability))
	if len(a.Counts) > 0 {
		next = message.New("The next catch has its usual chance.")
	}
	return message.Sentences(run, message.New(a.verdict()), a.howMany(), next)
}

func (t Tail) lucky() bool { return t.AtLeast < t.AtMost }

func (t Tail) verdict() message.Text {
	pick := func(lucky, unlucky message.Text) message.Text {
		if t.lucky() {
			return lucky
		}
		return unlucky
	}
	switch tail := t.smaller(); {
	case tail < pastLuck:
		return pick("That is so lucky that the setup is worth checking.", "That is so unlucky that the setup is worth checking.")
	case tail < veryUnusual:
		return pick("That is very lucky.", "That is very unlucky.")
	case tail < unusual:
		return pick("That is lucky.", "That is unlucky.")
	}
	return "That is ordinary."
}

func (t Tail) howMany() message.Message {
	switch {
	case t.smaller() < pastCounting:
		return message.New("It happens to fewer than one player in a billion.")
	case t.lucky():
		return message.New("%s of players get as many.", report.Chance(t.AtLeast))
	case t.Got == 0:
		return message.New("%s of players get none.", report.Chance(t.AtMost))
	}
	return message.New("%s of players get as few.", report.Chance(t.AtMost))
}

// judgeLog puts the most unusual of many counts into words.
func (a *Luck) judgeLog() message.Message {
	top := a.Counts[0]
	switch {
	case top.Expected == 0:
		return message.New("The log does not fit its setup: it has %s, which is impossible with %s. Give the setup that you used.", top.Name, a.run.Setup)
	case a.Ordinary():
		return message.New("Your luck is ordinary over %s with %s.", a.catches(), a.run.Setup)
	}
	count := message.New("%s stands out in %s with %s: you got %s, where %s were expected.",
		top.Name, a.catches(), a.run.Setup, report.Int(top.Got), report.Short(top.Expected))
	if top.AmongAll < pastLuck {
		return message.Sentences(count, message.New("That is too odd to be luck: check the setup."))
	}
	return message.Sentences(count, message.New("At most %s of logs look so odd, unless the setup is wrong.", report.Chance(top.AmongAll)))
}

func (f Finding) amongAll() report.Cell {
	if f.AmongAll > 0.5 {
		return report.Percent(f.AmongAll).Shown("common")
	}
	return share(f.AmongAll)
}

// rarity is a chance with its odds, short of the digits that mean nothing.
func rarity(p float64) report.Cell {
	if p < pastCounting {
		return share(p)
	}
	return report.Chance(p)
}

func share(p float64) report.Cell {
	if p < pastCounting {
		return report.Percent(p).Shown("almost none")
	}
	return report.Percent(p)
}
