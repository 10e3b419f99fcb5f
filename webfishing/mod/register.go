package mod

import (
	"cmp"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/message"
)

const (
	mainScript = "main.gd"
	// lureID is the loader's own mod. It is in every modded game, with a test fish that it never registers.
	lureID = "Sulayre.Lure"
)

// A project is items with the scripts that may register them: a pack, or a folder with a main.gd.
type project struct {
	name    string
	packed  bool
	items   []item
	scripts []source

	calls    []registration // those whose path could be read
	strings  []string
	computed bool // Some call works its path out as the game runs.
	lists    bool // Some script lists a folder's files.
}

// A registration is a call of Lure's add_content. An id that could not be read is "".
type registration struct{ modID, resourceID, path string }

func isScript(name string) bool { return extension(name) == ".gd" || extension(name) == ".gdc" }

func (r *reader) readScripts(p *project) error {
	for _, s := range p.scripts {
		if s.size > largestScript {
			return limitError{message.Errorf("%s is over the limit of %d MB for a script: give only the files of the fish", s.name, largestScript>>20)}
		}
		file, err := r.read(s)
		if err != nil {
			return err
		}
		script := godot.ParseScript(file.Data)
		p.strings = append(p.strings, script.Strings...)
		p.lists = p.lists || len(script.Calls("list_dir_begin", 0)) > 0
		for _, arguments := range script.Calls("add_content", 3) {
			if arguments[2] == "" {
				p.computed = true
			} else {
				p.calls = append(p.calls, registration{arguments[0], arguments[1], arguments[2]})
			}
		}
		if len(p.strings)+len(p.calls) > mostStrings {
			return limitError{message.Errorf("the scripts in %s are over the limit of %d strings: give only the files of the fish", p.name, mostStrings)}
		}
	}
	return nil
}

// registered returns the items that are in the game, in the order and under the
// ids that the scripts give, and tells m of the others.
func (p *project) registered(m *Mod) ([]item, error) {
	byStem := map[string][]int{}
	for i, it := range p.items {
		if it.path != "" {
			byStem[stem(it.path)] = append(byStem[stem(it.path)], i)
		}
	}
	var kept []item
	taken := make([]bool, len(p.items))
	ours := map[string]bool{"": true} // the ids of the mods that these scripts speak for
	for _, call := range p.calls {
		ours[call.modID] = true
		if i, ok := p.find(byStem[stem(call.path)], call.modID, call.path); ok {
			it := p.items[i]
			ours[it.modID], taken[i] = true, true
			it.modID, it.resourceID = cmp.Or(call.modID, it.modID), cmp.Or(call.resourceID, it.resourceID)
			it.registered = call.modID != "" && call.resourceID != ""
			it.warnings = slices.Clone(it.warnings)
			if kept = append(kept, it); len(kept) > mostFish {
				return nil, errTooManyFish
			}
		}
	}
	// Where a call cannot be read, a file's name in a script is the sign that it is registered.
	namesAny := len(p.calls) > 0
	for _, text := range p.strings {
		isPath := strings.HasSuffix(text, ".tres") && !strings.Contains(text, "%")
		namesAny = namesAny || isPath && strings.HasPrefix(text, "mod://")
		if !p.computed && (!isPath || len(p.calls) > 0) {
			continue
		}
		name := strings.TrimSuffix(text, ".tres") + ".tres"
		if i, ok := p.find(byStem[stem(name)], "", name); ok && !taken[i] {
			ours[p.items[i].modID], taken[i], namesAny = true, true, true
			kept = append(kept, p.items[i])
		}
	}
	certain := namesAny && (!p.computed || !p.lists)
	var left []string
	for i, it := range p.items {
		switch {
		case taken[i]:
		case certain && it.path != "" && (p.packed || ours[it.modID] || len(p.calls) == 0):
			left = append(left, it.fish().Species.Name)
		default:
			kept = append(kept, it)
		}
	}
	p.explain(m, certain, left)
	return kept, nil
}

// find returns which of some items a script means by a path.
func (p *project) find(candidates []int, modID, path string) (found int, ok bool) {
	path = strings.TrimPrefix(path, "mod://")
	if id, inner, ok := splitModPath(path); ok {
		modID, path = id, inner
	}
	best := 0
	for _, i := range candidates {
		it, score := &p.items[i], 0
		switch {
		case it.path == path:
			score = 4
		// Loose files may have been moved, and a page is sent them without their folders.
		case endsInPath(it.path, path), !p.packed && endsInPath(path, it.path):
			score = 2
		default:
			continue
		}
		if it.modID == modID {
			score++
		}
		if score > best {
			found, best = i, score
		}
	}
	return found, best > 0
}

func endsInPath(path, end string) bool {
	rest, ok := strings.CutSuffix(path, end)
	return ok && strings.HasSuffix(rest, "/")
}

func (p *project) explain(m *Mod, certain bool, left []string) {
	switch {
	case !certain && (p.packed || len(p.scripts) > 0):
		m.note("No script in %s shows which fish it registers, so all of them are counted.", p.name)
	case len(left) == 0:
	case p.packed && p.items[0].modID == lureID:
		m.note("The Lure loader's own pack never registers its test fish, %s, so it adds none.", firstFew(left))
	case p.computed:
		m.warn("Not in the game, it seems: %s. No script in %s names the file, though one works out some paths as it runs.", firstFew(left), p.name)
	default:
		m.warn("Not in the game: %s. No script in %s registers the file with Lure's add_content.", firstFew(left), p.name)
	}
}
