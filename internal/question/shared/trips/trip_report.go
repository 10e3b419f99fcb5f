package trips

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/sim"
)

// Played is the part of a simulator's answer that both games share.
type Played struct {
	Seed            uint64  `json:"seed"`
	Casts           int64   `json:"casts"`
	Hours           float64 `json:"hours"`
	Landed          int64   `json:"landed"`
	NetMoney        float64 `json:"net_money"`
	XP              float64 `json:"xp"`
	NetMoneyPerHour float64 `json:"net_money_per_hour"`
	XPPerHour       float64 `json:"xp_per_hour"`
	CatchesPerHour  float64 `json:"catches_per_hour"`

	Estimates []Sampled  `json:"estimates" doc:"The three hourly figures, each with its interval and its exact value."`
	Hour      HourSpread `json:"hour" doc:"How single hours turned out."`
	Catches   []Counted  `json:"catches" doc:"What was hooked, landed or not, the commonest first."`
}

// Sampled is a sampled mean beside the figure that it estimates.
type Sampled struct {
	ID    string         `json:"id"`
	Mean  float64        `json:"mean"`
	Low   question.Maybe `json:"low" doc:"The lower end of the 95% interval; null for a single cast."`
	High  question.Maybe `json:"high"`
	Exact float64        `json:"exact"`
}

// HourSpread describes the whole hours of a trip. Its lists are empty if there was none.
type HourSpread struct {
	Count       int64            `json:"count"`
	Percentiles []HourPercentile `json:"percentiles"`
	Histogram   []HourBin        `json:"histogram" doc:"Of net money. The end bins may be wider than the rest."`
}

// An HourPercentile is what so many percent of hours do not exceed.
type HourPercentile struct {
	Percentile int     `json:"percentile"`
	NetMoney   float64 `json:"net_money"`
	XP         float64 `json:"xp"`
}

// An HourBin is the share of hours that made from Low up to High.
type HourBin struct {
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Share float64 `json:"share"`
}

// Counted is how often something was hooked, beside the exact mean.
type Counted struct {
	ID       string  `json:"id"`
	Name     string  `json:"name"`
	Count    int64   `json:"count"`
	Expected float64 `json:"expected"`
}

// ExactHour holds the computed figures that a trip estimates.
type ExactHour struct{ NetMoney, XP, Catches float64 }

// NewPlayed sums up a trip. It leaves out catches that neither came nor could.
func NewPlayed(f *question.Form, trip sim.Trip, s *sim.Summary, exact ExactHour, catches []Counted) Played {
	const bars, fewHours = 20, 30
	money, xp, landed := s.MoneyPerHour(), s.XPPerHour(), s.CatchesPerHour()
	p := Played{
		Seed: trip.Seed, Casts: s.Casts, Hours: s.Seconds / 3600, Landed: s.Catches, NetMoney: s.Money, XP: s.XP,
		NetMoneyPerHour: money.Value, XPPerHour: xp.Value, CatchesPerHour: landed.Value,
		Estimates: []Sampled{
			sampled("net_money_per_hour", money, exact.NetMoney), sampled("xp_per_hour", xp, exact.XP), sampled("catches_per_hour", landed, exact.Catches),
		},
		Hour:    HourSpread{Count: s.HourMoney.Count(), Percentiles: []HourPercentile{}, Histogram: []HourBin{}},
		Catches: slices.DeleteFunc(catches, func(c Counted) bool { return c.Count == 0 && c.Expected == 0 }),
	}
	slices.SortStableFunc(p.Catches, func(a, b Counted) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(b.Expected, a.Expected))
	})
	if p.Hour.Count < fewHours {
		f.Note("A trip this short is one player's luck, and its 95%% range is rough: {--hours 1000} shows the range of a single hour.")
	} else if money := p.Estimates[0]; money.Exact < float64(money.Low) || money.Exact > float64(money.High) {
		f.Note("The exact money lies outside this trip's 95%% range. One trip in 20 does that by chance, and more when rare catches bring much of the money.")
	}
	if p.Hour.Count == 0 {
		return p
	}
	for _, percent := range []int{1, 5, 10, 25, 50, 75, 90, 95, 99} {
		q := float64(percent) / 100
		p.Hour.Percentiles = append(p.Hour.Percentiles, HourPercentile{percent, s.HourMoney.Quantile(q), s.HourXP.Quantile(q)})
	}
	for _, bin := range s.HourMoney.Histogram(bars) {
		p.Hour.Histogram = append(p.Hour.Histogram, HourBin(bin))
	}
	return p
}

func sampled(id string, e sim.Estimate, exact float64) Sampled {
	s := Sampled{id, e.Value, question.Unknown(), question.Unknown(), exact}
	if low, high, ok := e.Interval(); ok {
		s.Low, s.High = question.Maybe(low), question.Maybe(high)
	}
	return s
}

// Describe starts a simulator's report, whose lead is the caller's to write.
func (p Played) Describe() *report.Report {
	r, money := &report.Report{Title: message.New("A simulated trip")}, p.Estimates[0]
	hourly := r.Table("By the hour", "Figure", "Net money", "XP", "Catches")
	row := func(label message.Text, of func(Sampled) float64) {
		hourly.Row(report.Words(label), report.Money(of(money)), report.Short(of(p.Estimates[1])), report.Short(of(p.Estimates[2])))
	}
	row("This trip", func(e Sampled) float64 { return e.Mean })
	row("Its 95% range, from", func(e Sampled) float64 { return float64(e.Low) })
	row("Its 95% range, to", func(e Sampled) float64 { return float64(e.High) })
	row("Exact average", func(e Sampled) float64 { return e.Exact })
	if p.Hour.Count > 1 {
		p.Hour.describe(r, hourly, money.Exact)
	}
	return r
}

func (h HourSpread) describe(r *report.Report, hourly *report.Section, mean float64) {
	s := r.Table("What one hour looks like", "Hours that make less", "Net money", "XP")
	at := map[int]report.Cell{}
	for _, p := range h.Percentiles {
		at[p.Percentile] = report.Money(p.NetMoney)
		s.Row(report.Percent(float64(p.Percentile)/100), at[p.Percentile], report.Number(p.XP, 0))
	}
	hourly.Say("Of %s whole hours, half made over %s, and 9 in 10 made between %s and %s.", report.Int(int(h.Count)), at[50], at[5], at[95])
	chart := report.Histogram{X: report.Axis{Label: "Net money in one hour", Show: report.Money}, Marks: []report.Mark{{Label: message.New("Exact average"), At: mean}}}
	for _, bin := range h.Histogram {
		chart.Bins = append(chart.Bins, report.Bin{From: bin.Low, To: bin.High, Share: bin.Share})
	}
	s.Chart = chart
}

// CountTable adds counts beside their exact means.
func CountTable(r *report.Report, title, column message.Text, counts []Counted) *report.Section {
	s := r.Table(title, column, "Hooked", "Expected")
	for _, c := range counts {
		s.Row(report.Text(c.Name), report.Int(int(c.Count)), report.Number(c.Expected, 1))
	}
	return s
}
