package save

import (
	"strings"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/webfishing"
)

// An Entry is what the journal says of a species besides its qualities.
type Entry struct {
	Count  int     // catches of any quality, buddies' included
	Record float64 // the largest size, in cm
}

// Progress is how much of the journal, or a part of it, is done. A slot is one
// quality of one species.
type Progress struct {
	Filled, Slots   int
	Caught, Species int
	ByQuality       [webfishing.QualityCount]int // slots filled
}

// Progress counts over those of the species that the journal lists. Pass the
// game's AllSpecies for the whole of it: an old save lacks some.
func (s *Save) Progress(species []webfishing.Species) Progress {
	var p Progress
	for _, one := range species {
		if !one.InJournal() {
			continue
		}
		p.Species++
		p.Slots += webfishing.QualityCount
		qualities, caught := s.Player.Journal[one.ID]
		if caught {
			p.Caught++
		}
		for q := range webfishing.Quality(webfishing.QualityCount) {
			if qualities.Has(q) {
				p.Filled++
				p.ByQuality[q]++
			}
		}
	}
	return p
}

func (r *reader) readJournal() {
	journal := r.keys["journal"]
	if !journal.IsDictionary() {
		r.fail(`its "journal" is not a dictionary`)
	}
	r.save.Player.Journal, r.save.Entries = webfishing.Journal{}, map[string]Entry{}
	var unknown, blocking, unreadable tally
	for key, entries := range journal.Fields() {
		table, _ := key.Text()
		if !entries.IsDictionary() {
			unreadable.add(table)
		} else if !webfishing.Table(table).Fishable() {
			unknown.add(table)
		}
		for key, value := range entries.Fields() {
			id, _ := key.Text()
			entry, qualities, ok := readEntry(value)
			species, known := r.species(id)
			switch {
			case !ok:
				unreadable.add(id)
			case !known || !species.InJournal() || string(species.Table) != table:
				unknown.add(id)
				if entry.Count == 0 {
					blocking.add(id)
				}
			case entry.Count > 0 || qualities != 0:
				r.save.Player.Journal[species.ID], r.save.Entries[species.ID] = qualities, entry
			}
		}
	}
	r.save.warnOf(unknown, "The journal has unknown entries, as mods leave behind, which are not counted: %s.")
	if blocking.count > 0 {
		r.save.Evidence.Withheld = true
		r.save.warn("The game withholds the journal achievements while an unknown entry is there uncaught: %s.", blocking)
	}
	r.save.warnOf(unreadable, "The journal has entries that cannot be read, which are not counted: %s.")
}

func readEntry(v godot.Value) (entry Entry, qualities webfishing.QualitySet, ok bool) {
	var count, record, list godot.Value
	v.Pick(map[string]*godot.Value{"count": &count, "record": &record, "quality": &list})
	catches, ok := number(count, 0, largestNumber)
	entry.Count = int(catches)
	entry.Record, _ = number(record, 0, largestNumber)
	for item := range list.Items() {
		if q, valid := quality(item); valid {
			qualities = qualities.With(q)
		}
	}
	return entry, qualities, ok && list.IsArray()
}

func quality(v godot.Value) (webfishing.Quality, bool) {
	q, ok := number(v, float64(webfishing.Normal), float64(webfishing.Alpha))
	return webfishing.Quality(q), ok && q == float64(int(q))
}

// species finds a species by its id in a save. A mod's files do not hold the
// id that it registers, so for its fish the spelling need not be exact.
func (r *reader) species(id string) (webfishing.Species, bool) {
	s, ok := r.game.SpeciesByID(id)
	if !ok && len(r.modded) > 0 && strings.Contains(id, ".") {
		s, ok = r.modded[names.Key(id)]
	}
	return s, ok
}

// moddedSpecies indexes the species whose ids have the form mod.resource.
func moddedSpecies(g *webfishing.Game) map[string]webfishing.Species {
	modded := map[string]webfishing.Species{}
	for _, s := range g.AllSpecies() {
		if strings.Contains(s.ID, ".") {
			modded[names.Key(s.ID)] = s
		}
	}
	return modded
}
