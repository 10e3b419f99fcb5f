// Package mods holds the --mod input, which every question that uses
// WEBFISHING's tables takes.
package mods

import (
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/mod"
)

// An Input is --mod.
type Input struct {
	form *question.Form
	mods *question.Field[[]question.File]
}

// Declare declares the input.
func Declare(f *question.Form) Input {
	defer f.Group("Game data", question.AboutGame)()
	return Input{f, f.Files("mod", `mods whose fish to include: a folder, zip, .pck, .tres or Hatchery's CSV, or "auto" to find those installed`, Files()).Label("Mods").Advanced()}
}

// Files says which files make a mod.
func Files() question.FileRules {
	return question.FileRules{MaxBytes: mod.MaxBytes, Extensions: mod.Extensions(), Find: mod.Find, InPlace: true}
}

// Game returns the game with the fish of --mod, then any more. The overrides
// come last, so that they can change a mod's fish too.
func (in Input) Game(override func(*webfishing.Game) (*webfishing.Game, error), more ...mod.Fish) (*webfishing.Game, error) {
	installed, err := Read(in.form, in.mods, mod.Options{})
	if err != nil {
		return nil, err
	}
	in.form.NoteAll(installed.Warnings)
	game := webfishing.Default()
	if all := (mod.Mod{Fish: append(installed.Fish, more...)}); len(all.Fish) > 0 {
		if game, err = all.AddTo(game); err != nil {
			return nil, in.mods.Blame(err)
		}
	}
	if game, err = override(game); err != nil {
		return nil, err
	}
	in.noteInstalled(installed, game)
	return game, nil
}

func (in Input) noteInstalled(installed *mod.Mod, game *webfishing.Game) {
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
	if len(added) > 0 {
		in.form.Note("Mod fish included: %s.", FirstNames(added))
	} else if in.mods.Given() {
		in.form.Note("The mods add no fish.")
	}
	if warned > 0 {
		in.form.Note(message.Plural(warned, `%s mod fish has warnings, which {"creel wf mod"} shows.`, `%s mod fish have warnings, which {"creel wf mod"} shows.`), report.Int(warned))
	}
	if len(refused) > 0 {
		in.form.Note(`Mod fish refused and left out: %s. {"creel wf mod"} says why.`, FirstNames(refused))
	}
}

// FirstNames lists the first few of any number of fish.
func FirstNames(names []string) message.Message {
	const mostNamed = 8
	if len(names) > mostNamed {
		return message.New("%s and %s more", message.List(names[:mostNamed]), report.Int(len(names)-mostNamed))
	}
	return message.And(names)
}

// Read reads an input's files, if it has any, and notes what was passed over.
// The mod's Warnings are left for the caller to show.
func Read(f *question.Form, input *question.Field[[]question.File], options mod.Options) (m *mod.Mod, err error) {
	if !input.Given() {
		return &mod.Mod{}, nil
	}
	var files []mod.File
	var paths []string
	for _, file := range input.Get() {
		files, paths = append(files, mod.File{Name: file.Name, Data: file.Data}), append(paths, file.Name)
		if file.Found {
			f.Note("Read the mods in %s.", file.Name)
		}
	}
	if disk := input.Get()[0].Disk; disk != nil {
		m, err = options.ReadFS(disk, paths...)
	} else {
		m, err = options.Read(files...)
	}
	if err != nil {
		return nil, input.Blame(err)
	}
	f.NoteAll(slices.DeleteFunc(slices.Clone(m.Notes), func(note string) bool { return slices.Contains(m.Warnings, note) }))
	return m, nil
}
