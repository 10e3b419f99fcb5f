package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
)

// A Sheet is a table, or a list of figures, laid out for a spreadsheet: bare
// numbers, with their units in the header or in a column of their own.
type Sheet struct {
	Title  string
	Header []string
	Rows   [][]Cell
}

// Sheets returns the report's tables and figures, the main one first. A report
// that has neither gives its text.
func (r *Report) Sheets() []Sheet {
	var sheets []Sheet
	for _, s := range r.Sections {
		var own []Sheet
		if len(s.Columns) > 0 {
			own = append(own, s.tableSheet())
		}
		if len(s.Figures) > 0 {
			own = append(own, s.figureSheet())
		}
		at := len(sheets)
		if s.Main {
			at = 0
		}
		sheets = slices.Insert(sheets, at, own...)
	}
	if len(sheets) == 0 {
		return []Sheet{r.TextSheet()}
	}
	return sheets
}

// TextSheet returns what the report says in words: its lead, paragraphs, links and notes.
func (r *Report) TextSheet() Sheet {
	sheet := Sheet{Title: "Summary", Header: []string{"Part", "Text"}}
	add := func(part message.Part, texts ...message.Message) {
		for _, text := range texts {
			if cell := Words("%s", text); cell.Text != "" {
				sheet.Rows = append(sheet.Rows, []Cell{Words("%s", part), cell})
			}
		}
	}
	add(r.Title, r.Lead)
	for _, s := range r.Sections {
		add(s.Title, s.Paragraphs...)
		add(s.Title, message.Name(s.Code))
		for _, link := range s.Links {
			add(link.Text, message.Name(link.Command()))
		}
	}
	for _, note := range r.Notes {
		add(message.New("Note"), note.Message)
	}
	return sheet
}

func (s *Section) tableSheet() Sheet {
	header := message.Strings(s.Columns)
	for column, name := range header {
		var units []string
		for _, row := range s.Rows {
			if cell := row[column]; cell.Numeric && !slices.Contains(units, cell.Unit) {
				units = append(units, cell.Unit)
			}
		}
		if len(units) == 1 && !strings.Contains(strings.ToLower(name), strings.ToLower(units[0])) {
			header[column] = name + " (" + units[0] + ")"
		}
	}
	return Sheet{s.Title.String(), header, s.Rows}
}

func (s *Section) figureSheet() Sheet {
	sheet := Sheet{Title: s.Title.String(), Header: []string{"Figure", "Value", "Unit"}}
	for _, f := range s.Figures {
		sheet.Rows = append(sheet.Rows, []Cell{Words("%s", f.Label), f.Value, Text(f.Value.Unit)})
	}
	return sheet
}

// WriteCSV writes the sheet with its numbers at full precision.
func (s Sheet) WriteCSV(w io.Writer) error {
	records := [][]string{make([]string, len(s.Header))}
	for i, name := range s.Header {
		records[0][i] = CSVText(name)
	}
	for _, row := range s.Rows {
		record := make([]string, len(row))
		for i, cell := range row {
			switch {
			case cell.Numeric:
				record[i] = strconv.FormatFloat(cell.Value, 'f', -1, 64)
			case !cell.Missing:
				record[i] = CSVText(cell.Text)
			}
		}
		records = append(records, record)
	}
	if err := csv.NewWriter(w).WriteAll(records); err != nil {
		return fmt.Errorf("write CSV: %w", err)
	}
	return nil
}

// CSVText puts an apostrophe before text that a spreadsheet would run as a formula.
func CSVText(text string) string {
	if start := strings.TrimLeft(text, " "); start != "" && strings.ContainsAny(start[:1], "=+-@\t\r\n") {
		return "'" + text
	}
	return text
}
