// Package overrides holds the --overrides input, which the questions of both
// games take, and the question that writes and checks such a file.
package overrides

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/override"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/workbook"
	"github.com/creel-calc/creel/webfishing"
)

// An Input is --overrides.
type Input struct {
	form *question.Form
	file *question.Field[question.File]
}

// Declare declares the input.
func Declare(f *question.Form) Input {
	defer f.Group("Game data", question.AboutGame)()
	rules := question.FileRules{MaxBytes: override.MaxBytes, Extensions: []string{".toml"}}
	return Input{f, f.File("overrides", `a file of your own corrections to the game's data; {"creel overrides"} starts one`, rules).Advanced()}
}

// Webfishing returns the game with the overrides, if any, and notes those in force.
func (in Input) Webfishing(g *webfishing.Game) (*webfishing.Game, error) {
	if !override.Loaded {
		return g, in.notLoaded()
	}
	return apply(in, g, (*override.Overrides).Webfishing, in.note)
}

// Fish returns the game with the overrides, if any, and notes those in force.
func (in Input) Fish(g *fish.Game) (*fish.Game, error) {
	if !override.Loaded {
		return g, in.notLoaded()
	}
	return apply(in, g, (*override.Overrides).Fish, in.note)
}

// notLoaded has the static site fetch its full build, if there is a file to read.
func (in Input) notLoaded() error {
	if in.file.Given() {
		return workbook.ErrNotLoaded
	}
	return nil
}

func (in Input) note(overrides *override.Overrides, changes []override.Change) {
	in.form.Note("%s", overrides.Note(changes))
}

// apply edits a game by the file, if there is one, and tells of the changes.
func apply[Game any](
	in Input, g Game, edit func(*override.Overrides, Game) (Game, []override.Change, error), tell func(*override.Overrides, []override.Change),
) (Game, error) {
	if !in.file.Given() {
		return g, nil
	}
	overrides, err := question.Resolve(in.file, func(file question.File) (*override.Overrides, error) {
		return override.Parse(file.Name, file.Data)
	})
	if err != nil {
		return g, err
	}
	g, changes, err := edit(overrides, g)
	tell(overrides, changes)
	return g, in.file.Blame(err)
}
