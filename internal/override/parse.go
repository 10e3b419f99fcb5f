package override

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// The limits on a file. One that sets everything in both games is about 200 kB,
// with 10,000 keys, 5 deep.
const (
	MaxBytes    = 1 << 20
	mostKeys    = 30_000
	deepest     = 16
	longestPath = 1000
	// The decoder's time grows with the square of the keys in one table.
	largestTable = 5000
)

// A source is a file's text, for errors to point into.
type source struct {
	name string
	text []byte
}

func (s source) errorf(at int, format message.Text, args ...any) error {
	return message.Errorf("%s: line %d: %w", s.name, 1+bytes.Count(s.text[:at], []byte("\n")), message.Errorf(format, args...))
}

func (s source) unknownKey(n node, within message.Message, known []string) error {
	nearest, ok := names.Nearest(n.key, known)
	if !ok { // A key without its unit or prefix: "weight" for "loot_weight".
		i := slices.IndexFunc(known, func(key string) bool { return len(n.key) > 2 && names.Contains(n.key, key) })
		if ok = i >= 0; ok {
			nearest = known[i]
		}
	}
	if ok {
		return s.errorf(n.at, "unknown key %.60q in %s: did you mean %q?", n.key, within, nearest)
	}
	return s.errorf(n.at, "unknown key %.60q in %s: the keys are %s", n.key, within, message.List(known))
}

// A node is a key with its value or, if it is a table, its children in the file's order.
type node struct {
	key      string
	at       int // the offset of its first mention
	value    any // nil for a table
	children []node
}

func (n node) child(key string) (node, bool) {
	if i := slices.IndexFunc(n.children, func(c node) bool { return c.key == key }); i >= 0 {
		return n.children[i], true
	}
	return node{}, false
}

// with returns a copy in which child replaces the one with its key, or comes last.
func (n node) with(child node) node {
	n.children = slices.Clone(n.children)
	if i := slices.IndexFunc(n.children, func(c node) bool { return c.key == child.key }); i >= 0 {
		n.children[i] = child
	} else {
		n.children = append(n.children, child)
	}
	return n
}

func parse(name string, data []byte) (source, node, error) {
	if len(data) > MaxBytes {
		return source{}, node{}, message.Errorf("%s is over the limit of %d MB: keep only the lines that change something", name, MaxBytes>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return source{}, node{}, message.Errorf("%s: %w", name, err)
	}
	places := locator{source: source{name, text}, offsets: map[string]int{}, sizes: map[string]int{}}
	if err := places.locate(); err != nil {
		return source{}, node{}, err
	}
	var document map[string]any
	if err := toml.Unmarshal(text, &document); err != nil {
		return source{}, node{}, places.syntaxError(err)
	}
	return places.source, node{children: places.nodes("", document)}, nil
}

func (s source) syntaxError(err error) error {
	problem := strings.TrimPrefix(err.Error(), "toml: ")
	decoding, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return message.Errorf("%s is not valid TOML: %s", s.name, problem)
	}
	line, column := decoding.Position()
	if lines := bytes.Split(s.text, []byte("\n")); line <= len(lines) && bytes.ContainsAny(lines[line-1], "\u00a0“”‘’") {
		return message.Errorf("%s: line %d, column %d: the line has a curly quote or a no-break space, as text copied from a page does: type it afresh", s.name, line, column)
	}
	return message.Errorf(`%s: line %d, column %d: %s. The file is TOML, in UTF-8: write each key once, text in "quotes", 1250.5 with no comma or unit, and true or false in lower case`,
		s.name, line, column, problem)
}

// A locator finds where each key is, which decoding into a map forgets.
type locator struct {
	source
	offsets map[string]int // by the key's path, each part after a NUL
	sizes   map[string]int // the number of keys in each table
}

// locate stops quietly at bad syntax, which the decoder explains better.
func (l *locator) locate() error {
	var parser unstable.Parser
	parser.Reset(l.text)
	for table := ""; parser.NextExpression(); {
		var err error
		if expression := parser.Expression(); expression.Kind == unstable.KeyValue {
			_, err = l.record(table, expression)
		} else {
			table, err = l.record("", expression)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// record notes the keys of a header or a pair, and returns the path that they lead to.
func (l *locator) record(path string, n *unstable.Node) (string, error) {
	for parts := n.Key(); parts.Next(); {
		part, table := parts.Node(), path
		path += "\x00" + string(part.Data)
		if _, seen := l.offsets[path]; !seen {
			l.offsets[path] = int(part.Raw.Offset)
			l.sizes[table]++
		}
		if len(l.offsets) > mostKeys || l.sizes[table] > largestTable || strings.Count(path, "\x00") > deepest || len(path) > longestPath {
			return "", l.errorf(int(part.Raw.Offset), "the file is past the limits of %d keys, %d to a table, %d deep, %d characters to a path",
				mostKeys, largestTable, deepest, longestPath)
		}
	}
	if n.Kind == unstable.KeyValue {
		return path, l.recordWithin(path, n.Value())
	}
	return path, nil
}

// recordWithin notes the keys of a value's inline tables, those in lists too.
func (l *locator) recordWithin(path string, value *unstable.Node) (err error) {
	for children := value.Children(); err == nil && children.Next(); {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			_, err = l.record(path, child)
		} else {
			err = l.recordWithin(path, child)
		}
	}
	return err
}

func (l *locator) nodes(path string, table map[string]any) []node {
	var nodes []node
	for key, value := range table {
		n := node{key: key, at: l.offsets[path+"\x00"+key], value: value}
		if inner, ok := value.(map[string]any); ok {
			n.value, n.children = nil, l.nodes(path+"\x00"+key, inner)
		}
		nodes = append(nodes, n)
	}
	slices.SortFunc(nodes, func(a, b node) int { return cmp.Compare(a.at, b.at) })
	return nodes
}
