package fish

import (
	"cmp"
	"context"
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

const solveWeightHelp = "A shown weight stands for all that round to it, so type it as shown: 1.00 is closer than 1.0. " +
	"With a log of many catches, {creel fish fit} does better."

func solveMaxQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/solve/max", Title: "Solve the top weight", Summary: "A species' true top weight, from the heaviest catch under a Big Catch penalty",
		Help:     "Negative Big Catch sets a ceiling at a known fraction of the range, so the heaviest catch gives the top. " + solveWeightHelp,
		Examples: []string{"creel fish solve max --observed 1.00 --min 0.1 --big-catch -90", "creel fish solve max --observed 4.4 --min 1 --rod stick"},
	}, func(f *question.Form) question.Func[*solveMaxAnswer] {
		solve := limitSolver{
			limitWords: limitWords{
				title: "The true top weight", label: "True top weight", boundLabel: "Ceiling at %s Big Catch",
				solved:     "The true top weight is %s by %s, or %s allowing for rounding.",
				unsolvable: "The top weight cannot be solved: it is %s or more. By the game's own data, Big Catch sets no ceiling.",
				unmoved:    "At %s Big Catch there is no ceiling to undo, so the answer is the catch itself.",
			},
			roll: 1, solve: (*fish.Rules).SolveMax,
			observed: kgField(f, "observed", "the heaviest normal catch, as shown").Required().Sample(1).Label("Heaviest catch"),
			known:    kgField(f, "min", "the species' lowest weight").Required().Sample(0.1).Label("Lowest weight"),
		}.declare(f, -90)
		return func(context.Context) (*solveMaxAnswer, error) {
			s, err := solve()
			return &solveMaxAnswer{MaxKg: s.Kg, SolvedLimit: s}, err
		}
	})
}

func solveMinQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/solve/min", Title: "Solve the bottom weight", Summary: "A species' true bottom weight, from the lightest catch under a Big Catch buff",
		Help:     "Positive Big Catch sets a floor at a known fraction of the range, so the lightest catch gives the bottom. " + solveWeightHelp,
		Examples: []string{"creel fish solve min --observed 0.56 --max 1.11 --big-catch 90"},
	}, func(f *question.Form) question.Func[*solveMinAnswer] {
		solve := limitSolver{
			limitWords: limitWords{
				title: "The true bottom weight", label: "True bottom weight", boundLabel: "Floor at %s Big Catch",
				solved:     "The true bottom weight is %s by %s, or %s allowing for rounding.",
				unsolvable: "The bottom weight cannot be solved: it is %s or less. By the game's own data, Big Catch sets no floor.",
				unmoved:    "At %s Big Catch there is no floor to undo, so the answer is the catch itself.",
			},
			roll: 0, solve: (*fish.Rules).SolveMin,
			observed: kgField(f, "observed", "the lightest normal catch, as shown").Required().Sample(0.56).Label("Lightest catch"),
			known:    kgField(f, "max", "the species' top weight").Required().Sample(1.11).Label("Top weight"),
		}.declare(f, 90)
		return func(context.Context) (*solveMinAnswer, error) {
			s, err := solve()
			return &solveMinAnswer{MinKg: s.Kg, SolvedLimit: s}, err
		}
	})
}

type solveMaxAnswer struct {
	MaxKg float64 `json:"max_kg"`
	SolvedLimit
	question.Noted
}

type solveMinAnswer struct {
	MinKg float64 `json:"min_kg"`
	SolvedLimit
	question.Noted
}

// A limitSolver finds one end of a weight range from the other end and an extreme catch.
type limitSolver struct {
	limitWords
	roll            float64 // that gives the extreme
	solve           func(r *fish.Rules, observed fish.Shown, known, bigCatch float64) (fish.Solution, error)
	observed, known *question.Field[float64]
}

// limitWords are the labels and sentences that differ between the two ends.
type limitWords struct {
	title, label, boundLabel    message.Text
	solved, unsolvable, unmoved message.Text
}

// SolvedLimit is one end of a weight range, as a solver found it.
type SolvedLimit struct {
	Rules         string       `json:"rules"`
	BigCatch      float64      `json:"big_catch"`
	Kg            float64      `json:"-"`
	RangeKg       fish.Range   `json:"range_kg" doc:"The answers from every weight that rounds to the one observed."`
	ObservedKg    fish.Range   `json:"observed_kg" doc:"The weights that round to the one observed."`
	BoundFraction float64      `json:"bound_fraction" doc:"The floor or ceiling that Big Catch sets, as a fraction of the range."`
	Others        []limitUnder `json:"others" doc:"The answer under the other rule sets."`

	solver    limitSolver
	unbounded bool    // Big Catch sets no floor or ceiling
	rodKg     float64 // the rod's limit, if the catch reaches it
}

type limitUnder struct {
	Rules string         `json:"rules"`
	Kg    question.Maybe `json:"kg" doc:"Null if it cannot be solved."`
}

func (u limitUnder) opinion() (string, message.Message) {
	if math.IsNaN(float64(u.Kg)) {
		return u.Rules, message.New("cannot be solved")
	}
	return u.Rules, kilos(float64(u.Kg)).Message()
}

// declare adds the inputs that both solvers share, and returns the function that solves.
func (s limitSolver) declare(f *question.Form, sampleBigCatch float64) func() (SolvedLimit, error) {
	bigCatch := statField(f, "big-catch", "the Big Catch with which it was caught").Label("Big Catch").Sample(sampleBigCatch).Until(buildParts()...)
	rodMax, game, standIn := rodMaxField(f).Advanced(), gameInputs(f), standInInputs(f)

	return func() (SolvedLimit, error) {
		g, rules, err := game.get()
		if err != nil {
			return SolvedLimit{}, err
		}
		build, err := standIn(g)
		if err != nil {
			return SolvedLimit{}, err
		}
		observed, points := shown(s.observed.Get(), f.Decimals(s.observed)), bigCatch.Or(build.Stats().BigCatch)
		solution, solveErr := s.solve(rules, observed, s.known.Get(), points)
		curve, curveErr := rules.Curve(points)
		if err := cmp.Or(solveErr, curveErr); err != nil {
			return SolvedLimit{}, s.observed.Blame(err)
		}
		a := SolvedLimit{
			Rules: rules.ID(), BigCatch: points, Kg: solution.Value, RangeKg: solution.Range, ObservedKg: observed.Range(),
			BoundFraction: curve.At(s.roll), solver: s, unbounded: rules.Constants().PowerCurve,
		}
		for _, other := range otherRules(g, rules) {
			opinion := limitUnder{other.ID(), question.Unknown()}
			if solution, err := s.solve(other, observed, s.known.Get(), points); err == nil {
				opinion.Kg = question.Maybe(solution.Value)
			}
			a.Others = append(a.Others, opinion)
		}

		if limit := rodMax.Or(build.Stats().MaxKg); limit > 0 && observed.Fits(fish.Range{Low: limit, High: math.Inf(1)}) {
			a.rodKg = limit
			return a, nil
		}
		if a.unbounded {
			return a, nil
		}
		if a.BoundFraction == s.roll {
			f.Note(s.unmoved, report.Short(points))
		}
		f.Note("This takes your catch for the most extreme one possible. It seldom is, so the true range is likely wider; {creel fish fit} allows for that.")
		return a, nil
	}
}

// Report serves both solvers.
func (s *SolvedLimit) Report() *report.Report {
	ours, label := kilos(s.Kg), s.solver.label
	r := report.New(s.solver.title, s.solver.solved, ours, rulesets.Name(s.Rules), span(s.RangeKg.Low, s.RangeKg.High, kilos))
	switch {
	case s.rodKg > 0 && s.ObservedKg.Low > s.rodKg:
		r.Lead, label = message.New("No normal catch is over the rod's limit of %s: check the rod, and that the fish was not Huge.", kilos(s.rodKg)), "By the formula"
	case s.rodKg > 0:
		r.Lead, label = message.New("%s is the rod's limit, not the fish's, so it cannot give the true weight. Use a rod with a much higher Max Weight.", kilos(s.rodKg)), "By the formula"
	case s.unbounded:
		r.Lead, label = message.New(s.solver.unsolvable, ours), "Nearest known"
		r.Paragraph(disagreement(ours, s.Others))
	default:
		addOpinions(r, ours, s.Others)
	}
	r.Section("").
		Figure(label, ours).Figure("Lowest, by rounding", kilos(s.RangeKg.Low)).Figure("Highest, by rounding", kilos(s.RangeKg.High)).
		Figure("The catch shown weighs", report.Words("%s", span(s.ObservedKg.Low, s.ObservedKg.High, kilos))).
		Figure(s.solver.boundLabel, percentile(s.BoundFraction), report.Short(s.BigCatch).Signed())
	return r
}
