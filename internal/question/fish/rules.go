package fish

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/overrides"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

const usesGameData = "This goes by the game's own data of 2026-03-04."

// gameInput is --rules and --overrides.
type gameInput struct {
	rules     *question.Field[string]
	overrides overrides.Input
}

// gameInputs declares the inputs of a question that any rule set can answer.
func gameInputs(f *question.Form) gameInput {
	rules := rulesField(f, "the rule set: documented (the Appraiser's page), appraiser (its calculator) or datamine (the game's own data)")
	return gameInput{rules.Default(fish.Documented), overrides.Declare(f)}
}

// withRules answers in the game and under the rule set that some inputs give.
func withRules[A question.Answer](in gameInput, answer func(context.Context, *fish.Game, *fish.Rules) (A, error)) question.Func[A] {
	return func(ctx context.Context) (none A, _ error) {
		g, rules, err := in.get()
		if err != nil {
			return none, err
		}
		return answer(ctx, g, rules)
	}
}

// withDatamine ends the form of a question that needs species odds, and answers in the game that it gives.
func withDatamine[A question.Answer](f *question.Form, answer func(context.Context, *fish.Game) (A, error)) question.Func[A] {
	rules := rulesField(f, "the rule set; only the game's own data (datamine) says what bites, so it is always used here")
	in := gameInput{rules.Default(fish.Datamine).Advanced(), overrides.Declare(f)}
	return withRules(in, func(ctx context.Context, g *fish.Game, chosen *fish.Rules) (A, error) {
		if chosen.ID() != fish.Datamine {
			f.Note("{--rules %s} is not used: only the game's own data says which species bites.", chosen.ID())
		}
		f.Detail(usesGameData)
		return answer(ctx, g)
	})
}

func rulesField(f *question.Form, help message.Text) *question.Field[string] {
	return f.Text("rules", help).OneOf(fish.Documented, fish.Appraiser, fish.Datamine)
}

// get returns the game and the chosen rule set.
func (in gameInput) get() (*fish.Game, *fish.Rules, error) {
	g, err := in.overrides.Fish(fish.Default())
	if err != nil {
		return nil, nil, err
	}
	rules, err := question.Resolve(in.rules, g.Rules)
	return g, rules, err
}

// otherRules returns the rule sets that were not chosen.
func otherRules(g *fish.Game, chosen *fish.Rules) []*fish.Rules {
	return slices.DeleteFunc(g.AllRules(), func(r *fish.Rules) bool { return r.ID() == chosen.ID() })
}

// A secondOpinion is an answer's main figure under another rule set.
type secondOpinion interface {
	// opinion returns the rule set's id and its figure in words.
	opinion() (rules string, figure message.Message)
}

// opinions gives the other rule sets' figures where they differ from ours: that
// of the game's own data, which belongs in a headline, and the Appraiser's.
func opinions[T secondOpinion](ours message.Part, others []T) (game, appraiser message.Message) {
	var said, figures []message.Message
	for _, other := range others {
		id, figure := other.opinion()
		switch sentence := message.New("By %s: %s.", rulesets.Name(id), figure); {
		case figure.Equal(ours.Message()):
		case id == fish.Datamine:
			game = sentence
		default:
			said, figures = append(said, sentence), append(figures, figure)
		}
	}
	if len(figures) == 2 && figures[0].Equal(figures[1]) {
		return game, message.New("By the Appraiser: %s.", figures[0])
	}
	return game, message.Sentences(said...)
}

// disagreement is all the [opinions] together.
func disagreement[T secondOpinion](ours message.Part, others []T) message.Message {
	return message.Sentences(opinions(ours, others))
}

// addOpinions ends a new report's headline with the game's own figure, and puts the Appraiser's below it.
func addOpinions[T secondOpinion](r *report.Report, ours message.Part, others []T) {
	game, appraiser := opinions(ours, others)
	r.Lead = message.Sentences(r.Lead, game)
	r.Paragraph(appraiser)
}
