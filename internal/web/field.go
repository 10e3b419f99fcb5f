package web

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
)

// A field is an input as a form shows it.
type field struct {
	*question.Param
	choices  []question.Choice
	texts    []string
	help     string
	problem  string
	ofPlayer bool
	spread   bool   // its list to tick is always open
	slot     string // of the files that it takes
	// script holds the attributes that tell the script what a change to the field does.
	script templ.OrderedAttributes
}

// A fieldset is the fields under one heading. The first has none.
type fieldset struct {
	question.Group
	fields, advanced []field
	open             bool
}

func (v *visit) fieldsets() []fieldset {
	sets := []fieldset{{}}
	for _, p := range v.params {
		if p.Kind == question.OutputKind || p.Name == playerParam || v.isSave(p) || v.isGameData(p) || v.isSpare(p) {
			continue
		}
		group := p.Group
		if slices.Contains(v.featured, p.Name) {
			group = question.Group{}
		} else if group.Heading == "" && p.Advanced {
			group = question.Group{Heading: "More options", Subject: rarelyUsed}
		}
		i := slices.IndexFunc(sets, func(set fieldset) bool { return set.Group == group })
		if i < 0 {
			i, sets = len(sets), append(sets, fieldset{Group: group})
		}
		f := field{
			Param: p, choices: v.shownChoices(p), texts: v.values[p.Name], help: v.sentence(p.Help),
			problem: v.problem(p.Name), slot: strings.Join(v.slotsFor(p), ""), script: v.scriptAttributes(p), ofPlayer: v.role(p) != noRole && v.showsPlayer(),
		}
		if p.Repeated && len(f.choices) > 0 {
			f.help = "" // It says how to type a list, which here is ticked.
			f.spread = v.isChecklist && p.Name == v.featured[0]
		}
		if f.slot == modSlot {
			f.help = v.say(message.New("A mod’s zip, .pck or .tres files, or Hatchery’s CSV. You can also drop a whole folder."))
		}
		if p.Advanced {
			sets[i].advanced = append(sets[i].advanced, f)
		} else {
			sets[i].fields = append(sets[i].fields, f)
		}
	}
	v.arrange(sets)
	return sets
}

// arrange puts a form's sets in order, and opens the first few and any that shape the answer unseen.
func (v *visit) arrange(sets []fieldset) {
	const mostOpenFields = 7
	if v.isChecklist {
		place := func(f field) int {
			return cmp.Or(slices.Index(v.featured, f.Name)+1, len(v.featured)+1)
		}
		slices.SortStableFunc(sets[0].fields, func(a, b field) int { return place(a) - place(b) })
	}
	last := []question.Subject{question.AboutPlayer, rarelyUsed}
	slices.SortStableFunc(sets, func(a, b fieldset) int { return slices.Index(last, a.Subject) - slices.Index(last, b.Subject) })
	shown := 0
	for i, set := range sets {
		isBuild := set.Subject == question.AboutBuild
		spare := len(set.fields) == 0 || isBuild && v.takesStats() && !inUse(set.fields) || v.isChecklist
		sets[i].open = !set.mayFold() || !spare && shown < mostOpenFields || isBuild && v.isChecklist && v.Path == v.game.playerPath
		shown += len(set.fields)
	}
}

// isGameData reports whether an input is a file that changes the game, which the list of files shows in place of a field.
func (p *page) isGameData(param *question.Param) bool {
	return param.Kind == question.FileKind && (param.Name == modSlot || param.Name == overridesSlot)
}

// isSpare reports whether an input is left off the form until a link gives it.
func (v *visit) isSpare(param *question.Param) bool {
	switch name := param.Name; {
	case v.values.Has(name):
		return false
	case name == "budget": // The player's money is their budget.
		return v.param("money") != nil
	case name == "new": // It stands in for a save.
		return v.values.Has(playerParam)
	}
	return param.Name == nowParam // Only the script asks for a quick answer.
}

// takesStats reports whether the page takes a build only in place of typed stats.
func (p *page) takesStats() bool { return p.param("luck") != nil || p.param("big-catch") != nil }

func (v *visit) scriptAttributes(p *question.Param) (all templ.OrderedAttributes) {
	add := func(key, value string) { all = append(all, templ.KeyValue[string, any]{Key: key, Value: value}) }
	if where := v.keeps(v.player, p); where != "" {
		add("data-kept", where)
	}
	if slot := v.logSlotOf(p); slot != "" {
		add("data-reads", slot)
	}
	if v.showsSample(p, v.values) {
		add("data-sample", strings.Join(p.SampleUntil, " "))
	}
	if p.Default != "" {
		add("data-unset", p.Default)
	}
	return all
}

// rarelyUsed is the subject of advanced inputs that have no heading.
const rarelyUsed question.Subject = -1

// mayFold reports whether nothing would be hidden but the player's inputs, which the page shows above its answer.
func (set fieldset) mayFold() bool {
	return !inUse(slices.DeleteFunc(slices.Concat(set.fields, set.advanced), func(f field) bool { return f.ofPlayer && f.problem == "" }))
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
		if id, extra, ok := strings.Cut(text, ":"); ok && len(f.choices) > 0 {
			names[i] = f.name(id) + " (" + f.name(extra) + ")"
		}
	}
	return strings.Join(names, ", ")
}

// groups returns the choices to tick under their headings. What is given but not listed comes first, so that it can be unticked.
func (f field) groups() (groups [][]question.Choice) {
	var all []question.Choice
	for _, text := range f.texts {
		id, _, _ := strings.Cut(text, ":")
		if !slices.ContainsFunc(f.choices, func(c question.Choice) bool { return c.ID == id }) {
			all = append(all, question.Choice{ID: id, Name: id})
		}
	}
	for _, c := range append(all, f.choices...) {
		if i := slices.IndexFunc(groups, func(group []question.Choice) bool { return group[0].Group.String() == c.Group.String() }); i >= 0 {
			groups[i] = append(groups[i], c)
		} else {
			groups = append(groups, []question.Choice{c})
		}
	}
	return groups
}

// ticked reports whether a list holds a choice, and what follows it there as in ID:EXTRA.
func (f field) ticked(id string) (ticked bool, extra string) {
	for _, text := range f.texts {
		if name, extra, _ := strings.Cut(text, ":"); name == id {
			return true, extra
		}
	}
	return false, ""
}

// count returns the N of a choice in a list of NAME:N, where a name may be short, as in old:12.
func (f field) count(c question.Choice) string {
	for _, text := range f.texts {
		name, count, _ := strings.Cut(text, ":")
		found, err := names.Find("relic", name, f.choices, func(c question.Choice) []string { return []string{c.ID, c.Name} })
		if err == nil && found.ID == c.ID {
			return cmp.Or(count, "1")
		}
	}
	return ""
}

func (f field) on() bool {
	on, _ := question.SwitchValue(f.text()) // The question reports what is neither.
	return on
}

// segmented reports whether the choices are few and short enough to show side by side.
func (f field) segmented() bool {
	letters, known := 0, false
	for _, c := range f.choices {
		letters += utf8.RuneCountInString(c.Name)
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
