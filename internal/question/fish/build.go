package fish

import (
	"cmp"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// buildInput is a player of whom a question wants the build in hand.
type buildInput struct{ playerInput }

func buildInputs(f *question.Form) buildInput { return buildInput{playerInputs(f)} }

// buildParts names the inputs that give a build.
func buildParts() []string { return []string{"rod", "line", "bobber", "enchant", "own", "player"} }

// given reports whether any gear was named.
func (in buildInput) given() bool {
	inCode, _ := readPlayerCode(in.code.Get()) // get reports a bad code
	return in.rod.Given() || in.line.Given() || in.bobber.Given() || in.enchant.Given() || in.own.Given() || player{flags: inCode}.saidGear()
}

// get returns the build in hand.
func (in buildInput) get(g *fish.Game) (fish.Build, error) {
	p, err := in.player(g)
	if err != nil {
		return fish.Build{}, err
	}
	return p.inHand(in.form, g)
}

// lookUp stores what a field names, if it was given.
func lookUp[T any](field *question.Field[string], find func(string) (T, error), into *T) (err error) {
	if field.Given() {
		*into, err = question.Resolve(field, find)
	}
	return err
}

// standInInputs declares a build that can stand in for stat flags, and returns
// the function that gives it.
func standInInputs(f *question.Form) func(*fish.Game) (fish.Build, error) {
	return buildInputs(f).standingIn()
}

// standingIn returns the function that gives the build. It declares --spot, so
// that the same build flags work everywhere.
func (in buildInput) standingIn() func(*fish.Game) (fish.Build, error) {
	f, spot := in.form, spotField(in.form, "the place to fish, which has no bearing here").Advanced()
	return func(g *fish.Game) (fish.Build, error) {
		b, err := in.standIn(g)
		if when := activeWhen(b.Enchant); !when.IsZero() {
			f.Note("%s is counted as active, which it is only %s.", b.Enchant.Name, when)
		}
		return b, cmp.Or(err, lookUp(spot, g.Spot, new(fish.Spot)))
	}
}

// standIn returns the build that stands in for the stat flags not given: the
// zero Build, whose stats are all 0, if no part was named.
func (in buildInput) standIn(g *fish.Game) (fish.Build, error) {
	b, err := in.get(g)
	if err != nil || !in.given() {
		return fish.Build{}, err
	}
	in.form.Note("Stats not given as numbers come from the build: %s.", viewBuild(b).phrase())
	return b, nil
}

// noteGear passes on what the tables say about a build's parts.
func noteGear(f *question.Form, b fish.Build) {
	for _, part := range []fish.Gear{b.Rod, b.Line, b.Bobber} {
		if part.Note != "" {
			f.Note("%s: %s", part.Name, message.Prose(part.Note))
		}
		if part.Era != fish.Launch {
			f.Note("Figures for gear added after launch rest on the wiki alone.")
		}
	}
}

// activeWhen says when an enchant counts, or nothing if it always does.
func activeWhen(e fish.Enchant) message.Message {
	return map[string]message.Text{
		"day": "in the morning and day", "night": "in the evening and night", "fog": "in fog", "rain": "in rain, storms and moonrain",
	}[e.Active].Message()
}

// mostStat is far beyond any build's total.
const mostStat = 100_000

// statField declares a stat that a build can stand in for. Read it with
// field.Or(build.Stats().Luck), where build comes from standIn.
func statField(f *question.Form, name string, what message.Text) *question.Field[float64] {
	return f.Number(name, "%s; 0 unless a build gives it", what).Range(-mostStat, mostStat).Percentage()
}

// BuildView is a build in an answer.
type BuildView struct {
	Rod     string `json:"rod"`
	Line    string `json:"line"`
	Bobber  string `json:"bobber"`
	Enchant string `json:"enchant"`

	build fish.Build
}

func viewBuild(b fish.Build) BuildView {
	return BuildView{b.Rod.ID, b.Line.ID, b.Bobber.ID, b.Enchant.ID, b}
}

// phrase names the parts in a sentence.
func (v BuildView) phrase() message.Message { return message.And(partNames(v.build)) }

// cells fills the columns Rod, Line, Bobber and Enchant, without repeating their headings.
func (v BuildView) cells() []report.Cell {
	cell := func(name, heading string) report.Cell { return report.Text(strings.TrimSuffix(name, " "+heading)) }
	b := v.build
	return []report.Cell{cell(b.Rod.Name, "Rod"), cell(b.Line.Name, "Line"), cell(b.Bobber.Name, "Bobber"), report.Words("%s", message.Prose(b.Enchant.Name))}
}

// flags returns the inputs that give this build, for a link.
func (v BuildView) flags() map[string]string {
	return map[string]string{"rod": v.Rod, "line": v.Line, "bobber": v.Bobber, "enchant": v.Enchant}
}
