package fish

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/logs"
	"github.com/creel-calc/creel/internal/question/shared/overrides"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
)

func unluckyQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/unlucky", Title: "Am I unlucky?", Summary: "How rare a run of catches is, from two counts or a log",
		Help: "Gives the exact share of players who get as few, or as many, of a fish, a rarity, a size or a mutation. " +
			"With {--log} it checks every fish and rarity, and allows for having looked at so many. A log has the column fish, " +
			"and may have size, mutation, rod, line, bobber, enchant, spot and count; the build's flags stand in for what it lacks.",
		Examples: []string{
			"creel fish unlucky --catches 300 --got 0 --rarity exotic --rod fortunate_rod --spot open_sea",
			"creel fish unlucky --catches 200 --got 6 --size huge --rod sunleaf_rod",
			"creel fish unlucky --log examples/simulated_fish_log.csv",
		},
	}, func(f *question.Form) question.Func[*logs.Luck] {
		in := unluckyInput{
			form:     f,
			fish:     f.Text("fish", "the fish that you were after").Positional().Choices(fishChoices),
			rarity:   f.Text("rarity", "the rarity that you were after").Choices(rarityChoices).Sample("fabled").Until("fish", "size", "mutation", "log"),
			size:     f.Text("size", "the size that you were after: normal, huge or tiny").OneOf(words(fish.Normal, fish.Huge, fish.Tiny)...),
			mutation: f.Text("mutation", "the colour that you were after").Choices(mutationChoices),
			run:      logs.DeclareLuck(f),
			setup:    setupInputs(f),
		}
		rules := rulesField(f, "the rule set whose odds to go by; real catches follow the game's own data (datamine), but a simulated log may not")
		in.game = gameInput{rules.Default(fish.Datamine).Advanced(), overrides.Declare(f)}
		return withRules(in.game, in.answer)
	})
}

type unluckyInput struct {
	form                         *question.Form
	fish, rarity, size, mutation *question.Field[string]
	run                          logs.LuckInput
	setup                        setupInput
	game                         gameInput
}

// A sought is a kind of catch, with its name.
type sought struct {
	fish.Want
	name message.Message
}

func (s sought) id() string {
	return strings.Join(strings.Fields(strings.Join([]string{string(s.Size), s.Colour, s.Rarity, s.Species}, " ")), " ")
}

func (in unluckyInput) answer(ctx context.Context, g *fish.Game, rules *fish.Rules) (*logs.Luck, error) {
	wanted, err := in.wanted(g)
	if err = cmp.Or(err, in.run.Check(wanted.Want != fish.Want{}, in.fish, "say what you were after: name a fish, or give {--rarity}, {--size} or {--mutation}")); err != nil {
		return nil, err
	}
	if !in.setup.play.time.Given() || !in.setup.play.weather.Given() {
		in.form.Detail("The odds are the mean over the day and the weather. A run spent in one weather or at night strays further than they suggest.")
	}
	if in.run.Log.Given() {
		return in.fromLog(ctx, g, rules, wanted)
	}
	if !in.setup.build.given() {
		in.form.Note("No build was given, so the odds are for the starter gear: name yours with {--rod}, {--line}, {--bobber} and {--enchant}.")
	}
	setup, err := in.setup.getFor(g, wanted.Want)
	if err != nil {
		return nil, err
	}
	odds, err := oddsOn(g, rules, setup)
	if err != nil {
		return nil, err
	}
	in.noteRules(rules)
	in.noteSetup(setup)
	chance, err := odds.chance(g, wanted.Want)
	return in.run.FromCounts(wanted.id(), wanted.name, chance, briefly(setup)), err
}

func (in unluckyInput) wanted(g *fish.Game) (sought, error) {
	var species fish.Species
	var rarity fish.Rarity
	var colour fish.Mutation
	size, sizeErr := sizeOf(in.size)
	err := cmp.Or(sizeErr, lookUp(in.rarity, g.Datamine().Rarity, &rarity), lookUp(in.mutation, func(string) (fish.Mutation, error) { return colourOf(g, in.mutation) }, &colour),
		lookUp(in.fish, func(name string) (fish.Species, error) { return findFish(g, name) }, &species))
	if err == nil && species.ID != "" {
		err = in.checkFish(g, species, rarity)
		rarity = fish.Rarity{} // A fish has only one.
	}
	if colour.ID == fish.None {
		colour.Name = "Uncoloured"
	}
	name := strings.Join(strings.Fields(strings.Join([]string{title(size), colour.Name, rarity.Name, species.Name}, " ")), " ")
	return sought{fish.Want{Species: species.ID, Rarity: rarity.ID, Size: size, Colour: colour.ID}, message.Name(name)}, err
}

func (in unluckyInput) checkFish(g *fish.Game, species fish.Species, rarity fish.Rarity) error {
	all := g.Datamine().AllSpecies()
	switch i := slices.IndexFunc(all, func(s fish.Species) bool { return s.ID == species.ID }); {
	case i < 0:
		return in.fish.Errorf("the odds of %s are not known, as it came after the game's tables were read: ask about another fish", species.Name)
	case rarity.ID != "" && rarity.ID != all[i].Rarity:
		return in.rarity.Errorf("%s is never %s: ask about the fish or about the rarity", species.Name, rarity.Name)
	}
	return nil
}

// briefly names a setup for a headline.
func briefly(s fish.Setup) message.Message {
	return message.New("%s at %s", s.Build.Rod.Name, s.Spot.Name)
}

func (in unluckyInput) noteSetup(s fish.Setup) {
	in.form.Note("The odds are for fishing at %s with %s, %s.", s.Spot.Name, viewSetup(s).phrase(), when(s.Play))
}

func (in unluckyInput) noteRules(rules *fish.Rules) {
	if rules.ID() == fish.Datamine {
		in.form.Detail(usesGameData)
	} else {
		in.form.Note("The rarities' odds come from %s, as in {creel fish simulate}. Real catches follow the game's own data.", rulesets.Name(rules.ID()))
	}
}
