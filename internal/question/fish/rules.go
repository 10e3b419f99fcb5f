package fish

import (
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/overrides"
)

// gameInput is --rules and --overrides.
type gameInput struct {
	form      *question.Form
	rules     *question.Field[string]
	overrides overrides.Input
}

// gameInputs declares the inputs of a question that any rule set can answer.
func gameInputs(f *question.Form) gameInput {
	rules := rulesField(f, "the rule set: documented (the Appraiser's prose), appraiser (its code) or datamine (the game's logic)")
	return gameInput{f, rules.Default(fish.Documented), overrides.Declare(f)}
}

// datamineInputs declares the inputs of a question that needs species odds, and
// returns the function that loads its game.
func datamineInputs(f *question.Form) func() (*fish.Game, error) {
	rules := rulesField(f, "the rule set; only datamine says what bites, so it is always used here")
	in := gameInput{f, rules.Default(fish.Datamine).Advanced(), overrides.Declare(f)}
	return func() (*fish.Game, error) {
		g, chosen, err := in.get()
		if err == nil && chosen.ID() != fish.Datamine {
			f.Note("The %s rules do not say which species bites, so they cannot answer this.", chosen.ID())
		}
		f.Detail("Uses the datamine rules: the game's own logic and prices on 2026-03-04.")
		return g, err
	}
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

// disagreement returns a sentence that gives the other rule sets' figures where
// they differ from ours, or nothing if none does.
func disagreement[T secondOpinion](ours message.Part, others []T) message.Message {
	var rules []string
	var figures []message.Message
	for _, other := range others {
		if id, figure := other.opinion(); figure.String() != ours.Message().String() {
			rules, figures = append(rules, id), append(figures, figure)
		}
	}
	switch {
	case len(rules) == 0:
		return message.Message{}
	case len(rules) == 2 && figures[0].String() != figures[1].String():
		return message.New("Under %s: %s; under %s: %s.", rules[0], figures[0], rules[1], figures[1])
	}
	return message.New("Under %s: %s.", message.And(rules), figures[0])
}
