package override

import (
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/creel-calc/creel/internal/report"
)

// A File is an override file to be written.
type File struct {
	Comment   string // may have several lines
	Rows      []Row
	Afterword string // a comment at the end
}

// A Row is one [header] and its fields.
type Row struct {
	Table   string // such as "fish.species"
	ID      string // empty if Table is a group of constants
	Comment string
	New     bool
	Like    string
	Fields  []Field
}

// A Field is a key and a number, bool, string or list of them.
type Field struct {
	Key     string
	Value   any
	Comment string
	// Off writes the line as a comment, for the reader to turn on.
	Off bool
}

// WriteTo writes the file as TOML.
func (f File) WriteTo(w io.Writer) (int64, error) {
	n, err := io.WriteString(w, f.String())
	return int64(n), err
}

func (f File) String() string {
	start, rest := f.Cut(len(f.Rows))
	if rest == "" {
		return start
	}
	return start + "\n" + rest
}

// Cut returns the file's text up to the end of some rows, which is a whole file too, and the text after that.
func (f File) Cut(rows int) (start, rest string) {
	var out strings.Builder
	writeComment(&out, f.Comment)
	fmt.Fprintf(&out, "version = %d\n", Version)
	end := out.Len()
	for i, row := range f.Rows {
		out.WriteString("\n")
		writeComment(&out, row.Comment)
		fmt.Fprintf(&out, "[%s]\n", row.path())
		if row.New {
			Field{Key: "new", Value: true}.write(&out)
		}
		if row.Like != "" {
			Field{Key: "like", Value: row.Like}.write(&out)
		}
		for _, field := range row.Fields {
			field.write(&out)
		}
		if i < rows {
			end = out.Len()
		}
	}
	if f.Afterword != "" {
		out.WriteString("\n")
		writeComment(&out, f.Afterword)
	}
	return out.String()[:end], strings.TrimPrefix(out.String()[end:], "\n")
}

func (r Row) path() string {
	if r.ID == "" {
		return r.Table
	}
	return r.Table + "." + formatKey(r.ID)
}

func (f Field) write(out *strings.Builder) {
	if f.Off {
		out.WriteString("# ")
	}
	out.WriteString(formatKey(f.Key) + " = " + format(reflect.ValueOf(f.Value)))
	if f.Comment != "" {
		out.WriteString("  # " + report.Clean(f.Comment))
	}
	out.WriteString("\n")
}

func writeComment(out *strings.Builder, comment string) {
	for line := range strings.Lines(comment) {
		out.WriteString(strings.TrimSpace("# "+report.Clean(line)) + "\n")
	}
}
