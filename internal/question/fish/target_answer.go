package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/prob"
)

type targetAnswer struct {
	Fish     string          `json:"fish" doc:"Empty for any fish of a rarity."`
	Rarity   *string         `json:"rarity" doc:"The rarity asked for, in place of a fish; otherwise null."`
	Name     message.Message `json:"name" doc:"With the size and mutation asked for."`
	Size     *string         `json:"size" doc:"Null for any."`
	Mutation *string         `json:"mutation" doc:"Null for any."`
	targetOdds
	Chances     []waits.Milestone `json:"chances"`
	Periods     []targetPeriod    `json:"periods" doc:"The odds in each time of day and weather."`
	Possible    *bool             `json:"possible" doc:"Whether the setup can catch it; null if unknown."`
	Reasons     []message.Message `json:"reasons" doc:"Why it cannot, each with what would help."`
	Best        []targetPick      `json:"best" doc:"The quickest builds that --own, --budget and --era allow."`
	BestOverall []targetPick      `json:"best_overall" doc:"The quickest builds of all, at any spot."`
	question.Noted

	limited  bool // Best is not BestOverall
	topGiven bool
	hours    prob.Rota
}

// targetOdds is one setup's prospects.
type targetOdds struct {
	SetupView
	Probability question.Maybe `json:"probability" doc:"The chance a bite, over the day and the weather; null if unknown."`
	MeanBites   question.Maybe `json:"mean_bites"`
	Bites50     question.Maybe `json:"bites_50"`
	Bites90     question.Maybe `json:"bites_90"`
	MeanHours   question.Maybe `json:"mean_hours"`
	Hours50     question.Maybe `json:"hours_50"`
	Hours90     question.Maybe `json:"hours_90"`
}

type targetPick struct {
	targetOdds
	Cost   float64  `json:"cost" doc:"The coins for the rod, line and bobber that are not owned."`
	Earned []string `json:"earned" doc:"The parts not owned that coins alone cannot buy."`
}

func (p targetPick) owned() bool { return p.Cost == 0 && len(p.Earned) == 0 }

type targetPeriod struct {
	fish.Condition
	Share       float64 `json:"share" doc:"Of the fishing time."`
	Probability float64 `json:"probability"`
}

func newTargetAnswer(want fish.Want, name message.Message) *targetAnswer {
	a := &targetAnswer{
		Fish: want.Species, Name: name,
		Rarity: question.OrNull(want.Rarity), Size: question.OrNull(string(want.Size)), Mutation: question.OrNull(want.Colour),
		Periods: []targetPeriod{}, Reasons: []message.Message{}, Best: []targetPick{}, BestOverall: []targetPick{},
	}
	if want.Size == fish.Normal {
		a.Name = message.New("%s of normal size", a.Name)
	}
	if want.Colour == fish.None {
		a.Name = message.New("%s with no colour", a.Name)
	}
	return a
}

func oddsOfHunt(h plan.Hunt) targetOdds {
	type maybe = question.Maybe
	bites := prob.Tries(h.Chance)
	return targetOdds{
		viewSetup(h.Setup), maybe(h.Chance), maybe(bites.Mean()), maybe(bites.Quantile(0.5)), maybe(bites.Quantile(0.9)),
		maybe(h.Hours.Mean()), maybe(h.Hours.Quantile(0.5)), maybe(h.Hours.Quantile(0.9)),
	}
}

// unknown answers for a species whose odds nobody has.
func (a *targetAnswer) unknown(s fish.Setup, levels []float64) {
	none := question.Unknown()
	a.targetOdds = targetOdds{viewSetup(s), none, none, none, none, none, none, none}
	for _, chance := range levels {
		a.Chances = append(a.Chances, waits.Milestone{Chance: chance, Bites: none, Hours: none})
	}
	a.Reasons = append(a.Reasons, message.New("It did not yet bite in the game's own data, which is from 2026-03-04. If you know its figures, {--overrides} can add them."))
}

func (a *targetAnswer) hunt(g *fish.Game, s fish.Setup, want fish.Want, levels []float64) error {
	h, err := plan.Target(g, s, want)
	if err != nil {
		return err
	}
	a.targetOdds, a.hours, a.Possible = oddsOfHunt(h), h.Hours, new(h.Chance > 0)
	a.Chances = waits.Milestones(levels, prob.Tries(h.Chance), h.Hours)
	for _, p := range h.Periods {
		a.Periods = append(a.Periods, targetPeriod{p.Condition, p.Share, p.Chance})
	}
	obstacles, err := builds.Obstacles(g, s, want)
	for _, o := range obstacles {
		a.Reasons = append(a.Reasons, o.Message())
	}
	return err
}

// rank finds the best builds within the search's limits, and beyond them.
func (a *targetAnswer) rank(ctx context.Context, g *fish.Game, s plan.Search, want fish.Want) (err error) {
	if a.Best, err = quickestBuilds(ctx, g, s, want); err != nil {
		return err
	}
	a.BestOverall = a.Best
	a.limited = s.Owned != nil || s.LaunchOnly || s.Areas != nil || len(s.Spots) < len(g.KnownSpots())
	if a.limited {
		a.BestOverall, err = quickestBuilds(ctx, g, plan.Search{Play: s.Play, Top: s.Top}, want)
	}
	return err
}

func quickestBuilds(ctx context.Context, g *fish.Game, s plan.Search, want fish.Want) ([]targetPick, error) {
	s.Goal = want
	ranking, err := plan.Best(ctx, g, s)
	if err != nil {
		return nil, err
	}
	picks := []targetPick{}
	for _, pick := range ranking.Picks {
		h, err := plan.Target(g, pick.Setup, want)
		if err != nil {
			return nil, err
		}
		earned := []string{}
		for _, gear := range pick.Earned {
			earned = append(earned, gear.ID)
		}
		picks = append(picks, targetPick{oddsOfHunt(h), pick.Coins, earned})
	}
	return picks, nil
}

func (a *targetAnswer) Report() *report.Report {
	r := report.New("One wanted fish", "%s", a.lead())
	if len(a.Reasons) > 0 {
		r.Section("Why").Paragraphs = a.Reasons
	}
	if a.Probability > 0 {
		r.Paragraph(a.variation())
		waits.Section(r, a.Chances, prob.Tries(a.Probability), a.hours)
	}
	if a.limited {
		a.addPicks(r, "The best within your limits", a.Best)
	}
	a.addPicks(r, "The best of all", a.BestOverall).Detail = a.limited && len(a.Best) > 0
	if !slices.ContainsFunc(r.Sections, func(s *report.Section) bool { return len(s.Rows) > 0 }) {
		r.Section("").Figure("Chance a bite", report.Chance(float64(a.Probability)))
	}
	return r
}

func (a *targetAnswer) lead() message.Message {
	if a.Possible == nil {
		return message.New("The odds of %s are unknown: players catch it, but no source says how often.", a.Name)
	}
	spot, warning := a.setup.Spot.Name, playWarning(a.setup.Play)
	impossible := message.New("%s is impossible with %s at %s.", a.Name, a.gear(), spot)
	switch {
	case a.Probability > 0:
		return message.Sentences(message.New("%s: %s a bite at %s with %s. Allow %s for a 50%% chance, and %s for 90%%.",
			a.Name, report.Chance(float64(a.Probability)), spot, a.gear(), report.Hours(float64(a.Hours50)), report.Hours(float64(a.Hours90))), warning)
	case a.limited && len(a.Best) > 0 && a.Best[0].owned():
		best := a.Best[0]
		return message.Sentences(impossible, message.New("Switch to %s at %s for a 50%% chance in %s.", best.gear(), best.setup.Spot.Name, report.Hours(float64(best.Hours50))), warning)
	case len(a.BestOverall) > 0:
		best := a.BestOverall[0]
		return message.Sentences(impossible, message.New("The best build of all has a 50%% chance in %s, at %s.", report.Hours(float64(best.Hours50)), best.setup.Spot.Name), warning)
	}
	return message.Sentences(message.New("%s is impossible with any build.", a.Name), warning)
}

// variation says how the chance depends on the time and weather, if it does.
func (a *targetAnswer) variation() message.Message {
	best := slices.MaxFunc(a.Periods, func(x, y targetPeriod) int { return cmp.Compare(x.Probability, y.Probability) })
	dead := 0.0
	for _, p := range a.Periods {
		if p.Probability == 0 {
			dead += p.Share
		}
	}
	var text message.Message
	if best.Probability > float64(a.Probability)*(1+1e-9) {
		text = message.New("It is likeliest %s: %s a bite.", when(fish.Play{Time: best.Time, Weather: best.Weather}), report.Chance(best.Probability))
	}
	if dead > 0 {
		text = message.Sentences(text, message.New("For %s of the time it cannot bite.", report.Percent(dead)))
	}
	return text
}

func (a *targetAnswer) addPicks(r *report.Report, title message.Text, picks []targetPick) *report.Section {
	if len(picks) == 0 {
		return &report.Section{}
	}
	table := r.Table(title, "50% by", "90% by", "A bite", "Rod", "Line", "Bobber", "Enchant", "Spot")
	var earned []string
	for _, p := range picks {
		odds := []report.Cell{report.Hours(float64(p.Hours50)), report.Hours(float64(p.Hours90)), report.Percent(float64(p.Probability))}
		table.Row(append(append(odds, p.cells()...), report.Text(p.setup.Spot.Name))...)
		for _, gear := range []fish.Gear{p.build.Rod, p.build.Line, p.build.Bobber} {
			if slices.Contains(p.Earned, gear.ID) && !slices.Contains(earned, gear.Name) {
				earned = append(earned, gear.Name)
			}
		}
	}
	if len(earned) > 0 {
		table.Say("Coins alone do not buy the %s, and enchants are rolled.", message.Or(earned))
	}
	if a.topGiven {
		r.Lookup = true
	} else {
		table.Brief = 3
	}
	return table
}
