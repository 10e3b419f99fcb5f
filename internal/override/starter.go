package override

import (
	"reflect"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/webfishing"
)

// The comments that start and end a starting file. Their line breaks are kept.
const (
	instructions message.Text = `Each line below shows a present value. To change one, remove its "# " and edit
it. Whatever is left out stays as it is. Then add {--overrides FILE} to any command.`

	furtherInstructions message.Text = `To add a row, give it a header with an id of its own and then new = true. To start
from a copy of another row, write like = "ID". A base_value makes a WEBFISHING
price fixed. A Fish! figure may be "unknown". [fish.species] changes a fish under
every rule set, and [fish.datamine_species] in the game's own data alone.

{"creel overrides NAME"} shows any other row, or all of one of these:`
)

// sampler is what a starting file holds when nothing is asked for by name.
func sampler() []string {
	return []string{
		"webfishing.species.fish_lake_salmon", "webfishing.baits.cricket", "webfishing.rules.catch",
		"fish.species.cod", "fish.rods.sunleaf_rod",
	}
}

// Games are both games' data.
type Games struct {
	Webfishing *webfishing.Game
	Fish       *fish.Game
}

func (g Games) rows() []Row {
	return slices.Concat(rowsOf(webfishingKey, reflect.ValueOf(g.Webfishing.Data())), rowsOf(fishKey, reflect.ValueOf(g.Fish.Data())))
}

// Starter returns a file to edit. It has the rows whose header or name contains
// any of the words, or a few examples, with every line switched off. If changes
// made the games before into the games after, it starts with them, switched on.
func Starter(language message.Catalog, before, after Games, changes []Change, words []string) (File, error) {
	all := before.rows()
	file := File{Comment: language.Say(instructions), Afterword: language.Say(furtherInstructions) + contents(all)}
	if len(changes) > 0 {
		file.Rows = changedRows(changes, all, after.rows())
	}
	for _, word := range words {
		if known := slices.Concat(file.Rows, all); !slices.ContainsFunc(known, func(r Row) bool { return r.matches(word) }) {
			return File{}, nothingCalled(word, known)
		}
	}
	changed := byPath(file.Rows)
	for _, row := range all {
		_, written := changed[row.plainPath()]
		if !written && (slices.ContainsFunc(words, row.matches) || len(words) == 0 && slices.Contains(sampler(), row.path())) {
			file.Rows = append(file.Rows, row)
		}
	}
	return file, nil
}

// changedRows writes changes out again, in their order, since a row may be like an earlier one.
func changedRows(changes []Change, before, after []Row) (rows []Row) {
	old, added, written := byPath(before), byPath(after), map[string]int{}
	for _, change := range changes {
		if _, ok := written[change.Path]; !ok {
			row := Row{Table: change.Path}
			if i, ok := old[change.Path]; ok {
				row = before[i]
			} else if i, ok := added[change.Path]; ok {
				row = after[i]
			}
			row.Like, row.New = change.Like, change.Added && change.Like == ""
			// A copy may have been made before or after its model changed, so all its values are stated.
			if model := row.Table + "." + row.Like; slices.ContainsFunc(changes, func(c Change) bool { return c.Path == model }) {
				for i := range row.Fields {
					row.Fields[i].Off = false
				}
			}
			written[change.Path], rows = len(rows), append(rows, row)
		}
		row := &rows[written[change.Path]]
		for _, s := range change.Settings {
			set := Field{Key: s.Key, Value: literal(s.Now), Comment: caution(s.Key)}
			if i := slices.IndexFunc(row.Fields, func(f Field) bool { return f.Key == s.Key }); i >= 0 {
				row.Fields[i] = set
			} else {
				row.Fields = append(row.Fields, set)
			}
		}
	}
	return rows
}

// plainPath is the row's path as a [Change] has it.
func (r Row) plainPath() string { return strings.ReplaceAll(r.path(), `"`, "") }

func byPath(rows []Row) map[string]int {
	index := map[string]int{}
	for i, row := range rows {
		index[row.plainPath()] = i
	}
	return index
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
	var known []string
	for _, row := range all {
		known = append(known, row.Table, row.ID, row.Comment)
	}
	if nearest, ok := names.Nearest(word, known); ok {
		return message.Errorf("nothing in either game is called %.60q: did you mean %q?", word, nearest)
	}
	return message.Errorf("nothing in either game is called %.60q: leave it out to see the names of the tables", word)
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
