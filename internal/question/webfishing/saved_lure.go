package webfishing

import (
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/mod"
	"github.com/creel-calc/creel/webfishing/save"
)

// slotAndLure tells a slot from any file of Lure's that came with it, in either order.
func slotAndLure(file question.File) (slot question.File, lure *question.File) {
	if file.Companion != nil && save.IsLureFile(file.Data) {
		return *file.Companion, &file
	}
	return file, file.Companion
}

// readSave reads a slot, with Lure's file if there is one.
func readSave(f *question.Form, g *webfishing.Game, file question.File) (*save.Save, error) {
	slot, lure := slotAndLure(file)
	if lure == nil {
		return save.Read(g, slot.Name, slot.Data)
	}
	if _, err := save.Read(g, lure.Name, lure.Data); err == nil {
		return nil, message.Errorf("%s and %s are both saves: give one, with or without Lure's file of its modded items", slot.Name, lure.Name)
	}
	if slices.ContainsFunc(g.AllSpecies(), isModded) {
		f.Detail("Modded items are read from Lure's file, %s.", lure.Name)
	} else {
		f.Note("This save has been played with mods. Any fish of theirs count only if you give them as {--mod}.")
	}
	return save.ReadWithLure(g, slot.Name, slot.Data, lure.Name, lure.Data)
}

// noteLureForgets tells a player with mod fish that their journal will not keep them.
func noteLureForgets(f *question.Form, g *webfishing.Game) {
	if slices.ContainsFunc(g.AllSpecies(), func(s webfishing.Species) bool { return isModded(s) && s.InJournal() }) {
		f.Note(save.LureForgets)
	}
}

func isModded(s webfishing.Species) bool { return s.Confidence == mod.Confidence }
