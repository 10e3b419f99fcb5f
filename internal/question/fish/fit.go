package fish

import (
	"cmp"
	"context"
	_ "embed"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/fit"
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/heavy"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/logs"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
)

//go:embed samples/simulated_fish_log.csv
var sampleLog []byte

const (
	// mostFitted is how many species one log may have: the game has under 200.
	mostFitted = 500
	// mostCurves is how many pairs of Big Catch and rod limit it may have. Each is weighed by itself.
	mostCurves = 1000
	// mostServedFlags is how many flagged rows a page or the API is sent.
	mostServedFlags = 10_000
	// shownKg is what the game rounds weights to.
	shownKg = 0.1
)

func fitQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/fit", Title: "Fit a catch log", Summary: "Each species' true weight limits and prices from a log of catches, with 95% intervals",
		Help: "Reads a CSV, TSV or xlsx log with the columns fish and weight_kg, and any of price, big_catch, rod, rod_max_kg, size and mutation. " +
			"It uses every catch, sets the two-catch algebra and the database beside each estimate, flags rows that cannot be true, " +
			"and says which rule set the log supports. A fish need not be in the database.",
		Examples: []string{
			"creel fish fit examples/simulated_fish_log.csv",
			"creel fish fit examples/simulated_fish_log.csv --fish carp --rules datamine",
		},
	}, func(f *question.Form) question.Func[*fitAnswer] {
		in := fitInput{form: f, log: logs.DeclareLog(f, "the log of catches: CSV, TSV or xlsx")}
		in.log.Positional().Required().Sample(question.File{Name: "simulated_fish_log.csv", Data: sampleLog})
		in.fish = f.Text("fish", "the one fish to show; without it, all").Choices(fishChoices)
		in.bigCatch = f.Number("big-catch", "the Big Catch of rows that give none").Range(-mostStat, mostStat).Percentage().Default(0).Advanced()
		in.rodMax = kgField(f, "rod-max", "the rod's limit for rows that give none").Advanced()
		in.step = f.Number("step", "what the weights were rounded to; without it, what the log suggests").Range(1e-6, 1000).Unit("kg").Label("Weight rounding").Advanced()
		overrides := f.Output("write-overrides", "a file to write the estimates to, for {--overrides}", ".toml").Label("The estimates as an override file")
		return withRules(gameInputs(f), func(ctx context.Context, g *fish.Game, rules *fish.Rules) (*fitAnswer, error) {
			a, err := in.answer(ctx, g, rules)
			if err != nil || !overrides.Given() {
				return a, err
			}
			if supported, rejected := a.ruleSets(); slices.Contains(rejected, a.Rules) {
				return nil, overrides.Errorf("the log does not fit %s, so these estimates would make wrong overrides: give {--rules %s}", rulesets.Name(a.Rules), supported[0])
			}
			file, changed, err := a.overrides(ctx, g, rules)
			if err != nil {
				return nil, err
			}
			f.Note("%s", noteOfChanges(changed))
			_, err = file.WriteTo(overrides.Get())
			return a, err
		})
	})
}

type fitInput struct {
	form                   *question.Form
	log                    logs.LogInput
	fish                   *question.Field[string]
	bigCatch, rodMax, step *question.Field[float64]
}

// loggedFish is one species' catches in a log, with the row of each.
type loggedFish struct {
	*catchlog.FishName
	rows    []*catchlog.Weighing
	catches []fit.Catch
}

func (in fitInput) answer(ctx context.Context, g *fish.Game, rules *fish.Rules) (*fitAnswer, error) {
	log, err := logs.Read(ctx, in.log, g, catchlog.ReadWeighings)
	if err != nil {
		return nil, err
	}
	rows := log.Entries
	if err := in.checkSize(ctx, rows); err != nil {
		return nil, err
	}
	all := in.bySpecies(rows)
	shown, err := in.chosen(all)
	if err != nil {
		return nil, err
	}
	weights := make([]float64, len(rows))
	for i := range rows {
		weights[i] = rows[i].Kg
	}
	a := &fitAnswer{Rules: rules.ID(), StepKg: in.step.Or(fit.Step(weights)), Flagged: []flaggedRow{}, mostListed: math.MaxInt, mostlySkipped: log.Skipped > len(rows)}
	if in.form.Served() {
		a.mostListed = mostServedFlags
	}
	catches := make([][]fit.Catch, len(all))
	for i, logged := range all {
		catches[i] = logged.catches
	}
	supports, err := fit.Compare(ctx, g.AllRules(), catches, a.StepKg)
	if err != nil {
		return nil, err
	}
	for _, s := range supports {
		a.Support = append(a.Support, rulesSupport{s.Rules, !s.Rejected(), s.Flagged, s.LogOdds})
	}
	for i, logged := range shown {
		result, err := fit.SpeciesContext(ctx, rules, logged.catches, a.StepKg)
		if err != nil {
			return nil, err
		}
		a.add(logged, listedAs(rules, fish.Species{ID: logged.ID, Name: logged.Name}), result)
		in.form.Progress(i+1, len(shown))
	}
	slices.SortStableFunc(a.Flagged, func(a, b flaggedRow) int { return a.Line - b.Line })

	in.note(g, a, rows, shown)
	return a, nil
}

// bySpecies sorts the rows into species, the most caught first.
func (in fitInput) bySpecies(rows []catchlog.Weighing) []*loggedFish {
	counts := map[*catchlog.FishName]int{}
	for i := range rows {
		counts[rows[i].Species] += rows[i].Count
	}
	var all []*loggedFish
	index := map[*catchlog.FishName]*loggedFish{}
	for i := range rows {
		row := &rows[i]
		logged := index[row.Species]
		if logged == nil {
			logged = &loggedFish{row.Species, make([]*catchlog.Weighing, 0, counts[row.Species]), make([]fit.Catch, 0, counts[row.Species])}
			index[row.Species], all = logged, append(all, logged)
		}
		for range row.Count {
			logged.rows, logged.catches = append(logged.rows, row), append(logged.catches, in.catchIn(row))
		}
	}
	slices.SortFunc(all, func(a, b *loggedFish) int { return cmp.Or(len(b.rows)-len(a.rows), cmp.Compare(a.Name, b.Name)) })
	return all
}

// catchIn completes a row from the flags.
func (in fitInput) catchIn(row *catchlog.Weighing) fit.Catch {
	stated := func(x, otherwise float64) float64 {
		if math.IsNaN(x) {
			return otherwise
		}
		return x
	}
	c := fit.Catch{
		Kg: row.Kg, Size: row.Size, Colour: row.Mutation.Multiplier,
		BigCatch: stated(row.BigCatch, in.bigCatch.Get()), RodMaxKg: stated(row.RodMaxKg, in.rodMax.Get()),
	}
	if !math.IsNaN(row.Coins) {
		c.Coins = &row.Coins
	}
	return c
}

// checkSize refuses a log past the limits, and waits its turn if the fit will be long.
func (in fitInput) checkSize(ctx context.Context, rows []catchlog.Weighing) error {
	type curve struct{ bigCatch, rodMaxKg float64 }
	type speciesCurve struct {
		*catchlog.FishName
		curve
	}
	// A fit's time grows with the curves that each species is weighed under.
	const heavyCurves = 400
	species, curves, weighed, catches := map[*catchlog.FishName]bool{}, map[curve]bool{}, map[speciesCurve]bool{}, 0
	for i := range rows {
		row := &rows[i]
		c := in.catchIn(row)
		own := curve{c.BigCatch, c.RodMaxKg}
		species[row.Species], catches = true, catches+row.Count
		if curves[own] = true; len(curves) > mostCurves {
			return in.log.Errorf("%s has over %s different pairs of Big Catch and rod limit: check those columns, or split the log",
				in.log.Get().Name, report.Int(mostCurves))
		}
		if len(weighed) < heavyCurves {
			weighed[speciesCurve{row.Species, own}] = true
		}
	}
	switch {
	case len(species) > mostFitted:
		return in.log.Errorf("%s names %s different fish, and the limit is %d: check the column of names, or split the log",
			in.log.Get().Name, report.Int(len(species)), mostFitted)
	case len(weighed) == heavyCurves || catches >= sheet.HeavyRows:
		return heavy.Wait(ctx)
	}
	return nil
}

func (in fitInput) chosen(all []*loggedFish) ([]*loggedFish, error) {
	if !in.fish.Given() {
		return all, nil
	}
	one, err := names.Find("logged fish", in.fish.Get(), all, func(l *loggedFish) []string { return []string{cmp.Or(l.ID, l.Name), l.Name} })
	return []*loggedFish{one}, in.fish.Blame(err)
}

func (in fitInput) note(g *fish.Game, a *fitAnswer, rows []catchlog.Weighing, shown []*loggedFish) {
	in.form.Detail("A shown weight stands for all that round to it, to the nearest %s. The ranges hold if %s is right "+
		"and the log has every catch, not only the best.", report.Quantity(a.StepKg, 6, "kg"), rulesets.Name(a.Rules))
	if a.StepKg < shownKg && a.FlaggedRows > 0 && !in.step.Given() {
		in.form.Note("If some weights were converted from another unit or rounded further, true rows get flagged: try {--step %v}.", 2*shownKg)
	}
	if !slices.ContainsFunc(rows, catchlog.Weighing.MarksMutations) {
		in.form.Note("The log marks no sizes or mutations, so every catch counts as ordinary: an unmarked Tiny or Huge would stretch the range.")
	}
	var unstated catchlog.Tally
	for i := range rows {
		if math.IsNaN(rows[i].BigCatch) && rows[i].RodBigCatch != 0 && !in.bigCatch.Given() {
			unstated.Add(rows[i].Row)
		}
	}
	in.log.Note(unstated.Note("Big Catch is taken as 0 although the rod has some; give the build's total in a big_catch column or with {--big-catch}: %s."))
	const mostSuggestions = 3
	listed, suggested := lists.Map(g.Data().Species, speciesName), 0
	for _, logged := range shown {
		if logged.ID != "" || suggested == mostSuggestions {
			continue
		}
		if near, ok := names.Nearest(logged.Name, listed); ok {
			suggested++
			in.form.Note("%q (%s) is not in the database, so it is fitted by itself: is it %s?", logged.Name, logged.rows[0].Row.Place(), near)
		}
	}
}
