// Package override applies a player's corrections to either game's data.
//
// An override file is TOML that mirrors a game's Data, by its toml tags:
//
//	version = 1
//
//	[webfishing.species.fish_lake_salmon]   # a row, by its id
//	loot_weight = 0.9
//
//	[fish.rods.my_rod]                      # a new row
//	like = "sunleaf_rod"
//	luck = 40
//
//	[webfishing.rules.catch]                # constants
//	rain_chance = 0.1
//
// It is applied by reflection, so a table or constant that a game gains can be
// overridden with no change here. The game's own constructor then checks the
// result and works out the derived values.
package override

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/webfishing"
)

// Version is the newest version of the file format, and the one written.
const Version = 1

// The sections of a file.
const (
	webfishingKey = "webfishing"
	fishKey       = "fish"
)

// Overrides are a file whose keys are all spelt right and whose values are all
// of the right type. Whether its rows exist depends on the game it is applied to.
type Overrides struct {
	source
	root node
}

// A Change is one row or group of constants that a file changes or adds.
type Change struct {
	Path     string // such as "fish.rods.sunleaf_rod"
	Added    bool
	Like     string // the id of the row that an added one started from
	Settings []Setting

	at int
}

// A Setting is one field's value before and after, as TOML.
type Setting struct {
	Key, Was, Now string

	at int
}

// Parse reads a file. name is used only in errors.
func Parse(name string, data []byte) (*Overrides, error) {
	src, root, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	o := &Overrides{src, root}
	if err := o.checkVersion(); err != nil {
		return nil, err
	}
	for _, section := range root.children {
		// A slip in one game's section is an error in the other's questions too.
		e := editor{source: src, spellingOnly: true}
		switch section.key {
		case "version":
		case webfishingKey:
			err = e.group(webfishingKey, reflect.ValueOf(&webfishing.Data{}).Elem(), section)
		case fishKey:
			err = e.group(fishKey, reflect.ValueOf(&fish.Data{}).Elem(), section)
		default:
			err = src.unknownKey(section, message.New("the file"), []string{"version", webfishingKey, fishKey})
		}
		if err != nil {
			return nil, err
		}
	}
	return o, nil
}

func (o *Overrides) checkVersion() error {
	version, ok := o.root.child("version")
	if !ok {
		return message.Errorf("%s has no version: put version = %d on its first line", o.name, Version)
	}
	switch n, _ := number(version.value); {
	case n > Version:
		return o.errorf(version.at, "version %v needs a newer Creel: this one reads version %d", n, Version)
	case n != Version:
		return o.errorf(version.at, "the version must be the number %d", Version)
	}
	return nil
}

// Webfishing returns the game with the file's changes to it.
func (o *Overrides) Webfishing(g *webfishing.Game) (*webfishing.Game, []Change, error) {
	section, _ := o.root.child(webfishingKey)
	section, err := o.fixGivenPrices(section)
	if err != nil {
		return nil, nil, err
	}
	return apply(o.source, section, g, g.Data(), webfishing.New)
}

// Fish returns the game with the file's changes to it.
func (o *Overrides) Fish(g *fish.Game) (*fish.Game, []Change, error) {
	section, _ := o.root.child(fishKey)
	data := g.Data()
	return apply(o.source, shareSpecies(section, data), g, data, fish.New)
}

func apply[Game, Data any](src source, section node, g *Game, data Data, build func(Data) (*Game, error)) (*Game, []Change, error) {
	if len(section.children) == 0 {
		return g, nil, nil
	}
	e := editor{source: src}
	if err := e.group(section.key, reflect.ValueOf(&data).Elem(), section); err != nil {
		return nil, nil, err
	}
	g, err := build(data)
	if err != nil {
		return nil, nil, e.blame(err)
	}
	return g, e.changes, nil
}

// blame gives a game's complaint the line of the change that it names, if any.
func (e *editor) blame(complaint error) error {
	text := complaint.Error()
	row, key := -1, -1
	for _, change := range e.changes {
		last := change.Path[strings.LastIndex(change.Path, ".")+1:]
		if !strings.Contains(text, last+`"`) && !strings.Contains(text, last+":") && len(e.changes) > 1 {
			continue
		}
		row = change.at
		for _, setting := range change.Settings {
			if strings.Contains(text, " "+setting.Key+" ") {
				key = setting.at
			}
		}
	}
	if row < 0 {
		return message.Errorf("%s: %w", e.name, complaint)
	}
	return e.errorf(cmp.Or(max(key, 0), row), "%w", complaint)
}

func (c Change) String() string { return c.Message().String() }

// Message reads `fish.rods.my_rod (new, like sunleaf_rod): luck = 40`.
func (c Change) Message() message.Message {
	row := message.Name(c.Path)
	switch {
	case c.Like != "":
		row = message.New("%s (new, like %s)", c.Path, c.Like)
	case c.Added:
		row = message.New("%s (new)", c.Path)
	}
	if len(c.Settings) == 0 {
		return row
	}
	var settings []string
	for _, s := range c.Settings {
		settings = append(settings, fmt.Sprintf("%s = %.60s", s.Key, s.Now))
	}
	return message.New("%s: %s", row, message.List(settings))
}

// Note says which of the file's changes to one game are in force.
func (o *Overrides) Note(changes []Change) message.Message {
	const mostNamed = 8
	if len(changes) == 0 {
		return message.New("No overrides are in force: %s changes nothing in this game.", o.name)
	}
	var texts []message.Message
	for _, change := range changes[:min(len(changes), mostNamed)] {
		texts = append(texts, change.Message())
	}
	if more := len(changes) - mostNamed; more > 0 {
		return message.New(`Overrides in force, from %s: %s; and %d more, which {"creel overrides --overrides FILE"} lists.`, o.name, message.Clauses(texts), more)
	}
	return message.New("Overrides in force, from %s: %s.", o.name, message.Clauses(texts))
}
