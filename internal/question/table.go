package question

import (
	"slices"
	"strconv"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

// OneTable is an answer cut down to one of its tables.
type OneTable struct {
	Title   string   `json:"title"`
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows" doc:"Each cell is a number, text or null."`
	Noted

	report report.Report
}

// Report gives the answer's lead and the table.
func (t *OneTable) Report() *report.Report {
	r := t.report
	return &r
}

// Table cuts an answer down to its nth table, counting from 1 as [report.Report.Tables] lists them.
func Table(answer Answer, n int) (*OneTable, error) {
	tables := Describe(answer).Tables()
	if n < 1 || n > len(tables) {
		return nil, &InputError{"table", message.Errorf("{--table} must be from 1 to %d for this answer, not %d", len(tables), n)}
	}
	table := TableOf(answer, tables[n-1])
	table.source.Command.Paths = append(slices.Clip(table.source.Command.Paths), "--table", strconv.Itoa(n))
	return table, nil
}

// TableOf cuts an answer down to the table of one of its report's sections.
func TableOf(answer Answer, section *report.Section) *OneTable {
	whole := Describe(answer)
	t := &OneTable{Rows: [][]any{}, Noted: *answer.noted(), report: *whole}
	t.report.Notes, t.report.Lookup = nil, true // Describe adds the notes.
	t.report.Sections = []*report.Section{{Title: section.Title, Columns: section.Columns, Rows: section.Rows}}
	if len(section.Columns) == 0 {
		t.report.Sections[0].Figures = section.Figures
	}
	sheet := t.report.Sheets()[0]
	if t.Title, t.Columns = sheet.Title, sheet.Header; t.Title == "" {
		t.Title = whole.Title.String()
	}
	for _, row := range sheet.Rows {
		values := make([]any, len(row))
		for i, cell := range row {
			if cell.Numeric {
				values[i] = cell.Value
			} else if !cell.Missing {
				values[i] = cell.Text
			}
		}
		t.Rows = append(t.Rows, values)
	}
	return t
}
