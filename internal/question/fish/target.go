package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
)

func targetQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/target", Title: "One wanted fish", Summary: "The chance of one fish, the hours that it takes, and the best builds for it",
		Help: "Gives the chance a catch of a species, with a size or a mutation if you like, and the catches and hours that give " +
			"a 50% and a 90% chance, fishing on through the day and the weather. It ranks the builds and spots for it, among " +
			"what {--own} lists and among everything.",
		Examples: []string{
			`creel fish target "Catfish Emperor" --rod fortunate_rod --line lucky_line --bobber lucky_bobber`,
			"creel fish target abyssal_serpentfish --own speedy_rod,slim_rod,lucky_line --chance 99",
			"creel fish target steve --size huge --mutation golden --rod slim_rod --top 3",
		},
	}, func(f *question.Form) question.Func[*targetAnswer] {
		in := targetInput{
			form:     f,
			fish:     f.Text("fish", "the fish that you want").Positional().Required().Choices(fishChoices).Sample("blind_bladefish"),
			mutation: f.Text("mutation", "the colour that it must have, or none; without this, any").Choices(mutationChoices),
			size:     f.Text("size", "the size that it must be: normal, huge or tiny; without this, any").OneOf(words(fish.Normal, fish.Huge, fish.Tiny)...),
			chance:   waits.DeclareChance(f),
			top:      f.Int("top", "how many builds to list").Range(1, 100).Default(10).Advanced(),
			setup:    setupInputs(f),
			limits:   limitInputs(f),
		}
		load := datamineInputs(f)
		return func(ctx context.Context) (*targetAnswer, error) {
			g, err := load()
			if err != nil {
				return nil, err
			}
			return in.answer(ctx, g)
		}
	})
}

type targetInput struct {
	form                 *question.Form
	fish, mutation, size *question.Field[string]
	chance               waits.Chance
	top                  *question.Field[int]
	setup                setupInput
	limits               limitInput
}

func (in targetInput) answer(ctx context.Context, g *fish.Game) (*targetAnswer, error) {
	listed, speciesErr := question.Resolve(in.fish, func(name string) (fish.Species, error) { return findFish(g, name) })
	size, sizeErr := sizeOf(in.size)
	var colour fish.Mutation
	var colourErr error
	if in.mutation.Given() {
		colour, colourErr = colourOf(g, in.mutation)
	}
	levels, levelsErr := in.chance.Levels()
	search, searchErr := in.search(g)
	build, buildErr := in.setup.build.get(g)
	if err := cmp.Or(speciesErr, sizeErr, colourErr, levelsErr, searchErr, buildErr); err != nil {
		return nil, err
	}
	want := fish.Want{Species: listed.ID, Size: size, Colour: colour.ID}
	a := newTargetAnswer(listed, want, colour)
	species, err := g.Datamine().Species(listed.ID)
	if err != nil || species.ID != listed.ID {
		a.unknown(fish.Setup{Build: build, Spot: search.Spots[0], Play: search.Play}, levels)
		return a, nil
	}

	if err := a.rank(ctx, g, search, want); err != nil {
		return nil, err
	}
	setup, err := in.chosen(g, species, want, a.Best)
	if err != nil {
		return nil, err
	}
	if len(a.BestOverall) > 0 {
		in.note(g, setup, want)
	}
	return a, a.hunt(g, setup, want, levels)
}

// search returns the limits, spots and play.
func (in targetInput) search(g *fish.Game) (plan.Search, error) {
	p, err := in.setup.play.player(g)
	if err != nil {
		return plan.Search{}, err
	}
	s, err := in.limits.get(g, p, in.setup.build.own.Given() || in.setup.build.code.Given())
	var spotErr error
	s.Spots, spotErr = p.spots(g, in.setup.spot)
	s.Top = in.top.Get()
	return s, cmp.Or(err, spotErr)
}

// chosen returns the setup to work out in full.
func (in targetInput) chosen(g *fish.Game, species fish.Species, want fish.Want, best []targetPick) (fish.Setup, error) {
	if !in.setup.build.given() {
		if len(best) > 0 && (in.limits.budget.Given()) {
			return best[0].setup, nil
		}
		in.form.Note("No build was given, so the figures are for the starter gear: name yours with {--rod}, {--line}, {--bobber} and {--enchant}.")
	}
	setup, err := in.setup.getFor(g, want)
	if err != nil || in.setup.spot.Given() {
		return setup, err
	}
	// Where no spot has a chance, the spot must not take the blame.
	perHour, err := g.PerHour(setup, want)
	known := g.KnownSpots()
	if home := slices.IndexFunc(known, species.LivesAt); perHour == 0 && home >= 0 {
		setup.Spot = known[home]
	}
	return setup, err
}

func (in targetInput) note(g *fish.Game, s fish.Setup, want fish.Want) {
	if s.Play.Time == "" && s.Play.Weather == "" {
		in.form.Note("Hours count the wait for the right time of day and weather, from a random moment. A preferred time or weather helps, but is not required.")
	} else {
		in.form.Note("Hours count only fishing %s. Leave out {--time} and {--weather} to count the wait for it.", when(s.Play))
	}
	usual := g.MutationOdds(s.Build.Enchant, s.Play.Pool).Chance(want.Size, want.Colour)
	for _, pool := range g.Pools() {
		favours := slices.Contains(pool.Favours, want.Colour) || slices.Contains(pool.Favours, string(want.Size))
		if better := g.MutationOdds(s.Build.Enchant, pool).Chance(want.Size, want.Colour); favours && better > usual && usual > 0 {
			in.form.Note("A pool at sea, the %s, makes this mutation %s times as likely while it lasts: try {--in-pool %s}.", pool.Name, report.Number(better/usual, 1), pool.ID)
		}
	}
	noteHourly(in.form, s.Play)
}
