package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

func (a *scratchAnswer) Report() *report.Report {
	shown := a.Tickets[slices.IndexFunc(a.Tickets, func(t ticketRow) bool { return t.ID == a.Ticket })]
	lead, change := message.Text("The %s pays back %s on average, so it loses %s a ticket. The chance of being ahead after %s is %s."), shown.ExpectedLoss
	if change < 0 {
		lead, change = "The %s pays back %s on average, so it gains %s a ticket. The chance of being ahead after %s is %s.", -change
	}
	r := report.New("Scratch-offs", lead, shown.Name, report.Money(shown.ExpectedReturn), report.Money(change),
		report.Count(a.Count, "%s ticket", "%s tickets"), aheadChance(shown.AheadProbability))

	tickets := r.Table("One ticket", "Ticket", "Any win", "Beats its price", "Average prize", "Average loss", "Typical swing")
	for _, t := range a.Tickets {
		tickets.Row(report.Text(t.Name), report.Percent(t.WinProbability), report.Percent(t.ProfitProbability),
			report.Money(t.ExpectedReturn), report.Money(t.ExpectedLoss), report.Money(t.StandardDeviation))
	}
	pays := r.Section("What a %s pays", shown.Name)
	if pays.Chart = shown.histogram(); a.listed {
		pays.Headed("Payout", "Chance").Main = true
		for _, payout := range shown.Payouts {
			pays.Row(report.Money(float64(payout.Dollars)), report.Chance(payout.Chance))
		}
	}
	a.describeRuns(r.Table("A run of tickets", "Tickets"))

	prizes := r.Table("What one winning spot pays", "Chance")
	for _, t := range a.Tickets {
		prizes.Columns = append(prizes.Columns, message.Name(t.Name))
	}
	for step, prize := range shown.Prizes {
		row := []report.Cell{report.Chance(prize.Chance)}
		for _, t := range a.Tickets {
			row = append(row, report.Money(float64(t.Prizes[step].Dollars)))
		}
		prizes.Row(row...)
	}
	matches := r.Table("Winning spots on a ticket", "Spots", "Chance")
	pays.Detail, prizes.Detail, matches.Detail = !a.listed, true, true
	for n, chance := range a.Matches {
		matches.Row(report.Int(n), report.Chance(chance))
	}
	return r
}

// aheadChance shows no digits that the sum's error could reach.
func aheadChance(p float64) report.Cell {
	if p < 1e-5 {
		return report.Percent(p).Shown("under 0.001%")
	}
	return report.Chance(p)
}

// histogram has a bar for no win, and then one from each prize up to the next.
func (t ticketRow) histogram() report.Histogram {
	edges := []int{0}
	for _, prize := range t.Prizes {
		edges = append(edges, prize.Dollars)
	}
	slices.Sort(edges)
	chart := report.Histogram{X: report.Axis{Label: "Payout of one ticket", Show: report.Money}, Marks: []report.Mark{{Label: message.New("Its price"), At: float64(t.Cost)}}}
	last := -1
	for _, payout := range t.Payouts {
		bar, _ := slices.BinarySearch(edges, payout.Dollars+1)
		if bar != last {
			chart.Bins, last = append(chart.Bins, report.Bin{From: float64(payout.Dollars)}), bar
		}
		bin := &chart.Bins[len(chart.Bins)-1]
		bin.To, bin.Share = float64(payout.Dollars), bin.Share+payout.Chance
	}
	return chart
}

func (a *scratchAnswer) describeRuns(s *report.Section) {
	chart := report.Curves{X: report.Axis{Label: "Tickets bought", Show: report.Short, Log: true}, Y: report.Axis{Label: "Chance of being ahead", Show: report.Percent}}
	runs := len(a.Tickets[0].Ahead)
	for _, t := range a.Tickets {
		s.Columns, runs = append(s.Columns, message.Name(t.Name)), min(runs, len(t.Ahead))
		curve := report.Series{Name: message.Name(t.Name)}
		for _, run := range t.Ahead {
			curve.Points = append(curve.Points, report.Point{X: float64(run.Tickets), Y: run.Probability})
		}
		chart.Series = append(chart.Series, curve)
	}
	s.Say("The chance that they pay more than they cost.").Chart = chart
	for i := range runs {
		row := []report.Cell{report.Int(a.Tickets[0].Ahead[i].Tickets)}
		for _, t := range a.Tickets {
			row = append(row, aheadChance(t.Ahead[i].Probability))
		}
		s.Row(row...)
	}
}
