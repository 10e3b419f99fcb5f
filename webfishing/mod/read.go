package mod

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/message"
)

// Read reads mods from files in memory: packs (.pck), zips, resources (.tres)
// with any scripts, and Hatchery's CSVs with any modinfo.json. Files whose names
// are paths are taken as the folders that they came from.
//
// A file that holds no fish or would not load is noted, as a mod has many of the
// first kind. It is an error if the files hold neither a fish nor an installed mod.
func Read(files ...File) (*Mod, error) { return Options{}.Read(files...) }

// ReadFS is [Read] for files and folders in fsys, such as the GDWeave/mods
// folder that [Find] returns, the game's folder, or a mod manager's profile. Of
// a pack or a zip it reads only the entries that it needs.
func ReadFS(fsys fs.FS, names ...string) (*Mod, error) { return Options{}.ReadFS(fsys, names...) }

// Options change how mods are read.
type Options struct {
	// SheetEncoding is the WHATWG label, such as "shift_jis", of Hatchery's CSVs.
	// Without it they are read as the other files are: as UTF-8, or else as Windows-1252.
	SheetEncoding string
}

// Read is [Read] with the options.
func (o Options) Read(files ...File) (*Mod, error) {
	var sources []source
	for _, file := range files {
		s := inMemory(file)
		s.chosen = folder(file.Name) == "" || len(files) == 1
		sources = append(sources, s)
	}
	return (&reader{options: o}).readMod(sources)
}

// ReadFS is [ReadFS] with the options.
func (o Options) ReadFS(fsys fs.FS, names ...string) (*Mod, error) {
	r := reader{options: o}
	var sources []source
	for _, name := range names {
		found, err := r.list(fsys, name)
		switch {
		case err != nil:
			return nil, err
		case len(found) == 0 && strings.Contains(pathKey(name)+"/", modsFolder):
			r.sawInstalled = true
		case len(found) == 0:
			return nil, message.Errorf("the folder %s holds no .tres, .pck, .zip or .csv file", name)
		}
		sources = append(sources, found...)
	}
	return r.readMod(sources)
}

// A reader gathers a Mod from sources.
type reader struct {
	budget
	options Options
	mod     Mod

	projects     []*project
	alone        bool // Only one file was given, so it is meant as a fish.
	sawInstalled bool // A mod was read that need have no fish.
	passed       []string
	faults       []error
}

// errWorkbook marks a zip that is Excel's.
var errWorkbook = errors.New("a workbook")

// errNoFish marks a sound file that is about something else.
var errNoFish = errors.New("no fish")

func (r *reader) readMod(sources []source) (*Mod, error) {
	r.alone = len(sources) == 1
	if err := r.readAll(sources); err != nil {
		return nil, err
	}
	m := &r.mod
	r.items = 0 // They are counted again, as a script may register one file many times.
	for _, p := range r.projects {
		items, err := p.registered(m)
		if err = cmp.Or(err, r.spendItems(len(items))); err != nil {
			return nil, err
		}
		for _, it := range items {
			if m.add(it.fish()); len(m.Fish) > mostFish {
				return nil, errTooManyFish
			}
		}
	}
	switch {
	case len(r.projects) > 0 || r.sawInstalled:
		m.noteGarbled()
		m.notePassed(r.passed, r.faults)
		return m, nil
	case len(r.faults) > 0:
		return nil, r.faults[0]
	}
	if len(r.passed) == 0 {
		for _, s := range sources {
			r.passed = append(r.passed, baseName(s.name))
		}
	}
	return nil, message.Errorf("there is no fish in %s: give a mod's folder, zip or .pck, a .tres file whose script is item_resource.gd, or Hatchery's CSV",
		cmp.Or(firstFew(r.passed), "the files given"))
}

// readAll reads the files of one folder tree or zip. It fails only at a limit.
func (r *reader) readAll(sources []source) error {
	sources, err := r.keepLoaded(sources)
	if err != nil {
		return err
	}
	modIDs, err := r.hatcheryIDs(sources)
	if err != nil {
		return err
	}
	loose := looseProjects(sources)
	for _, s := range sources {
		root, _ := nearestAbove(s.name, loose)
		items, err := r.readSource(s, modIDs[folder(s.name)])
		if err := r.leaveOut(s, err); err != nil {
			return err
		}
		if len(items) > 0 {
			if err := r.addLoose(loose[root], root, items); err != nil {
				return err
			}
		}
	}
	return nil
}

// looseProjects returns, by its folder, a project for each main.gd, and under "" one for all other files.
func looseProjects(sources []source) map[string]*project {
	loose := map[string]*project{"": {name: "the files given"}}
	for _, s := range sources {
		root := folder(s.name)
		if root == "" || !strings.HasPrefix(strings.ToLower(baseName(s.name)), mainScript) {
			continue
		}
		// A script that was named with resources from elsewhere is meant for those.
		if !s.chosen || slices.ContainsFunc(sources, func(other source) bool {
			return extension(other.name) == ".tres" && strings.HasPrefix(other.name, root)
		}) {
			loose[root] = &project{name: root[:len(root)-1]}
		}
	}
	for _, s := range sources {
		if root, _ := nearestAbove(s.name, loose); isScript(s.name) {
			loose[root].scripts = append(loose[root].scripts, s)
		}
	}
	return loose
}

// addLoose adds items to their project, whose scripts are read when it gets its first.
func (r *reader) addLoose(p *project, root string, items []item) error {
	if len(p.items) == 0 {
		r.projects = append(r.projects, p)
		if err := r.leaveOut(source{}, r.readScripts(p)); err != nil {
			return err
		}
	}
	for _, it := range items {
		it.path = slashed(strings.TrimPrefix(it.path, root))
		p.items = append(p.items, it)
	}
	return nil
}

// leaveOut records why a file gave no fish, and returns only an error that must end the reading.
func (r *reader) leaveOut(s source, err error) error {
	if limit, ok := errors.AsType[limitError](err); ok {
		return limit
	} else if errors.Is(err, errNoFish) {
		r.passed = append(r.passed, baseName(s.name))
	} else if err != nil {
		r.faults = append(r.faults, err)
	}
	return nil
}

// readSource returns a resource's or a sheet's items. A pack or a zip adds its own to the reader.
func (r *reader) readSource(s source, hatcheryModID string) ([]item, error) {
	const enoughToTell = 1024
	ending := extension(s.name)
	if ending == ".json" || isScript(s.name) {
		return nil, nil
	}
	head, err := s.head(enoughToTell)
	switch {
	case err != nil:
		return nil, err
	case bytes.HasPrefix(head, []byte(godot.PackMagic)), ending == ".pck":
		return nil, r.readPack(s)
	case bytes.HasPrefix(head, []byte(zipMagic)), ending == ".zip":
		if err := r.readZip(s); !errors.Is(err, errWorkbook) {
			return nil, err
		}
	case ending == ".dll", ending == ".exe":
		return nil, message.Errorf("%s is a program, and a mod's fish are in its .pck: give the folder that holds both", s.name)
	case ending == ".7z", ending == ".rar":
		return nil, message.Errorf("%s is not a zip: unpack it, and give the folder", s.name)
	case ending == ".tres", bytes.Contains(head, []byte("[gd_resource")):
		it, err := r.readItem(s, r.alone)
		if err != nil {
			return nil, err
		}
		return []item{it}, nil
	}
	file, err := r.read(s)
	if err != nil {
		return nil, err
	}
	items, notes, err := readHatchery(file, hatcheryModID, r.options.SheetEncoding)
	r.mod.Notes = append(r.mod.Notes, notes...)
	return items, cmp.Or(err, r.spendItems(len(items)))
}

// readItem reads a resource. The error is errNoFish if it is not an item or,
// unless any item will do, is a tool or a prop.
func (r *reader) readItem(s source, anyItem bool) (item, error) {
	// Meshes and animations are resources too, and run to megabytes. An item names its script at its top.
	const top = 16 << 10
	data, err := s.head(top)
	if err != nil {
		return item{}, err
	}
	// A file that was chosen is parsed whatever it holds, to say what is wrong with it. The zeros are UTF-16's.
	if !s.chosen && !bytes.Contains(bytes.ReplaceAll(data, []byte{0}, nil), []byte(itemScript)) {
		return item{}, errNoFish
	}
	file := File{s.name, data}
	if s.size > top {
		file, err = r.read(s)
	} else {
		err = r.spendText(s.size)
	}
	if err != nil {
		return item{}, err
	}
	it, err := readResource(file)
	if err == nil && !anyItem && !it.meantAsFish() {
		err = errNoFish
	}
	if err != nil {
		return item{}, err
	}
	return it, r.spendItems(1)
}
