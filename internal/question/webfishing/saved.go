package webfishing

import (
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// savedInputs declares the inputs that bring a whole player. The function that
// it returns gives nil if none was given.
func savedInputs(f *question.Form) func(*webfishing.Game) (*save.Save, error) {
	return savedInput{f, f.File("save", `your save file, or "auto" to find it; it is only read`, saveFiles()), declarePlayerCode(f)}.load
}

// savedAloneInputs is [savedInputs] for a question that asks nothing else about the player.
func savedAloneInputs(f *question.Form) func(*webfishing.Game) (*save.Save, error) {
	defer f.Group("Player", question.AboutPlayer)()
	return savedInputs(f)
}

// savedInput is a player's own progress, from their save or a code made from it.
type savedInput struct {
	form *question.Form
	file *question.Field[question.File]
	code *question.Field[string]
}

func saveFiles() question.FileRules {
	return question.FileRules{
		MaxBytes: save.MaxBytes, Extensions: []string{".sav", ".backup", ".save"},
		Find: save.Find, Unless: "player", Companion: save.LurePath,
	}
}

func declarePlayerCode(f *question.Form) *question.Field[string] {
	return f.Text("player", "a player code from {\"creel wf save\"}, in place of the save").Label("Player code").Advanced()
}

// load returns the save, with its warnings noted, or nil if none was given.
func (in savedInput) load(g *webfishing.Game) (s *save.Save, err error) {
	switch file := in.file.Get(); {
	case in.file.Given() && in.code.Given():
		return nil, in.code.Errorf("a save and {--player} both say who is playing: give one of them")
	case in.code.Given():
		s, err = save.FromCode(g, in.code.Get())
		err = in.code.Blame(err)
	case in.file.Given():
		s, err = readSave(in.form, g, file)
		err = in.file.Blame(err)
		if file.Found {
			in.form.Note("Read %s.", describeSaveFile(file.Name))
		}
	}
	if s != nil {
		in.form.NoteAll(s.Warnings)
	}
	return s, err
}

func describeSaveFile(path string) string {
	if slot := save.MenuName(path); slot != "" {
		return path + ` ("` + slot + `" in the game)`
	}
	return path
}
