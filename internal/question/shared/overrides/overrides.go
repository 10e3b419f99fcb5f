package overrides

import (
	"context"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/override"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/mods"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

// Question writes a starting override file, or checks one.
func Question() question.Question {
	return question.New(question.About{
		Path:    "overrides",
		Title:   "Correct the data",
		Summary: "Start a file of your own corrections to either game's data, or check one",
		Help: "An override file changes any field of a fish or a piece of gear, adds one, or changes a rule's constant, " +
			"and every question takes it as {--overrides}. This gives one to start from, in which every line shows a present " +
			"value and is switched off. Given {--overrides}, it checks that file and lists what it changes; with names or {--write} too, the new file starts with those changes. " +
			"Add {--mod} if it is about a mod's fish.",
		Examples: []string{
			"creel overrides",
			`creel overrides "golden bass" webfishing.baits`,
			"creel overrides --overrides examples/overrides.toml",
		},
	}, func(f *question.Form) question.Func[*overridesAnswer] {
		words := f.List("names", `the fish, gear, tables or rules to include, or "all"`).Label("What to include").Positional()
		out := f.Output("write", "a new file to write the starting file to", ".toml").Label("Starting file")
		mods, in := mods.Declare(f), Declare(f)
		return func(ctx context.Context) (*overridesAnswer, error) {
			a := &overridesAnswer{Version: override.Version, Changes: []overrideChange{}, served: f.Served(), written: out.Given()}
			before, after, err := a.check(mods, in)
			if err != nil {
				return nil, err
			}
			starter, err := override.Starter(message.CatalogOf(ctx), before, after, a.changes, words.Get())
			if err != nil {
				return nil, words.Blame(err)
			}
			a.File, a.checking = starter.String(), in.file.Given() && !words.Given() && !out.Given()
			if !words.Given() && !in.file.Given() {
				a.start, a.rest = starter.Cut(1)
				a.start += "\n# " + message.Say(ctx, `{"creel overrides NAME"} shows any other fish or piece of gear, of either game.`) + "\n"
			}
			if out.Given() {
				_, err = starter.WriteTo(out.Get())
			}
			return a, out.Blame(err)
		}
	})
}

type overridesAnswer struct {
	Version int              `json:"version" doc:"Of the file format."`
	File    string           `json:"file" doc:"The text of a starting file, in TOML."`
	Changes []overrideChange `json:"changes" doc:"What the file given as overrides changes."`
	question.Noted

	changes                   []override.Change
	start, rest               string // of the file of examples, which is more than a screen
	served, written, checking bool
}

type overrideChange struct {
	Path  string  `json:"path" doc:"The header of the row or group of constants."`
	Key   string  `json:"key"`
	Was   *string `json:"was" doc:"As TOML. Null in a row that the file adds."`
	Value string  `json:"value" doc:"As TOML."`
}

// check applies the overrides, if any, to both games, and lists their changes.
func (a *overridesAnswer) check(mods mods.Input, in Input) (before, after override.Games, err error) {
	after.Webfishing, err = mods.Game(func(w *webfishing.Game) (*webfishing.Game, error) {
		before = override.Games{Webfishing: w, Fish: fish.Default()}
		return apply(in, w, (*override.Overrides).Webfishing, a.list)
	})
	if err != nil {
		return before, after, err
	}
	after.Fish, err = apply(in, before.Fish, (*override.Overrides).Fish, a.list)
	return before, after, err
}

func (a *overridesAnswer) list(_ *override.Overrides, changes []override.Change) {
	a.changes = append(a.changes, changes...)
	listed := map[[2]string]int{}
	for _, change := range changes {
		for _, row := range rowsOf(change) {
			// A fish's value can be set twice: under every rule set, and then under one.
			if i, ok := listed[[2]string{row.Path, row.Key}]; ok {
				a.Changes[i].Value = row.Value
				continue
			}
			listed[[2]string{row.Path, row.Key}] = len(a.Changes)
			a.Changes = append(a.Changes, row)
		}
	}
}

func rowsOf(change override.Change) (rows []overrideChange) {
	switch {
	case change.Like != "":
		rows = append(rows, overrideChange{change.Path, "like", nil, `"` + change.Like + `"`})
	case change.Added:
		rows = append(rows, overrideChange{change.Path, "new", nil, "true"})
	}
	for _, s := range change.Settings {
		row := overrideChange{change.Path, s.Key, &s.Was, s.Now}
		if change.Added {
			row.Was = nil
		}
		rows = append(rows, row)
	}
	return rows
}

func (a *overridesAnswer) Report() *report.Report {
	const title = "Correct the data"
	switch {
	case a.checking:
		r := report.New(title, "The file is sound, and sets %s.", report.Count(len(a.Changes), "%s value", "%s values"))
		table := r.Table("", "Row", "Key", "Was", "Now")
		table.Brief = 25
		for _, c := range a.Changes {
			was := report.Missing("")
			if c.Was != nil {
				was = report.Text(*c.Was)
			}
			table.Row(report.Text(c.Path), report.Text(c.Key), was, report.Text(c.Value))
		}
		return r
	case a.written && !a.served:
		return report.New(title, "Wrote the starting file. Edit it, then add {--overrides} and its name to any command.")
	}
	r := report.New(title, "A starting file of overrides for Creel. As it stands it changes nothing.")
	if len(a.changes) > 0 {
		r = report.New(title, "A starting file of overrides for Creel. As it stands it makes the changes of the file that you gave.")
	}
	r.Lookup = true
	if !a.served {
		r.Bullet = "# " // So that the whole output, sent to a file, is TOML.
	}
	if a.served || a.start == "" {
		r.Section("").Code = a.File
		return r
	}
	r.Section("").Code = a.start
	rest := r.Section("")
	rest.Code, rest.Detail = a.rest, true
	return r
}
