package mod

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

const (
	manifestFile = "manifest.json"
	modsFolder   = "/gdweave/mods/"
)

// installed says which files of a folder or a zip the GDWeave loader would load.
// Its keys are paths as [pathKey] gives them.
type installed struct {
	games map[string]bool   // the folders that hold GDWeave/mods: a game's, a profile's or a download's
	packs map[string]string // by a mod's folder, the pack that its manifest names, or ""
}

// pathKey lets paths compare as they do on Windows, for which the game is made.
func pathKey(name string) string { return "/" + strings.ToLower(slashed(name)) }

// keepLoaded returns the sources without those that lie in an installed game
// but are no part of it, such as a disabled mod or a zip that was never unpacked.
func (r *reader) keepLoaded(sources []source) ([]source, error) {
	in := installed{games: map[string]bool{}, packs: map[string]string{}}
	present := map[string]bool{}
	for _, s := range sources {
		if strings.Count(slashed(s.name), "/") > mostFolderDepth {
			return nil, errTooDeep
		}
		if game, _, ok := strings.Cut(pathKey(s.name), modsFolder); ok && !s.chosen {
			in.games[game+"/"] = true
		}
		present[pathKey(s.name)] = true
	}
	sources = slices.DeleteFunc(sources, in.besideMods)
	for _, s := range sources {
		if !strings.EqualFold(baseName(s.name), manifestFile) {
			continue
		}
		pack, isMod, err := r.readManifest(s)
		if err != nil {
			if err := r.leaveOut(s, err); err != nil {
				return nil, err
			}
		} else if isMod {
			path := folder(pathKey(s.name)) + pathKey(pack)[1:]
			in.packs[folder(pathKey(s.name))] = path
			if r.sawInstalled = r.sawInstalled || pack == ""; pack != "" && !present[path] {
				r.faults = append(r.faults, message.Errorf("%s names the pack %.80q, which is not with it: give the mod's whole folder, or install it again", s.name, pack))
			}
		}
	}
	return slices.DeleteFunc(sources, func(s source) bool { return !s.chosen && r.isIdle(s, in) }), nil
}

// besideMods reports whether a file is in a game's or a profile's folder, but not among its mods.
func (in installed) besideMods(s source) bool {
	path := pathKey(s.name)
	if s.chosen || strings.Contains(path, modsFolder) {
		return false
	}
	_, found := nearestAbove(path, in.games)
	return found
}

// isIdle reports whether the loader would ignore a file, and warns if it looks like a mod.
func (r *reader) isIdle(s source, in installed) bool {
	path := pathKey(s.name)
	home, inMod := nearestAbove(path, in.packs)
	amongMods := strings.Contains(path, modsFolder)
	switch extension(path) {
	case ".csv": // An installed mod's CSV is its own data, and not Hatchery's.
		return amongMods && inMod
	case ".zip":
		if amongMods && !inMod {
			r.mod.warn("%s is left out, as the game does not load a zip: unpack it.", s.name)
		}
		return amongMods
	case ".pck":
		idle := inMod && in.packs[home] != path || !inMod && amongMods && len(in.packs) > 0
		if idle {
			r.mod.warn("%s is left out, as the game loads only a pack that a manifest.json names.", s.name)
		}
		return idle
	}
	return false
}

// readManifest returns the pack that a mod's manifest names, if any. A download
// has a second manifest.json, for the store, which has no Id.
func (r *reader) readManifest(s source) (pack string, isMod bool, err error) {
	file, err := r.read(s)
	if err != nil {
		return "", false, err
	}
	var manifest struct{ ID, PackPath string }
	if err := json.Unmarshal(bytes.TrimPrefix(file.Data, []byte(byteOrderMark)), &manifest); err != nil {
		return "", false, message.Errorf("%s is not a sound manifest: %w", s.name, err)
	}
	return strings.TrimPrefix(slashed(manifest.PackPath), "./"), manifest.ID != "", nil
}

// nearestAbove returns the innermost of some folders that holds a path.
func nearestAbove[V any](path string, folders map[string]V) (above string, found bool) {
	for above = folder(path); ; above = folder(above[:len(above)-1]) {
		if _, found = folders[above]; found || above == "" {
			return above, found
		}
	}
}
