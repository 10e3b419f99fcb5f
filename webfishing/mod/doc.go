// Package mod reads the fish that WEBFISHING's mods add. Players have them as
// packs (.pck), in a zip or in the GDWeave/mods folder that [Find] locates.
// Authors have the Godot 3 text resources (.tres) that a script registers with
// the Lure loader, or the CSV that Hatchery makes those of.
//
// Files are read as the game would read them, not as their author meant them:
// a fish that no script registers is left out, a pair that the engine silently
// loses is lost here too, and a sell_value that the game ignores is ignored.
// Only a CSV is read as it is meant. [Fish.Warnings] tells the author of each
// surprise, and of each cell that Hatchery would read otherwise. [Mod.AddTo]
// returns a game that has the fish, of which anything can be asked.
//
// Nothing is ever written to disk, and no script is run.
package mod
