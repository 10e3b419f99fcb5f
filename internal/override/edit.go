package override

import (
	"reflect"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// An editor writes a file's values into a game's data, and lists what it changed.
type editor struct {
	source
	// spellingOnly checks keys and types against empty data, taking every row to exist.
	spellingOnly bool
	changes      []Change
}

// A field is one key of a struct.
type field struct {
	key   string
	value reflect.Value
}

// fieldsOf lists a struct's keys, those of embedded structs among them.
func fieldsOf(v reflect.Value) []field {
	var fields []field
	for declared, value := range v.Fields() {
		switch key, _, _ := strings.Cut(declared.Tag.Get("toml"), ","); {
		case key == "" && declared.Anonymous:
			fields = append(fields, fieldsOf(value)...)
		case key != "" && key != "-":
			fields = append(fields, field{key, value})
		}
	}
	return fields
}

// fieldOf returns the field with a key, or the zero Value.
func fieldOf(v reflect.Value, key string) reflect.Value {
	for _, f := range fieldsOf(v) {
		if f.key == key {
			return f.value
		}
	}
	return reflect.Value{}
}

func isTable(v reflect.Value) bool {
	return v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Struct
}

// group applies n to a struct of constants, tables and other groups.
func (e *editor) group(path string, v reflect.Value, n node) error {
	return e.fill(Change{Path: path, at: n.at}, fieldsOf(v), n, nil)
}

// fill sets the fields that n names. It passes over the keys in handled.
func (e *editor) fill(change Change, fields []field, n node, handled []string) error {
	if err := e.needHeader(change.Path, n); err != nil {
		return err
	}
	for _, child := range n.children {
		var err error
		switch i := slices.IndexFunc(fields, func(f field) bool { return f.key == child.key }); {
		case slices.Contains(handled, child.key):
		case i < 0:
			var known []string
			for _, f := range fields {
				known = append(known, f.key)
			}
			err = e.unknownKey(child, message.Name(change.Path), append(known, handled...))
		case fields[i].value.Kind() == reflect.Struct:
			err = e.group(change.Path+"."+child.key, fields[i].value, child)
		case isTable(fields[i].value):
			err = e.table(change.Path+"."+child.key, fields[i].value, child)
		default:
			err = e.setting(&change, fields[i].value, child)
		}
		if err != nil {
			return err
		}
	}
	if change.Added || len(change.Settings) > 0 {
		e.changes = append(e.changes, change)
	}
	return nil
}

func (e *editor) needHeader(path string, n node) error {
	if n.value != nil {
		return e.errorf(n.at, `%s has keys of its own: put them under a [header] in single brackets, as {"creel overrides"} shows`, path)
	}
	return nil
}

func (e *editor) setting(change *Change, v reflect.Value, n node) error {
	was := format(v)
	if err := set(v, n.value); err != nil {
		return e.errorf(n.at, "%s in %s: %w", n.key, change.Path, err)
	}
	change.Settings = append(change.Settings, Setting{Key: n.key, Was: was, Now: format(v), at: n.at})
	return nil
}
