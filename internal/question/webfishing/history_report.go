package webfishing

import (
	"math"
	"slices"
	"strconv"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

func (a *historyAnswer) Report() *report.Report {
	const title = "History and pace"
	if len(a.Sittings) == 0 {
		return report.New(title, "No play has been recorded yet: keep {creel wf watch} or {creel serve --save auto} running while you fish.")
	}
	r := report.New(title, "%s", a.paceLead())
	totals := r.Section("").
		Figure("Played", report.Hours(a.Hours)).Figure("New slots", report.Int(a.NewSlots)).
		Figure("Catches an hour", report.Number(float64(a.CatchesPerHour), 0)).Figure("Money an hour", report.Money(math.Round(float64(a.MoneyPerHour))))
	if a.Pace != nil && !a.isSample {
		flags := map[string]string{"delay": strconv.FormatFloat(a.Pace.DelaySeconds, 'f', 1, 64)}
		if !a.served { // On a page the player follows by itself.
			flags["save"] = "auto"
		}
		totals.Links = []report.Link{{Text: message.New("Plan at your own pace"), Path: "webfishing/plan", Flags: flags}}
	}
	a.reportSlots(r)
	a.reportSittings(r)
	return r
}

func (a *historyAnswer) paceLead() message.Message {
	tenths := func(x float64) report.Cell { return report.Quantity(x, 1, "s") }
	switch p := a.Pace; {
	case p == nil:
		return message.New("There is too little to tell your pace: it needs %s of unbroken fishing and %d casts, and has %s. Keep following your save.",
			report.Hours(history.LeastTime.Hours()), history.LeastCasts, report.Hours(a.TimedHours))
	case a.isSample:
		return message.New("This player loses %s a cast to pauses. To learn your own pace, play with {creel serve --save auto} running, or drop your history here.", tenths(p.DelaySeconds))
	case p.High == 0:
		return message.New("Keep {--delay} at 0: at %s a cast you are faster than the game's timings allow, so check {--soda}, {--ripples} and {--follow-rain}.", tenths(p.CastSeconds))
	default:
		return message.New("Set {--delay} to %s to plan at your own pace of %s a cast. With 95%% confidence your delay is between %s and %s.",
			tenths(p.DelaySeconds), tenths(p.CastSeconds), tenths(p.Low), tenths(p.High))
	}
}

func (a *historyAnswer) reportSlots(r *report.Report) {
	if len(a.Slots) < 2 {
		return
	}
	section, now := r.Section("Slots over time"), a.Slots[len(a.Slots)-1]
	yours := report.Series{Name: message.New("You")}
	for _, at := range a.Slots {
		yours.Points = append(yours.Points, report.Point{X: at.Hours, Y: float64(at.Filled)})
	}
	chart := report.Curves{
		X: report.Axis{Label: "Hours of play", Show: report.Hours}, Y: report.Axis{Label: "Slots filled", Show: report.Short},
		Series: []report.Series{yours},
	}
	if len(a.Plan) > 0 {
		planned := a.Plan[len(a.Plan)-1]
		section.Say("After %s you have %d slots. Of ten players who follow the plan from the same start, eight have %s to %s.",
			report.Hours(now.Hours), now.Filled, report.Number(planned.Low, 0), report.Number(planned.High, 0))
		low, high := report.Series{Name: message.New("The plan, when unlucky")}, report.Series{Name: message.New("The plan, when lucky")}
		for _, at := range a.Plan {
			low.Points, high.Points = append(low.Points, report.Point{X: at.Hours, Y: at.Low}), append(high.Points, report.Point{X: at.Hours, Y: at.High})
		}
		chart.Series = append(chart.Series, low, high)
	}
	section.Chart = chart
}

func (a *historyAnswer) reportSittings(r *report.Report) {
	table := r.Table("Sittings, the latest first", "Began", "Save slot", "Played", "Catches", "New slots", "Catches an hour", "Money an hour")
	table.Main, table.Brief = true, 8
	for _, s := range slices.Backward(a.Sittings) {
		slot := report.Missing("")
		if s.SaveSlot != nil {
			slot = report.Int(*s.SaveSlot)
		}
		table.Row(report.Text(s.Start.Local().Format("2006-01-02 15:04")), slot, report.Hours(s.Hours), report.Int(s.Catches), report.Int(s.NewSlots),
			report.Number(float64(s.CatchesPerHour), 0), report.Money(math.Round(float64(s.MoneyPerHour))))
	}
}
