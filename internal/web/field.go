package web

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/question"
)

// A field is an input as a form shows it.
type field struct {
	*question.Param
	choices    []question.Choice
	texts      []string
	help       string
	problem    string
	remembered bool
	holder     string // the key under which the browser keeps the field's files
}

// A fieldset is the fields under one heading. The first has none.
type fieldset struct {
	question.Group
	fields, advanced []field
	folded           bool // unless it is in use
}

func (v *visit) fieldsets() []fieldset {
	sets := []fieldset{{}}
	for _, p := range v.params {
		if p.Kind == question.OutputKind || p.Name == playerParam || v.isSave(p) {
			continue
		}
		group := p.Group
		if group.Heading == "" && p.Advanced {
			group = question.Group{Heading: "More options", Subject: rarelyUsed}
		}
		i := slices.IndexFunc(sets, func(set fieldset) bool { return set.Group == group })
		if i < 0 {
			i, sets = len(sets), append(sets, fieldset{Group: group, folded: group.Subject == question.AboutBuild && v.takesStats()})
		}
		f := field{
			Param: p, choices: choicesOf(p), texts: v.values[p.Name], help: sentence(v.say(p.Help)),
			problem: v.problem(p.Name), remembered: v.remembers(p), holder: v.holder(p),
		}
		if p.Advanced {
			sets[i].advanced = append(sets[i].advanced, f)
		} else {
			sets[i].fields = append(sets[i].fields, f)
		}
	}
	last := []question.Subject{question.AboutPlayer, rarelyUsed, question.AboutGame}
	slices.SortStableFunc(sets, func(a, b fieldset) int { return slices.Index(last, a.Subject) - slices.Index(last, b.Subject) })
	return sets
}

// rarelyUsed is the subject of advanced inputs that have no heading.
const rarelyUsed question.Subject = -1

func (set fieldset) inUse() bool { return inUse(set.fields) || inUse(set.advanced) }

// holder keeps a file with its page, unless it changes the game for every page.
func (p *page) holder(param *question.Param) string {
	if p.game != nil && param.Group.Subject == question.AboutGame {
		return p.game.path + ":" + param.Name
	}
	return p.Path + ":" + param.Name
}

// inUse reports whether folding the fields away would hide something that shapes the answer.
func inUse(fields []field) bool {
	return slices.ContainsFunc(fields, func(f field) bool {
		return f.problem != "" || len(f.texts) > 0 && !slices.Equal(f.texts, f.Sample)
	})
}

func (f field) id() string { return "in-" + f.Name }

func (f field) describedBy() string { return f.id() + "-help " + f.id() + "-error" }

// name returns the name that a player knows an id by.
func (f field) name(id string) string {
	if i := slices.IndexFunc(f.choices, func(c question.Choice) bool { return c.ID == id }); i >= 0 {
		return f.choices[i].Name
	}
	return id
}

func (f field) text() string {
	names := make([]string, len(f.texts))
	for i, text := range f.texts {
		names[i] = f.name(text)
	}
	return strings.Join(names, ", ")
}

func (f field) on() bool {
	on, _ := strconv.ParseBool(f.text()) // The question reports what is neither.
	return on
}

// segmented reports whether the choices are few and short enough to show side by side.
func (f field) segmented() bool {
	letters, known := 0, false
	for _, c := range f.choices {
		letters += len(c.Name)
		known = known || c.ID == f.chosen()
	}
	return known && f.Default != "" && !f.Repeated && len(f.choices) <= 4 && letters <= 28
}

// obvious reports whether the help says no more than the label and the control do.
func (f field) obvious() bool {
	return len(f.help) < 26 && (len(f.choices) > 0 || f.Kind == question.SwitchKind)
}

// inline reports whether the control is small enough to sit beside its label.
func (f field) inline() bool {
	return f.Kind != question.TextKind && f.Kind != question.FileKind && !f.Slider
}

func (f field) chosen() string { return cmp.Or(strings.Join(f.texts, ","), f.Default) }

// keyboard picks a phone's keys. Its number pads have no minus sign.
func (f field) keyboard() string {
	switch {
	case f.Kind == question.TextKind, f.Min < 0:
		return "text"
	case f.Kind == question.IntKind:
		return "numeric"
	}
	return "decimal"
}

// step returns a slider's step: a round number that gives 100 to 1,000 stops.
func (f field) step() float64 {
	step := math.Pow10(int(math.Floor(math.Log10((f.ServedMax - f.Min) / 100))))
	if f.Kind == question.IntKind {
		return max(step, 1)
	}
	return step
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
