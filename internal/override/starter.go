package override

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/webfishing"
)

const instructions = `Each line below shows a present value. To change one, remove its "# " and edit
it. Whatever is left out stays as it is. Then add --overrides FILE to any command.

To add a row, give it a header with an id of its own and then new = true, or
like = "ID" to start from a copy of another row. A base_value makes a WEBFISHING
price fixed. A Fish! figure may be "unknown". [fish.species] changes a fish under
every rule set, and [fish.datamine_species] under the datamine alone.

"creel overrides NAME" shows any other row, or all of one of these:`

// sampler is what a starting file holds when nothing is asked for by name.
func sampler() []string {
	return []string{
		"webfishing.species.fish_lake_salmon", "webfishing.baits.cricket", "webfishing.rules.catch",
		"fish.species.cod", "fish.rods.sunleaf_rod",
	}
}

// Starter returns a file that changes nothing until it is edited. It has the
// rows whose header or name contains any of the words, or a few examples.
func Starter(w *webfishing.Game, f *fish.Game, words []string) (File, error) {
	all := slices.Concat(rowsOf(webfishingKey, reflect.ValueOf(w.Data())), rowsOf(fishKey, reflect.ValueOf(f.Data())))
	for _, word := range words {
		if !slices.ContainsFunc(all, func(r Row) bool { return r.matches(word) }) {
			return File{}, nothingCalled(word, all)
		}
	}
	file := File{Comment: instructions + contents(all)}
	for _, row := range all {
		if slices.ContainsFunc(words, row.matches) || len(words) == 0 && slices.Contains(sampler(), row.path()) {
			file.Rows = append(file.Rows, row)
		}
	}
	return file, nil
}

// matches takes a game's key for that game alone, although "webfishing" and
// most of its ids contain "fish".
func (r Row) matches(word string) bool {
	if game, _, _ := strings.Cut(strings.ToLower(word), "."); game == fishKey || game == webfishingKey {
		return strings.HasPrefix(r.path()+".", strings.ToLower(word)+".")
	}
	return strings.EqualFold(word, "all") || names.Contains(word, r.path(), r.Comment)
}

func nothingCalled(word string, all []Row) error {
	if strings.HasSuffix(strings.ToLower(word), ".toml") {
		return fmt.Errorf("%.60q looks like a file: check it with --overrides, or start one with --write", word)
	}
	var known []string
	for _, row := range all {
		known = append(known, row.Table, row.ID, row.Comment)
	}
	if nearest, ok := names.Nearest(word, known); ok {
		return fmt.Errorf("nothing in either game is called %.60q: did you mean %q?", word, nearest)
	}
	return fmt.Errorf("nothing in either game is called %.60q: leave it out to see the names of the tables", word)
}

// contents lists each game's tables and groups, a few to a line.
func contents(all []Row) string {
	const width = 76
	var tops []string
	for _, row := range all {
		parts := strings.Split(row.path(), ".")
		if top := parts[0] + "." + parts[1]; !slices.Contains(tops, top) {
			tops = append(tops, top)
		}
	}
	text, line := "", width
	for _, top := range tops {
		if line += 1 + len(top); line > width {
			text, line = text+"\n ", 2+len(top)
		}
		text += " " + top
	}
	return text
}

// rowsOf lists a struct's own values, then those of its groups and tables.
func rowsOf(path string, v reflect.Value) []Row { return rowsUnder(Row{Table: path}, fieldsOf(v)) }

func rowsUnder(own Row, fields []field) []Row {
	var inner []Row
	for _, f := range fields {
		switch path := own.path() + "." + f.key; {
		case f.value.Kind() == reflect.Struct:
			inner = append(inner, rowsOf(path, f.value)...)
		case isTable(f.value):
			inner = append(inner, newTable(path, f.value).starterRows()...)
		case f.key != "confidence":
			own.Fields = append(own.Fields, Field{Key: f.key, Value: f.value.Interface(), Comment: caution(f.key), Off: true})
		}
	}
	if len(own.Fields) == 0 {
		return inner
	}
	return append([]Row{own}, inner...)
}

// caution warns of a key whose number is not the one that players see.
func caution(key string) string {
	if key == "tier" || strings.HasSuffix(key, "max_tier") {
		return "from 0: the journal shows one more"
	}
	return ""
}

func (t table) starterRows() []Row {
	var rows []Row
	for i := range t.rows.Len() {
		parts := append([]string{t.path}, t.address(i)...)
		row := Row{Table: strings.Join(parts[:len(parts)-1], "."), ID: parts[len(parts)-1]}
		if name := fieldOf(t.rows.Index(i), "name"); name.IsValid() {
			row.Comment = name.String()
		}
		idle := idleKeys(t.path, t.rows.Index(i).Interface())
		fields := slices.DeleteFunc(t.editable(t.rows.Index(i)), func(f field) bool { return slices.Contains(idle, f.key) })
		rows = append(rows, rowsUnder(row, fields)...)
	}
	return rows
}
