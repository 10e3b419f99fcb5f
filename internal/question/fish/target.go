package fish

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/waits"
	"github.com/creel-calc/creel/internal/report"
)

func targetQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/target", Title: "One wanted fish", Summary: "The chance of one fish, the hours that it takes, and the best builds for it",
		Help: "Gives the chance a catch of a species, or of any fish of a rarity, with a size or a mutation if you like, and the catches and hours that give " +
			"a 50% and a 90% chance, fishing on through the day and the weather. It ranks the builds and spots for it, among " +
			"what {--own} lists and among everything.",
		Examples: []string{
			`creel fish target "Catfish Emperor" --rod fortunate_rod --line lucky_line --bobber lucky_bobber`,
			"creel fish target abyssal_serpentfish --own speedy_rod,slim_rod,lucky_line --chance 99",
			"creel fish target --rarity mythic --rod fortunate_rod",
			"creel fish target steve --size huge --mutation golden --rod slim_rod --top 3",
		},
	}, func(f *question.Form) question.Func[*targetAnswer] {
		in := targetInput{
			form:     f,
			fish:     f.Text("fish", "the fish that you want").Positional().Choices(fishChoices).Sample("blind_bladefish").Until("rarity"),
			rarity:   f.Text("rarity", "a rarity, for any fish of it in place of one species").Choices(rarityChoices).Label("Or any fish of this rarity"),
			mutation: f.Text("mutation", "the colour that it must have, or none; without this, any").Choices(mutationChoices),
			size:     f.Text("size", "the size that it must be: normal, huge or tiny; without this, any").OneOf(words(fish.Normal, fish.Huge, fish.Tiny)...),
			chance:   waits.DeclareChance(f),
			top:      f.Int("top", "how many builds to list").Range(1, 100).Default(10).Advanced(),
			setup:    setupInputs(f),
			limits:   limitInputs(f),
		}
		return withDatamine(f, in.answer)
	})
}

type targetInput struct {
	form                         *question.Form
	fish, rarity, mutation, size *question.Field[string]
	chance                       waits.Chance
	top                          *question.Field[int]
	setup                        setupInput
	limits                       limitInput
}

func (in targetInput) answer(ctx context.Context, g *fish.Game) (*targetAnswer, error) {
	want, name, wantErr := in.wanted(g)
	levels, levelsErr := in.chance.Levels()
	p, playerErr := in.setup.play.player(g)
	if err := cmp.Or(wantErr, levelsErr, playerErr); err != nil {
		return nil, err
	}
	a := newTargetAnswer(want, name)
	if want.Species != "" && builds.OddsUnknown(g, want.Species) {
		setup, err := in.unknownSetup(g, p, want.Species)
		a.unknown(setup, levels)
		return a, err
	}
	if !p.Caught[want.Species] {
		g = g.UntilCaught(want.Species)
	}
	search, err := in.limits.get(g, p, in.setup.build.own.Given() || in.setup.build.code.Given() && p.saidGear())
	if err != nil {
		return nil, err
	}
	if search.Spots, err = p.spots(g, in.setup.spot); err != nil {
		return nil, err
	}
	search.Top, a.topGiven = in.top.Get(), in.top.Given()
	if err := a.rank(ctx, g, search, want); err != nil {
		return nil, err
	}
	setup, err := in.chosen(ctx, g, p, search.Spots, want, a.Best)
	if err != nil {
		return nil, err
	}
	if len(a.BestOverall) > 0 {
		in.note(g, setup, want)
	}
	return a, a.hunt(g, setup, want, levels)
}

// wanted returns the catch asked for, and its name.
func (in targetInput) wanted(g *fish.Game) (want fish.Want, name message.Message, err error) {
	var colour fish.Mutation
	if want.Size, err = sizeOf(in.size); err == nil && in.mutation.Given() {
		colour, err = colourOf(g, in.mutation)
	}
	want.Colour = colour.ID
	named := func(name string) string { return catchName(name, cmp.Or(want.Size, fish.Normal), colour) }
	// "mythic" and "any mythic" are rarities too, where a fish is expected.
	rarity, rarityErr := g.Datamine().Rarity(strings.TrimPrefix(strings.ToLower(in.fish.Get()), "any "))
	switch {
	case err != nil:
	case in.fish.Given() && in.rarity.Given():
		err = in.rarity.Errorf("a fish has its own rarity: give the fish or {--rarity}, not both")
	case in.fish.Given() && (rarityErr != nil || !names.ContainsWords(rarity.Name, in.fish.Get())):
		var species fish.Species
		species, err = question.Resolve(in.fish, func(name string) (fish.Species, error) { return findFish(g, name) })
		want.Species, name = species.ID, message.Name(named(species.Name))
	case in.fish.Given() || in.rarity.Given():
		if in.rarity.Given() {
			rarity, err = question.Resolve(in.rarity, g.Datamine().Rarity)
		}
		want.Rarity, name = rarity.ID, message.New("Any %s fish", named(rarity.Name))
	default:
		err = in.fish.Errorf("name the fish that you want, or give {--rarity} for any fish of a rarity")
	}
	return want, name, err
}

// unknownSetup returns the build in hand at the spot named, which may be one that
// nobody knows, or else where a species of unknown odds is said to live.
func (in targetInput) unknownSetup(g *fish.Game, p player, id string) (fish.Setup, error) {
	s, all := fish.Setup{Play: p.Play}, g.Spots()
	species, _ := findFish(g, id) // it was found by this id
	s.Spot = all[max(0, slices.IndexFunc(all, species.LivesAt))]
	var err error
	s.Build, err = p.inHand(in.form, g)
	if _, poolErr := g.Pool(in.setup.spot.Get()); poolErr == nil {
		return s, err // a pool is where some of these fish are said to live
	}
	return s, cmp.Or(err, lookUp(in.setup.spot, g.Spot, &s.Spot))
}

// chosen returns the setup to work out in full: the build named, or else the best that is owned.
func (in targetInput) chosen(ctx context.Context, g *fish.Game, p player, places []fish.Spot, want fish.Want, best []targetPick) (fish.Setup, error) {
	switch hand := p.hand; {
	case p.said("rod", "line", "bobber", "enchant"):
		p.Kit = plan.Kit{Rods: []fish.Gear{hand.Rod}, Lines: []fish.Gear{hand.Line}, Bobbers: []fish.Gear{hand.Bobber}, Enchants: []fish.Enchant{hand.Enchant}}
	case in.limits.budget.Given() && len(best) > 0:
		return best[0].setup, nil
	case !p.saidGear():
		in.form.Note("No gear was given, so this is a new player: list yours with {--own}.")
	case len(best) > 0 && best[0].owned():
		return best[0].setup, nil
	}
	setup, perHour, err := p.Best(ctx, g, want, places)
	if err != nil || perHour > 0 {
		return setup, err
	}
	species, _ := g.Datamine().Species(want.Species) // none for a rarity, which has no home
	return p.Nearest(ctx, g, species, places)
}

func (in targetInput) note(g *fish.Game, s fish.Setup, want fish.Want) {
	if s.Play.Time == "" && s.Play.Weather == "" {
		in.form.Detail("Hours count the wait for the right time of day and weather, from a random moment. A preferred time or weather helps, but is not required.")
	} else {
		in.form.Note("Leave out {--time} and {--weather} to count the wait for them.")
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
