// Package save reads WEBFISHING's save files, from v1.08 on, into what the
// player owns and has caught. It never writes one.
//
// [Find] locates the save that the game would load, and [Read] reads it. A file
// that is not a save, or is damaged, gets an error that says what it is and
// which file to choose instead. One that was edited, modded or written by a
// newer game is read as far as the game's tables go, and [Save.Warnings] says
// what was left out or changed.
//
// A save also holds other players' Steam ids, letters, and names given to
// items. The reader steps over these without decoding them, so nothing that it
// returns can contain them.
//
// [Save.Code] packs the player into a few hundred characters that are safe in
// a link, and [FromCode] unpacks them.
package save
