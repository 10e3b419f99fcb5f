package report

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/creel-calc/creel/internal/message"
)

// A Sheet is a table, or a list of figures, laid out for a spreadsheet: bare
// numbers, with their units in the header or in a column of their own.
type Sheet struct {
	Title  string
	Header []string
	Rows   [][]Cell
}

func (s *Section) hasTable() bool { return len(s.Columns) > 0 || len(s.Figures) > 0 }

// Tables returns the report's tables and lists of figures, each as a section by
// itself, the main one first. A report that has neither gives its text.
func (r *Report) Tables() []*Section {
	var tables []*Section
	for _, s := range r.Sections {
		var own []*Section
		if len(s.Columns) > 0 {
			own = append(own, &Section{Title: s.Title, Columns: s.Columns, Rows: s.Rows})
		}
		if len(s.Figures) > 0 {
			own = append(own, &Section{Title: s.Title, Figures: s.Figures})
		}
		at := len(tables)
		if s.Main {
			at = 0
		}
		tables = slices.Insert(tables, at, own...)
	}
	if len(tables) == 0 {
		return []*Section{r.textTable()}
	}
	return tables
}

// Sheets lays [Report.Tables] out for a spreadsheet.
func (r *Report) Sheets() (sheets []Sheet) {
	for _, table := range r.Tables() {
		if len(table.Figures) > 0 {
			sheets = append(sheets, table.figureSheet(r.Language))
		} else {
			sheets = append(sheets, table.tableSheet())
		}
	}
	return sheets
}

// TextSheet returns what the report says in words: its lead, paragraphs, links and notes.
func (r *Report) TextSheet() Sheet { return r.textTable().tableSheet() }

func (r *Report) textTable() *Section {
	table := new(Report).Table("Summary", "Part", "Text")
	add := func(part message.Message, texts ...message.Message) {
		for _, text := range texts {
			if cell := Words("%s", text); cell.Text != "" {
				table.Row(Words("%s", part), cell)
			}
		}
	}
	add(r.Title, r.Lead)
	for _, s := range r.Sections {
		add(s.Title, s.Paragraphs...)
		add(s.Title, message.Names(strings.Split(s.Code, "\n"))...)
		for _, link := range s.Links {
			add(link.Text, message.Name(link.Command()))
		}
	}
	for _, note := range r.Notes {
		add(message.New("Note"), note.Message)
	}
	r.Language.TranslateAll(table)
	return table
}

// tableSheet splits a column whose numbers have several units into one for each.
func (s *Section) tableSheet() Sheet {
	sheet := Sheet{Title: s.Title.String(), Rows: make([][]Cell, len(s.Rows))}
	for column, name := range message.Strings(s.Columns) {
		units := s.units(column)
		for n, unit := range units {
			heading := name
			if !strings.Contains(strings.ToLower(name), strings.ToLower(unit)) {
				heading += " (" + unit + ")"
			}
			sheet.Header = append(sheet.Header, heading)
			for i, row := range s.Rows {
				cell := row[column]
				if cell.Numeric && cell.Unit != unit || !cell.Numeric && n > 0 {
					cell = Cell{Missing: true}
				}
				sheet.Rows[i] = append(sheet.Rows[i], cell)
			}
		}
	}
	return sheet
}

// units lists the units of a column's numbers, of which "" is one. It lists at least that.
func (s *Section) units(column int) (units []string) {
	for _, row := range s.Rows {
		if cell := row[column]; cell.Numeric && !slices.Contains(units, cell.Unit) {
			units = append(units, cell.Unit)
		}
	}
	if units == nil {
		return []string{""}
	}
	return units
}

func (s *Section) figureSheet(language message.Catalog) Sheet {
	sheet := Sheet{Title: s.Title.String(), Header: []string{language.Say("Figure"), language.Say("Value"), language.Say("Unit")}}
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
		return message.Errorf("write CSV: %w", err)
	}
	return nil
}

// CSVText cleans text, and puts an apostrophe before it if a spreadsheet would run it as a formula.
func CSVText(text string) string {
	text = Clean(text)
	if start := strings.TrimLeft(text, " "); start != "" && strings.ContainsAny(start[:1], "=+-@") {
		return "'" + text
	}
	return text
}

// ByteOrderMark starts a CSV file that Excel must read as UTF-8.
const ByteOrderMark = "\ufeff"

// ForExcel marks a CSV file as UTF-8, without which Excel garbles × and Japanese.
// Plain ASCII needs no mark, and stays as other programs expect it.
func ForExcel(csv []byte) []byte {
	if !slices.ContainsFunc(csv, func(b byte) bool { return b >= utf8.RuneSelf }) {
		return csv
	}
	return append([]byte(ByteOrderMark), csv...)
}
