package mod

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/creel-calc/creel/webfishing"
)

// The limits on what [Read] takes at once. The largest mods have some dozens of fish.
const (
	MaxBytes = 32 << 20
	mostFish = 1000
)

// A File is one of a mod's files. Its Name, which may be a path, gives its fish's id.
type File struct {
	Name string
	Data []byte
}

// A Mod is the fish of one or more mods, in the order in which they join their tables.
type Mod struct {
	Fish []Fish
	// Notes are sentences about files, and parts of files, that were passed over.
	Notes []string
}

// A Fish is one fish as its file describes it.
type Fish struct {
	// Species has an id of the form mod.resource. That is a best guess, since
	// the id that a mod registers is in its script.
	Species webfishing.Species
	Source  string // the file and, in a CSV, the line
	// Refused says that the fish would break the game, or would not load. It is
	// left out of the tables, and its warnings say why.
	Refused bool

	item item
}

var errTooManyFish = fmt.Errorf("the files hold more than the limit of %d fish: read fewer mods at once", mostFish)

// Read reads .tres files and Hatchery CSVs, with any modinfo.json beside those.
// A file that holds no fish or would not load is noted, as a mod's folder has
// many of the first kind. It is an error only if there is no fish at all.
func Read(files ...File) (*Mod, error) {
	size := 0
	for _, file := range files {
		if size += len(file.Data); size > MaxBytes {
			return nil, fmt.Errorf("the files are over the limit of %d MB: give only those of the fish", MaxBytes>>20)
		}
	}
	m, modIDs := &Mod{}, hatcheryIDs(files)
	var passed []string
	var faults []error
	for _, file := range files {
		items, notes, err := readFile(file, modIDs, len(files) == 1)
		switch {
		case errors.Is(err, errTooManyFish):
			return nil, err
		case errors.Is(err, errNoFish):
			passed = append(passed, baseName(file.Name))
		case err != nil:
			faults = append(faults, err)
		}
		m.Notes = append(m.Notes, notes...)
		for _, it := range items {
			if m.add(it.fish()); len(m.Fish) > mostFish {
				return nil, errTooManyFish
			}
		}
	}
	switch {
	case len(m.Fish) > 0:
		m.notePassed(passed, faults)
		return m, nil
	case len(faults) > 0:
		return nil, faults[0]
	}
	return nil, fmt.Errorf("there is no fish in %s: a fish is a .tres file whose script is item_resource.gd, or a row of Hatchery's CSV", firstFew(passed))
}

// errNoFish marks a sound file that is about something else.
var errNoFish = errors.New("no fish")

func readFile(file File, modIDs map[string]string, alone bool) ([]item, []string, error) {
	switch extension := strings.ToLower(path.Ext(baseName(file.Name))); {
	case bytes.HasPrefix(file.Data, []byte("GDPC")), extension == ".zip", extension == ".dll":
		return nil, nil, fmt.Errorf("%s is a packed mod, which Creel cannot open: give the .tres files or the CSV from the mod's source", file.Name)
	case extension == ".json":
		return nil, nil, errNoFish
	case extension == ".tres", bytes.Contains(file.Data[:min(len(file.Data), 1024)], []byte("[gd_resource")):
		it, err := readResource(file)
		if err == nil && !alone && !it.meantAsFish() {
			err = errNoFish
		}
		if err != nil {
			return nil, nil, err
		}
		return []item{it}, nil, nil
	}
	return readHatchery(file, modIDs[folder(file.Name)])
}

// add appends a fish, or puts it in the place of an earlier one with its id.
func (m *Mod) add(fish Fish) {
	i := slices.IndexFunc(m.Fish, func(f Fish) bool { return f.Species.ID == fish.Species.ID })
	if i < 0 {
		m.Fish = append(m.Fish, fish)
		return
	}
	fish.item.warn("It has the same id as the fish in %s, and replaces it.", m.Fish[i].Source)
	m.Fish[i] = fish
}

func (m *Mod) notePassed(passed []string, faults []error) {
	const mostExplained = 20
	for _, fault := range faults[:min(len(faults), mostExplained)] {
		m.Notes = append(m.Notes, fmt.Sprintf("Left out: %v.", fault))
	}
	if more := len(faults) - mostExplained; more > 0 {
		m.Notes = append(m.Notes, fmt.Sprintf("Left out: %d more files that cannot be read.", more))
	}
	if passed = slices.DeleteFunc(passed, func(name string) bool { return name == modInfoFile }); len(passed) > 0 {
		m.Notes = append(m.Notes, fmt.Sprintf("Passed over, having no fish: %s.", firstFew(passed)))
	}
}

// AddTo returns the game with the fish that were not refused. They follow its
// own in their tables, except that one with an id that it has takes that place.
func (m *Mod) AddTo(g *webfishing.Game) (*webfishing.Game, error) {
	data := g.Data()
	for _, fish := range m.Fish {
		switch i := slices.IndexFunc(data.Species, func(s webfishing.Species) bool { return s.ID == fish.Species.ID }); {
		case fish.Refused:
		case i >= 0:
			data.Species[i] = fish.Species
		default:
			data.Species = append(data.Species, fish.Species)
		}
	}
	return webfishing.New(data)
}

func firstFew(names []string) string {
	const few = 5
	switch {
	case len(names) == 0:
		return "the files given"
	case len(names) > few:
		return fmt.Sprintf("%s and %d more files", strings.Join(names[:few], ", "), len(names)-few)
	}
	return strings.Join(names, ", ")
}

// A name may come from another system than this one, so either slash divides it.
func baseName(name string) string { return name[len(folder(name)):] }
func folder(name string) string   { return name[:strings.LastIndexAny(name, `/\`)+1] }
