package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
)

func (a *targetAnswer) Report() *report.Report {
	r := &report.Report{Title: message.Name(a.Name), Lead: a.lead()}
	r.Paragraph(a.advice())
	if shown := a.shown(); shown == &a.targetHunt {
		a.describe(r)
	} else if shown != nil {
		shown.describe(r).Titled("How long it takes with %s", shown.phrase())
	}
	if slices.EqualFunc(a.Best, a.BestOverall, func(x, y targetHunt) bool { return x.hunt == y.hunt }) {
		listHunts(r, "Best setups", a.Best, true)
	} else {
		listHunts(r, "Best setups that you own", a.Best, true)
		listHunts(r, "Best setups with everything bought", a.BestOverall, len(a.Best) == 0)
	}
	return r
}

// shown returns the hunt that the report gives in full, or nil.
func (a *targetAnswer) shown() *targetHunt {
	switch {
	case a.Possible:
		return &a.targetHunt
	case a.anySetup && len(a.Best) > 0:
		return &a.Best[0]
	}
	return a.Nearest
}

func (a *targetAnswer) lead() message.Message {
	switch h := a.shown(); {
	case a.Purchase != nil:
		return message.New("%s is out of reach of what you own. With %s (%s), you would land %s of those hooked.",
			a.Name, a.Purchase.phrase(), report.Money(float64(a.Purchase.Cost)), shareOf(a.purchaseLanding, 1))
	case a.Possible || a.anySetup && len(a.Best) > 0:
		return message.New("%s, with %s: %s a bite, and an even chance within %s.", a.Name, h.routine(), report.Chance(h.Probability), h.evenChance())
	}
	return message.Sentences(message.New("%s: impossible with %s.", a.Name, a.phrase()), a.Reasons[0])
}

// advice says what stands in the way, and what would be faster.
func (a *targetAnswer) advice() message.Message {
	var says []message.Message
	switch h := a.shown(); {
	case a.Possible:
	case a.Purchase != nil:
		says = append([]message.Message{message.New("That is the cheapest way: for the quickest, see {creel wf plan}.")}, a.Reasons...)
	case a.anySetup && len(a.Best) > 0:
		says = append([]message.Message{message.New("That is the fastest setup, as %s would not do.", a.phrase())}, a.Reasons...)
	case h != nil:
		says = append(slices.Clone(a.Reasons[1:]), message.New("It can be caught with %s.", h.phrase()))
	default:
		says = slices.Clone(a.Reasons[1:])
	}
	if a.Possible && a.Landing < 0.5 {
		says = append(says, message.New("You land only %s of those hooked: more Rod Power would help.", report.Percent(float64(a.Landing))))
	}
	if h := a.shown(); len(a.Best) > 0 && (h == nil || a.Best[0].MeanHours < 0.98*h.MeanHours) {
		says = append(says, message.New("Your fastest setup is %s, with an even chance within %s.", a.Best[0].routine(), a.Best[0].evenChance()))
	}
	if len(a.Best) > 0 && len(a.BestOverall) > 0 && shoppingPays(float64(a.Best[0].MeanHours), float64(a.BestOverall[0].MeanHours)) {
		says = append(says, message.New("With everything bought that would be %s: {creel wf plan} says what to buy first.", a.BestOverall[0].evenChance()))
	}
	return message.Sentences(says...)
}

func (h *targetHunt) routine() message.Message {
	if h.BetweenClouds == nil {
		return message.Name(h.phrase())
	}
	return message.New("%s (the %s between clouds)", h.phrase(), h.BetweenClouds.lureName)
}

func (h *targetHunt) evenChance() report.Cell {
	return withBuddies(report.Hours(float64(h.Hours50)), h.Buddies)
}

// describe adds a possible hunt's figures and milestones, and returns the latter.
func (h *targetHunt) describe(r *report.Report) *report.Section {
	s := waits.Section(r, h.Chances, h.hunt.Hooked, h.hunt.Hours)
	r.Section("On average").Figure("Chance a bite", report.Chance(h.Probability)).Figure("Landed once hooked", report.Percent(float64(h.Landing))).
		Figure("Bait cost", dollars(float64(h.BaitCost))).Figure("Money made meanwhile", withBuddies(dollars(float64(h.NetMoney)), h.Buddies)).Detail = true
	if s.Headed("Bait used", "Bait cost"); h.BetweenClouds != nil {
		s.Columns[1] = message.New("Bites in rain")
	}
	for i, m := range h.Chances {
		bites := h.hunt.Landed.Quantile(m.Chance)
		s.Rows[i] = append(s.Rows[i], report.Number(bites*h.hunt.Bait, 0), dollars(bites*h.hunt.BaitCost))
	}
	return s
}

func listHunts(r *report.Report, title message.Text, hunts []targetHunt, byDefault bool) {
	if len(hunts) == 0 {
		return
	}
	s := r.Table(title, "Water", "Bait", "Lure", "A bite", "Landed", "50% by", "90% by", "Average bait cost")
	s.Brief, s.Detail = 3, !byDefault
	if i := slices.IndexFunc(hunts, func(h targetHunt) bool { return h.BetweenClouds != nil }); i >= 0 {
		s.Say("The hours are for wearing the %s between clouds, to make rain.", hunts[i].BetweenClouds.lureName)
	}
	if slices.ContainsFunc(hunts, func(h targetHunt) bool { return h.Buddies }) {
		s.Say("The hours count a buddy's fish where that helps: {--no-buddies} leaves them out.")
	}
	for _, h := range hunts {
		s.Row(append(h.cells()[:3], report.Percent(h.Probability), report.Percent(float64(h.Landing)),
			report.Hours(float64(h.Hours50)), report.Hours(float64(h.Hours90)), dollars(float64(h.BaitCost)))...)
	}
}
