package purchases

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

// PerHour shows an hour's worth of the goal.
func (s *Shopping[S]) PerHour(amount float64) report.Cell { return GoalPerHour(s.Goal, amount) }

// GoalPerHour shows an hour's worth of a goal, by its id.
func GoalPerHour(goal string, amount float64) report.Cell {
	if goal == "xp" {
		return report.Quantity(amount, 0, "XP")
	}
	return WholeMoney(amount)
}

// Report leads with the next purchase, then ranks them all and lists the order.
func (s *Shopping[S]) Report() *report.Report {
	r := report.New("What to buy next", "%s", s.lead())
	overview := r.Section("").Figure("Today", s.earning(s.Now))
	if len(s.Order) > 0 {
		overview.Figure("Top setup", s.earning(s.Top))
	}
	s.addPaybacks(r)
	s.addOrder(r)
	if len(s.Order) > 0 && s.Hours > 0 {
		s.addComparison(r)
	}
	return r
}

// addComparison sets the order against two rules of thumb.
func (s *Shopping[S]) addComparison(r *report.Report) {
	ours := message.Text("This order, the quickest found")
	if s.Optimal {
		ours = "This order, the quickest there is"
	}
	r.Section("Other orders, if money came in steadily").Figure(ours, report.Hours(float64(s.SteadyHours))).
		Figure("Cheapest first", report.Hours(float64(s.CheapestFirstHours))).
		Figure("Best payback first", report.Hours(float64(s.BestPaybackFirstHours))).Detail = true
}

func (s *Shopping[S]) earning(e Earning[S]) report.Cell {
	perHour := s.PerHour(e.PerHour)
	return perHour.Shown("%s an hour: %s", perHour, e.Setup)
}

func (s *Shopping[S]) lead() message.Message {
	switch {
	case math.IsInf(float64(s.Hours), 1):
		return message.New("None of your setups earns money, so the top setup is out of reach.")
	case len(s.Purchases) == 0:
		return message.New("There is nothing left to buy.")
	case len(s.Order) == 0:
		return message.New("You own the top setup already: nothing on offer improves it.")
	}
	purchases := report.Count(len(s.Order), "%s purchase", "%s purchases")
	if s.Hours == 0 {
		return message.New("You can afford the top setup now: %s, for %s.", purchases, report.Money(s.spent()))
	}
	return message.Sentences(s.firstPurchase(), message.New("The top setup is %s and %s away.", purchases, report.Hours(float64(s.Hours))))
}

func (s *Shopping[S]) firstPurchase() message.Message {
	first := s.Order[0]
	price, wait := report.Money(first.Price), report.Hours(first.Hours)
	// A camp tier, say, is bought only for what comes after it.
	switch richer := slices.IndexFunc(s.Order, func(step Step[S]) bool { return step.Earn.PerHour > first.Earn.PerHour }); {
	case richer > 1 && first.Hours > 0:
		return message.New("Buy %s (%s) after %s of fishing, on the way to %s.", first.Name, price, wait, s.Order[richer-1].Name)
	case richer > 1:
		return message.New("Buy %s (%s) now, on the way to %s.", first.Name, price, s.Order[richer-1].Name)
	case first.Hours > 0:
		return message.New("Buy %s (%s) after %s of fishing.", first.Name, price, wait)
	}
	return message.New("Buy %s (%s) now.", first.Name, price)
}

func (s *Shopping[S]) spent() (total float64) {
	for _, step := range s.Order {
		total += step.Price
	}
	return total
}

func (s *Shopping[S]) addPaybacks(r *report.Report) {
	if len(s.Purchases) == 0 {
		return
	}
	table := r.Table("Each purchase on its own", "Purchase", "Cost", "Gain an hour", "Payback", "Remarks")
	table.Main, table.Brief = true, 5
	// Beyond the first few, a payback is long enough to flatten every other bar.
	const mostBars = 10
	var bars report.Bars
	for _, p := range s.Purchases {
		payback := report.Hours(float64(p.PaybackHours))
		if payback.Missing && !p.OtherUse.IsZero() {
			payback = payback.Shown("%s", p.OtherUse)
		}
		table.Row(report.Text(p.Name), report.Money(p.Cost), s.PerHour(p.GainPerHour).Signed(), payback, report.Words("%s", s.remarks(p)))
		if p.GainPerHour > 0 && len(bars.Rows) < mostBars {
			bars.Rows = append(bars.Rows, report.Bar{Label: message.Name(p.Name), Values: []report.Cell{payback}})
		}
	}
	if slices.ContainsFunc(s.Purchases, s.paysLater) {
		table.Say("\"Pays later\" marks a purchase that gains nothing until others catch up, but is in the order.")
	}
	if last := len(table.Columns) - 1; !slices.ContainsFunc(table.Rows, func(row []report.Cell) bool { return row[last].Text != "" }) {
		table.DropColumn(last)
	}
	if len(bars.Rows) > 0 {
		table.Chart = bars
	}
}

func (s *Shopping[S]) remarks(p Purchase[S]) message.Message {
	var remarks []message.Message
	if len(p.Needs) > 0 {
		remarks = append(remarks, message.New("with %s", p.Needs[len(p.Needs)-1].Name))
	}
	if s.paysLater(p) {
		remarks = append(remarks, message.New("pays later"))
	}
	return message.List(remarks)
}

func (s *Shopping[S]) paysLater(p Purchase[S]) bool {
	return p.GainPerHour == 0 && slices.ContainsFunc(s.Order, func(step Step[S]) bool { return step.Item == p.Item })
}

func (s *Shopping[S]) addOrder(r *report.Report) {
	if len(s.Order) == 0 {
		return
	}
	table := r.Table("The order to buy in", "When", "Buy", "Price", "Then an hour", "Then switch to")
	table.Brief = 8
	inUse := s.Now.Setup.Parts()
	if first := s.Order[0]; s.Goal == "xp" && first.Hours > 0 {
		inUse = first.Earn.Setup.Parts()
		table.Say("Until the last purchase, fish for money, starting with %s.", first.Earn.Setup)
	} else if s.Goal == "xp" && s.Hours > 0 {
		table.Say("Until the last purchase, fish for money.")
	}
	for i, step := range s.Order {
		when := When(step.AtHours)
		then, perHour := s.Top.Setup, s.PerHour(s.Top.PerHour)
		if i+1 < len(s.Order) {
			then, perHour = s.Order[i+1].Earn.Setup, WholeMoney(s.Order[i+1].Earn.PerHour)
			if s.Order[i+1].Hours == 0 {
				table.Row(when, report.Text(step.Name), report.Money(step.Price), report.Missing(""), report.Text(""))
				continue
			}
		}
		table.Row(when, report.Text(step.Name), report.Money(step.Price), perHour, report.Words("%s", changed(inUse, then.Parts())))
		inUse = then.Parts()
	}
}

// When shows the hours until a purchase.
func When(hours float64) report.Cell {
	if hours == 0 {
		return report.Hours(0).Shown("now")
	}
	return report.Hours(hours)
}

// WholeMoney leaves out the cents, unless they are most of the amount.
func WholeMoney(amount float64) report.Cell {
	if math.Abs(amount) < 10 {
		return report.Money(amount)
	}
	return report.Money(amount).Shown("%s", report.Money(math.Round(amount)))
}

// changed lists the parts of a setup that differ from the one before.
func changed(before, after []string) message.Message {
	var parts []string
	for i, part := range after {
		if part != before[i] {
			parts = append(parts, part)
		}
	}
	return message.List(parts)
}
