package override

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// A table is a slice of rows, with the way that a file addresses them.
type table struct {
	path string
	rows reflect.Value
	// keys are the fields that make a row's address: "id"; "id" and "level" for
	// upgrades; or the whole number by which the rows ascend. With none, a row
	// goes by its place, from 1.
	keys []string
	// ascending says that rows are kept in the order of their first field.
	ascending bool
}

func newTable(path string, rows reflect.Value) table {
	row := reflect.New(rows.Type().Elem()).Elem()
	t, first := table{path: path, rows: rows}, fieldsOf(row)[0]
	switch {
	case first.key == "id" && fieldOf(row, "level").IsValid():
		t.keys = []string{"id", "level"}
	case first.value.CanFloat():
		t.ascending = true
	default:
		t.keys, t.ascending = []string{first.key}, first.value.CanInt()
	}
	return t
}

// address returns the parts of a row's header that follow the table's path.
func (t table) address(i int) []string {
	if t.keys == nil {
		return []string{strconv.Itoa(i + 1)}
	}
	var parts []string
	for _, key := range t.keys {
		parts = append(parts, fmt.Sprint(fieldOf(t.rows.Index(i), key)))
	}
	return parts
}

// spellings returns what a row may be called: its address and, if that is an id, its name.
func (t table) spellings(i int) []string {
	all := []string{strings.Join(t.address(i), ".")}
	if name := fieldOf(t.rows.Index(i), "name"); name.IsValid() && len(t.keys) == 1 {
		all = append(all, name.String())
	}
	return all
}

// An index finds a table's rows by address, or by name in any letter case.
type index struct {
	exact, loose map[string]int
	spellings    [][]string
}

func (t table) index() *index {
	x := &index{exact: map[string]int{}, loose: map[string]int{}}
	for i := range t.rows.Len() {
		x.add(t.spellings(i))
	}
	return x
}

func (x *index) add(spellings []string) {
	row := len(x.spellings)
	x.exact[spellings[0]], x.spellings = row, append(x.spellings, spellings)
	for _, spelling := range spellings {
		if other, taken := x.loose[names.Key(spelling)]; taken && other != row {
			x.loose[names.Key(spelling)] = -1
		} else {
			x.loose[names.Key(spelling)] = row
		}
	}
}

func (x *index) find(typed string) (row int, ok bool) {
	if row, ok = x.exact[typed]; !ok {
		row, ok = x.loose[names.Key(typed)]
	}
	return row, ok && row >= 0
}

// unknown explains why find failed. Part of a name is only ever a suggestion,
// since the file may have meant to add a row.
func (x *index) unknown(typed string) error {
	near, err := names.Find("row", typed, x.spellings, func(s []string) []string { return s })
	if err != nil {
		return err
	}
	return message.Errorf("unknown row %q: did you mean %q?", typed, near[0])
}

// table applies each of n's rows to a slice of structs.
func (e *editor) table(path string, rows reflect.Value, n node) error {
	// A row made with "like" shares any table of its own with its model.
	rows.Set(reflect.AppendSlice(reflect.Zero(rows.Type()), rows))
	t := newTable(path, rows)
	if err := e.rows(t, t.index(), nil, n); err != nil {
		return err
	}
	if t.ascending {
		t.sort()
	}
	return nil
}

// rows walks down n until it has a whole address.
func (e *editor) rows(t table, x *index, address []string, n node) error {
	if len(address) == max(1, len(t.keys)) {
		return e.row(t, x, address, n)
	}
	path := strings.Join(append([]string{t.path}, address...), ".")
	if err := e.needHeader(path, n); err != nil {
		return err
	}
	for _, child := range n.children {
		if child.value != nil {
			next := strings.ToUpper(append(t.keys, "number")[len(address)])
			return e.errorf(child.at, "%.60q belongs to one row: put it under [%s.%s]", child.key, path, next)
		}
		if err := e.rows(t, x, append(slices.Clip(address), child.key), child); err != nil {
			return err
		}
	}
	return nil
}

func (e *editor) row(t table, x *index, address []string, n node) error {
	typed := strings.Join(address, ".")
	change := Change{Path: t.path + "." + typed, at: n.at}
	var like string
	for _, f := range []field{{"new", reflect.ValueOf(&change.Added).Elem()}, {"like", reflect.ValueOf(&like).Elem()}} {
		if child, ok := n.child(f.key); ok {
			if err := set(f.value, child.value); err != nil {
				return e.errorf(child.at, "%s in %s: %w", f.key, change.Path, err)
			}
		}
	}
	row := reflect.New(t.rows.Type().Elem()).Elem()
	switch i, found := x.find(typed); {
	case e.spellingOnly:
	case change.Added || like != "":
		if err := t.add(x, address, like, &change); err != nil {
			return e.errorf(n.at, "%s: %w", t.path, err)
		}
		row = t.rows.Index(t.rows.Len() - 1)
	case found:
		row, change.Path = t.rows.Index(i), t.path+"."+x.spellings[i][0]
	default:
		return e.errorf(n.at, "%s: %w (to add a row, put new = true under its header)", t.path, x.unknown(typed))
	}
	for _, key := range t.keys {
		if child, ok := n.child(key); ok {
			return e.errorf(child.at, "a row's %s is in its header, [%s]: remove this line", key, change.Path)
		}
	}
	return e.fill(change, t.editable(row), n, []string{"new", "like"})
}

// editable returns a row's fields other than its address.
func (t table) editable(row reflect.Value) []field {
	return slices.DeleteFunc(fieldsOf(row), func(f field) bool { return slices.Contains(t.keys, f.key) })
}

// add appends a row, which starts as a copy of the one named by like, or blank.
func (t table) add(x *index, address []string, like string, change *Change) error {
	typed := strings.Join(address, ".")
	if _, taken := x.exact[typed]; taken {
		return message.Errorf("%q is already a row: to change it, remove new and like", typed)
	}
	row := reflect.New(t.rows.Type().Elem()).Elem()
	row.Set(reflect.ValueOf(blank(row.Interface())))
	if like != "" {
		i, ok := x.find(like)
		if !ok {
			return message.Errorf("%s: %w", "like", x.unknown(like))
		}
		row.Set(t.rows.Index(i))
		change.Like = x.spellings[i][0]
	}
	// What tells one row from another is not copied.
	for key, text := range map[string]string{"name": typed, "alias": "", "confidence": "unknown"} {
		if v := fieldOf(row, key); v.IsValid() && (key != "name" || len(t.keys) < 2) {
			v.SetString(text)
		}
	}
	for i, key := range t.keys {
		if v := fieldOf(row, key); !v.CanInt() {
			v.SetString(address[i])
		} else if n, err := strconv.ParseInt(address[i], 10, 32); err == nil {
			v.SetInt(n)
		} else {
			return message.Errorf("a row goes by its %s, and %.60q is not a whole number", key, address[i])
		}
	}
	change.Added = true
	t.rows.Set(reflect.Append(t.rows, row))
	x.add([]string{typed})
	return nil
}

func (t table) sort() {
	var rows []reflect.Value
	for _, row := range t.rows.Seq2() {
		rows = append(rows, row)
	}
	first := func(row reflect.Value) float64 {
		return fieldsOf(row)[0].value.Convert(reflect.TypeFor[float64]()).Float()
	}
	slices.SortStableFunc(rows, func(a, b reflect.Value) int { return cmp.Compare(first(a), first(b)) })
	t.rows.Set(reflect.Append(reflect.Zero(t.rows.Type()), rows...))
}
