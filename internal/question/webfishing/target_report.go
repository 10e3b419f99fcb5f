package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
)

func (a *targetAnswer) Report() *report.Report {
	r := &report.Report{Title: message.Name(a.Name), Lead: message.Sentences(a.lead()...)}
	switch {
	case a.Possible:
		a.describe(r)
	case a.Nearest != nil:
		a.Nearest.describe(r).Titled("How long it takes with %s", a.Nearest.phrase())
	}
	ownsTheBest := slices.EqualFunc(a.Best, a.BestOverall, func(x, y targetHunt) bool { return x.hunt == y.hunt })
	if ownsTheBest {
		listHunts(r, "Best setups", a.Best)
	} else {
		listHunts(r, "Best setups that you own", a.Best)
		listHunts(r, "Best setups with everything bought", a.BestOverall)
	}
	return r
}

func (a *targetAnswer) lead() []message.Message {
	var lead []message.Message
	if a.Possible {
		lead = append(lead, message.New("%s, with %s: %s a bite. You have an even chance within %s, and 90%% within %s.",
			a.Name, a.phrase(), report.Chance(a.Probability), report.Hours(float64(a.Hours50)), report.Hours(float64(a.Hours90))))
	} else {
		lead = append([]message.Message{message.New("%s: impossible with %s.", a.Name, a.phrase())}, a.Reasons...)
	}
	if a.Nearest != nil {
		lead = append(lead, message.New("It can be caught with %s.", a.Nearest.phrase()))
	}
	if a.Possible && a.Landing < 0.5 {
		lead = append(lead, message.New("You land only %s of those hooked: more Rod Power would help.", report.Percent(float64(a.Landing))))
	}
	switch {
	case a.Purchase != nil:
		lead = append(lead, message.New("It is out of reach of what you own: the cheapest way is to buy %s for %s, and then land %s of those hooked.",
			a.Purchase.phrase(), report.Money(float64(a.Purchase.Cost)), report.Percent(a.purchaseLanding)))
	case len(a.Best) > 0 && a.Best[0].MeanHours < 0.98*a.MeanHours:
		lead = append(lead, message.New("Your fastest setup is %s, with an even chance within %s.",
			a.Best[0].phrase(), report.Hours(float64(a.Best[0].Hours50))))
	}
	return lead
}

// describe adds a possible hunt's figures and milestones, and returns the latter.
func (h *targetHunt) describe(r *report.Report) *report.Section {
	s := waits.Section(r, h.Chances, h.hunt.Hooked, h.hunt.Hours)
	s.Figure("Chance a bite", report.Chance(h.Probability)).Figure("Landed once hooked", report.Percent(float64(h.Landing)))
	s.Figure("Mean bait cost", dollars(float64(h.BaitCost))).Figure("Mean net money", dollars(float64(h.NetMoney)))
	s.Headed("Bait used", "Bait cost")
	for i, m := range h.Chances {
		bites := h.hunt.Landed.Quantile(m.Chance)
		s.Rows[i] = append(s.Rows[i], report.Number(bites*h.hunt.Bait, 0), dollars(bites*h.hunt.BaitCost))
	}
	return s
}

func listHunts(r *report.Report, title message.Text, hunts []targetHunt) {
	if len(hunts) == 0 {
		return
	}
	s := r.Table(title, "Water", "Bait", "Lure", "A bite", "Landed", "50% by", "90% by", "Mean bait $")
	for _, h := range hunts {
		s.Row(append(h.cells()[:3], report.Percent(h.Probability), report.Percent(float64(h.Landing)),
			report.Hours(float64(h.Hours50)), report.Hours(float64(h.Hours90)), dollars(float64(h.BaitCost)))...)
	}
}
