package override

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/creel-calc/creel/internal/message"
)

// unknown is how a file writes a figure that nobody knows.
const unknown = "unknown"

// set stores a TOML value in a field.
func set(v reflect.Value, value any) error {
	x, isNumber := number(value)
	text, isText := value.(string)
	truth, isTruth := value.(bool)
	switch kind := v.Kind(); {
	case kind == reflect.Pointer && text == unknown:
		v.SetZero()
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		if err := set(v.Elem(), value); err != nil {
			return message.Errorf("%w (if nobody knows it, write %q)", err, unknown)
		}
	case kind == reflect.Slice, kind == reflect.Array:
		return setList(v, value)
	case kind == reflect.String && isText:
		v.SetString(text)
		return checkWord(v.Interface())
	case kind == reflect.String:
		return message.Errorf(`the value must be text in "quotes"`)
	case kind == reflect.Bool && isTruth:
		v.SetBool(truth)
	case kind == reflect.Bool:
		return message.Errorf("the value must be true or false, without quotes")
	case v.CanFloat() && isNumber:
		v.SetFloat(x)
	case v.CanInt() && isNumber && x == math.Trunc(x) && math.Abs(x) < 1<<53:
		v.SetInt(int64(x))
	case v.CanInt():
		return message.Errorf("the value must be a whole number, without quotes")
	default:
		return message.Errorf("the value must be a finite number, without quotes")
	}
	return nil
}

func setList(v reflect.Value, value any) error {
	items, ok := value.([]any)
	switch {
	case !ok:
		return message.Errorf("the value must be a list in [brackets]")
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
	case len(items) != v.Len():
		return message.Errorf("the list must have %d values, not %d", v.Len(), len(items))
	}
	for i, item := range items {
		if err := set(v.Index(i), item); err != nil {
			return message.Errorf("item %d of the list: %w", i+1, err)
		}
	}
	return nil
}

// number accepts 3 and 3.0 alike, but nothing that is not finite.
func number(value any) (float64, bool) {
	switch x := value.(type) {
	case int64:
		return float64(x), true
	case float64:
		return x, !math.IsNaN(x) && !math.IsInf(x, 0)
	}
	return 0, false
}

// A literal is a value that is TOML already.
type literal string

// format writes a field as set reads it.
func format(v reflect.Value) string {
	if text, ok := reflect.TypeAssert[literal](v); ok {
		return string(text)
	}
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			return quote(unknown)
		}
		return format(v.Elem())
	case reflect.Slice, reflect.Array:
		var items []string
		for _, item := range v.Seq2() {
			items = append(items, format(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case reflect.String:
		return quote(v.String())
	case reflect.Float64:
		if math.Abs(v.Float()) < 1e15 { // Past this, plain digits would overflow a TOML integer.
			return strconv.FormatFloat(v.Float(), 'f', -1, 64)
		}
	}
	return fmt.Sprint(v)
}

// quote differs from Go's quoting in the escapes that TOML lacks.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func formatKey(key string) string {
	if bareKey.MatchString(key) {
		return key
	}
	return quote(key)
}
