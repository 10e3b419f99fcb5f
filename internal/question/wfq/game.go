package wfq

import (
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/overrideq"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/mod"
)

// gameInputs declares the inputs that change the game's tables. Every question
// calls it last, and gets its game from the function that it returns.
func gameInputs(f *question.Form) func() (*webfishing.Game, error) {
	in := declareGame(f)
	return func() (*webfishing.Game, error) { return in.with(&mod.Mod{}) }
}

type gameInput struct {
	form      *question.Form
	mods      *question.Field[[]question.File]
	overrides overrideq.Input
}

func declareGame(f *question.Form) gameInput {
	defer f.Group("Game data")()
	mods := f.Files("mod", "a mod's fish to include: a .tres file, a folder of them, or Hatchery's CSV", modFiles()).Label("Mods").Advanced()
	return gameInput{f, mods, overrideq.Declare(f)}
}

func modFiles() question.FileRules {
	return question.FileRules{MaxBytes: mod.MaxBytes, Extensions: []string{".tres", ".csv", ".json"}}
}

// with returns the game with the fish of --mod, then those of another mod. The
// overrides come last, so that they can change a mod's fish too.
func (in gameInput) with(another *mod.Mod) (*webfishing.Game, error) {
	installed, err := readMod(in.form, in.mods)
	if err != nil {
		return nil, err
	}
	game := webfishing.Default()
	if all := (mod.Mod{Fish: append(installed.Fish, another.Fish...)}); len(all.Fish) > 0 {
		if game, err = all.AddTo(game); err != nil {
			return nil, in.mods.Blame(err)
		}
	}
	if game, err = in.overrides.Webfishing(game); err != nil {
		return nil, err
	}
	in.noteInstalled(installed, game)
	return game, nil
}

func (in gameInput) noteInstalled(installed *mod.Mod, game *webfishing.Game) {
	const mostNamed = 8
	var added, refused []string
	warned := 0
	for _, fish := range installed.Fish {
		if fish.Refused {
			refused = append(refused, fish.Species.Name)
			continue
		}
		added = append(added, fish.Species.Name)
		if len(fish.Warnings(game)) > 0 {
			warned++
		}
	}
	list := func(names []string) string {
		if len(names) > mostNamed {
			names = append(names[:mostNamed], report.Int(len(names)-mostNamed).Text+" more")
		}
		return report.Join(names, "and")
	}
	if len(added) > 0 {
		in.form.Note("Mod fish included: %s.", list(added))
	}
	if warned > 0 {
		in.form.Note(`%s warnings, which "creel wf mod" shows.`, report.Count(warned, "mod fish has", "mod fish have"))
	}
	if len(refused) > 0 {
		in.form.Note(`Mod fish refused and left out: %s. "creel wf mod" says why.`, list(refused))
	}
}

// readMod reads an input's files, if it has any, and notes what was passed over.
func readMod(f *question.Form, input *question.Field[[]question.File]) (*mod.Mod, error) {
	if !input.Given() {
		return &mod.Mod{}, nil
	}
	var files []mod.File
	for _, file := range input.Get() {
		files = append(files, mod.File{Name: file.Name, Data: file.Data})
	}
	m, err := mod.Read(files...)
	if err != nil {
		return nil, input.Blame(err)
	}
	noteAll(f, m.Notes)
	return m, nil
}
