package mod

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/godot"
)

// modsRoot is where the game sees every mod's files, under the mod's id.
const modsRoot = "res://mods/"

// readPack reads a pack's items and, only if there are fish among them, its scripts.
func (r *reader) readPack(s source) error {
	pack, err := s.open()
	if err != nil {
		return err
	}
	defer pack.Close()
	entries, err := godot.ReadPack(pack, s.size, mostEntries-int(r.entries))
	if errors.Is(err, godot.ErrTooManyEntries) {
		return errTooManyEntries
	} else if err != nil {
		return damaged(s.name, err)
	}
	r.entries += int64(len(entries))
	// In the order in which they lie, as a pack in a zip cannot be read in any other.
	slices.SortStableFunc(entries, func(a, b godot.PackEntry) int { return cmp.Compare(a.Offset, b.Offset) })
	inPack := func(entry godot.PackEntry) source {
		return source{name: s.name + ": " + entry.Path, size: entry.Size, open: openOn(io.NewSectionReader(pack, entry.Offset, entry.Size))}
	}

	found, faultsBefore := project{name: s.name, packed: true}, len(r.faults)
	for _, entry := range entries {
		if extension(entry.Path) != ".tres" {
			continue
		}
		it, err := r.readItem(inPack(entry), false)
		if err == nil {
			it.path = entry.Path
			if id, inner, ok := splitModPath(entry.Path); ok {
				it.modID, it.path = id, inner
			}
			found.items = append(found.items, it)
		} else if !errors.Is(err, errNoFish) {
			if err := r.leaveOut(s, err); err != nil {
				return err
			}
		}
	}
	if slices.ContainsFunc(entries, isBinaryResource) {
		r.mod.warn("%s keeps resources in Godot's binary form, which Creel cannot read. Any fish among them are left out: give their .tres files.", s.name)
	}
	if len(found.items) == 0 {
		r.sawInstalled = r.sawInstalled || len(r.faults) == faultsBefore
		return errNoFish
	}
	for _, entry := range entries {
		if isScript(entry.Path) {
			found.scripts = append(found.scripts, inPack(entry))
		}
	}
	if err := r.readScripts(&found); err != nil {
		return err
	}
	if _, err := pack.ReadAt(make([]byte, 1), s.size-1); err != nil && !errors.Is(err, io.EOF) { // Only at its end does a zip notice damage.
		return damaged(s.name, err)
	}
	r.projects = append(r.projects, &found)
	return nil
}

// isBinaryResource spots the stub that an export leaves in place of a resource that it converts.
func isBinaryResource(entry godot.PackEntry) bool {
	return strings.HasSuffix(entry.Path, ".tres.remap")
}

// splitModPath divides res://mods/ID/inner.
func splitModPath(path string) (id, inner string, ok bool) {
	rest, ok := strings.CutPrefix(path, modsRoot)
	if !ok {
		return "", "", false
	}
	return strings.Cut(rest, "/")
}
