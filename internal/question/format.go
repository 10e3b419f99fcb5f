package question

import (
	"bytes"
	"encoding/json"
	"io"
	"math"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/workbook"
)

// Maybe is a number in an answer that may be unknown (NaN) or impossible
// (infinite). Either is null in JSON.
type Maybe float64

// Unknown is the Maybe with no value.
func Unknown() Maybe { return Maybe(math.NaN()) }

// MarshalJSON writes the number, or null.
func (m Maybe) MarshalJSON() ([]byte, error) {
	if x := float64(m); !math.IsNaN(x) && !math.IsInf(x, 0) {
		return json.Marshal(x)
	}
	return []byte("null"), nil
}

// OrNull returns a value for an answer, in whose JSON the zero value is null.
func OrNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// A Format is a kind of file that every answer can be written as.
type Format struct {
	ID                   string
	Name                 message.Text
	Extension, MediaType string
	Write                func(io.Writer, Answer) error
}

// Formats lists the file formats.
func Formats() []Format {
	return []Format{
		{"json", "JSON", ".json", "application/json", WriteJSON},
		{"csv", "CSV", ".csv", "text/csv; charset=utf-8", func(w io.Writer, a Answer) error {
			return Describe(a).Sheets()[0].WriteCSV(w)
		}},
		{"markdown", "Markdown", ".md", "text/markdown; charset=utf-8", func(w io.Writer, a Answer) error {
			return Describe(a).WriteMarkdown(w)
		}},
		{"wiki", "Wikitext", ".wiki", "text/plain; charset=utf-8", func(w io.Writer, a Answer) error {
			return Describe(a).WriteWiki(w)
		}},
		{"short", "Chat message", ".md", "text/markdown; charset=utf-8", func(w io.Writer, a Answer) error {
			return Describe(a).WriteShort(w)
		}},
		{"xlsx", "Excel", ".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", func(w io.Writer, a Answer) error {
			return workbook.Write(w, Describe(a))
		}},
	}
}

// WriteFile is Write for a file that a person will open, where Write may feed a program.
func (f Format) WriteFile(w io.Writer, answer Answer) error {
	if f.ID != "csv" {
		return f.Write(w, answer)
	}
	var csv bytes.Buffer
	if err := f.Write(&csv, answer); err != nil {
		return err
	}
	_, err := w.Write(report.ForExcel(csv.Bytes()))
	return err
}

// WriteJSON writes an answer as the command line and the API both give it.
func WriteJSON(w io.Writer, answer Answer) error {
	noted := answer.noted()
	noted.Summary = answer.Report().Lead.In(noted.language)
	noted.language.TranslateAll(answer)
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(answer); err != nil {
		return message.Errorf("the answer cannot be written as JSON; check for extreme inputs: %w", err)
	}
	return nil
}

// Fields reads some fields of an answer's JSON, which are promised, into a struct of the caller's.
func Fields[T any](answer Answer) (fields T, err error) {
	var text bytes.Buffer
	if err = WriteJSON(&text, answer); err == nil {
		err = json.Unmarshal(text.Bytes(), &fields)
	}
	return fields, err
}
