// Package mod reads the fish that a WEBFISHING mod adds, from the Godot 3 text
// resources (.tres) that the Lure loader registers, or from the CSV that
// Hatchery makes them of.
//
// Files are read as the game would read them, not as their author meant them:
// a pair that the engine silently loses is lost here too, and a sell_value that
// the game ignores is ignored. [Fish.Warnings] tells the author of each such
// surprise. [Mod.AddTo] returns a game that has the fish, of which anything can
// be asked.
package mod
