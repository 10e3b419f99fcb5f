package mod

import (
	"fmt"
	"slices"
	"strings"

	"github.com/creel-calc/creel/webfishing"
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
	// Warnings are those of the Notes that tell of a fish or a file that is left out.
	Warnings []string
}

// A Fish is one fish as its file describes it.
type Fish struct {
	// Species has an id of the form mod.resource.
	Species webfishing.Species
	// Registered says that the id is the one that the mod's script gives. If not,
	// it is inferred from the names of the files.
	Registered bool
	Source     string // the file and, in a CSV, the line
	// Refused says that the fish would break the game, or would not load. It is
	// left out of the tables, and its warnings say why.
	Refused bool
	// Misbuilt says that Hatchery would build something other than the Species
	// that the sheet means. The warnings say how to mend that.
	Misbuilt bool

	item item
}

func (m *Mod) note(format string, args ...any) {
	m.Notes = append(m.Notes, fmt.Sprintf(format, args...))
}

func (m *Mod) warn(format string, args ...any) {
	const mostWarnings = 100
	if len(m.Warnings) < mostWarnings {
		m.note(format, args...)
		m.Warnings = append(m.Warnings, m.Notes[len(m.Notes)-1])
	}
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
		m.warn("Left out: %v.", fault)
	}
	if more := len(faults) - mostExplained; more > 0 {
		m.warn("Left out: %d more files that cannot be read.", more)
	}
	if len(passed) > 0 {
		m.note("Passed over, having no fish: %s.", firstFew(passed))
	}
}

func (m *Mod) noteGarbled() {
	var names []string
	for _, fish := range m.Fish {
		if fish.item.garbled {
			names = append(names, fish.Species.Name)
		}
	}
	if len(names) > 0 {
		m.note("A name may be garbled, as its file is not UTF-8 and was read as Windows-1252: %s. "+
			`If so, save the file as UTF-8 with no byte-order mark, or give "creel wf mod" the encoding of a sheet.`, firstFew(names))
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
	if len(names) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
	}
	return strings.Join(names, ", ")
}
