// Package questiontest has a question with every kind of input, for testing the
// question core and its faces apart from either game.
package questiontest

import (
	"context"
	"strings"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// Echo is the answer: the inputs, as the question read them.
type Echo struct {
	Name       string         `json:"name"`
	RodPower   int            `json:"rod_power"`
	PowerGiven bool           `json:"power_given"`
	Weight     question.Maybe `json:"weight"`
	Rain       bool           `json:"rain"`
	Own        string         `json:"own"`
	Save       string         `json:"save"`
	question.Noted
}

// Report shows two of the inputs in a table.
func (e *Echo) Report() *report.Report {
	r := report.New("Echo", "You asked about %s.", e.Name)
	r.Table("Inputs", "Name", "Power").Row(report.Text(e.Name), report.Int(e.RodPower))
	return r
}

// Questions returns the one question, at the path "echo".
func Questions() []question.Question {
	return []question.Question{question.New(question.About{Path: "echo", Title: "Echo"}, func(f *question.Form) question.Func[*Echo] {
		name := f.Text("name", "a fish").Positional().Required()
		power := f.Int("rod-power", "a level").Range(0, 8000).ServedUpTo(5).Default(3)
		weight := f.Number("weight", "a weight").Unit("kg")
		rain := f.Switch("rain", "whether it rains")
		own := f.List("own", "gear")
		save := f.File("save", "a save", question.FileRules{MaxBytes: 8})
		f.Output("log", "a log", ".csv")
		return func(ctx context.Context) (*Echo, error) {
			for range 2 {
				f.Note("Nothing was computed.")
			}
			return &Echo{
				Name: name.Get(), RodPower: power.Get(), PowerGiven: power.Given(), Rain: rain.Get(),
				Weight: question.Maybe(weight.Or(float64(question.Unknown()))),
				Own:    strings.Join(own.Get(), "+"),
				Save:   save.Get().Name + ": " + string(save.Get().Data),
			}, ctx.Err()
		}
	})}
}
