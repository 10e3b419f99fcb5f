package mod

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/godot"
)

const (
	byteOrderMark = "\ufeff"
	assumeMended  = " The figures here assume that it is mended."
)

// A strictSheet is a sheet as Hatchery reads it: commas alone, the headings on
// the first line and spelt exactly, and each cell pasted into a resource as it is.
// Creel reads what the sheet means, and warns wherever the two differ.
type strictSheet struct {
	headings []string
	rows     map[int][]string // by line
	// fault, if any, is why Hatchery sees few or none of the columns.
	fault string
	// blankLine, if not 0, has only commas, of which Hatchery makes a fish too.
	blankLine int
}

func readStrictly(data []byte) strictSheet {
	if bytes.IndexByte(data, 0) >= 0 {
		return strictSheet{fault: "Hatchery cannot read a workbook or UTF-16: save the sheet as plain CSV."}
	}
	records := csv.NewReader(strings.NewReader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))))
	records.LazyQuotes, records.FieldsPerRecord = true, -1
	s := strictSheet{rows: map[int][]string{}}
	s.headings, _ = records.Read() // With no headings, every column is reported as unseen.
	for len(s.rows) < 2*mostFish {
		cells, err := records.Read()
		if err != nil {
			break
		}
		line, _ := records.FieldPos(0)
		if s.rows[line] = cells; s.blankLine == 0 && len(cells) > 1 && strings.Join(cells, "") == "" {
			s.blankLine = line
		}
	}
	if len(s.headings) == 1 && strings.ContainsAny(s.headings[0], ";\t|") {
		s.fault = "Hatchery splits a row only at commas, so it ignores every column of this sheet: save it with commas between the cells."
	}
	return s
}

// cell returns what Hatchery pastes for a key, if it sees that column.
func (s strictSheet) cell(line int, key string) (text string, seen bool) {
	if i := slices.Index(s.headings, key); i >= 0 && i < len(s.rows[line]) {
		return s.rows[line][i], true
	}
	return "", false
}

// warnings returns those about the whole sheet, given the keys that it means to have.
func (s strictSheet) warnings(keys []string) []string {
	if s.fault != "" {
		return []string{s.fault + assumeMended}
	}
	var warnings, unseen []string
	for _, key := range keys {
		switch {
		case slices.Contains(s.headings, key):
		case len(s.headings) > 0 && strings.Trim(s.headings[0], byteOrderMark+`"`) == key:
			warnings = append(warnings, fmt.Sprintf(`Hatchery ignores the %s column, as a byte-order mark comes before it: save the sheet as plain CSV, not "CSV UTF-8".`, key))
		default:
			unseen = append(unseen, key)
		}
	}
	if len(unseen) > 0 {
		warnings = append(warnings, fmt.Sprintf("Hatchery ignores a column unless its heading is on line 1 and spelt exactly, with no space around it: write %s.", strings.Join(unseen, ",")))
	}
	if slices.Contains(keys, nameKey) && !slices.Contains(s.headings, nameKey) {
		warnings[len(warnings)-1] += ` As it is, every row becomes "Custom Fish" and overwrites the last.`
	}
	if s.blankLine != 0 {
		warnings = append(warnings, fmt.Sprintf("Hatchery makes a broken fish of line %d, which has only commas: delete it.", s.blankLine))
	}
	for i := range warnings {
		warnings[i] += assumeMended
	}
	return warnings
}

// checkPasted warns if the game would not get from a pasted cell the value that p now has.
func (it *item) checkPasted(p property, cell, address string) {
	pasted, meant := cell, ""
	switch {
	case p.text != nil:
		pasted = `"` + cell + `"`
	case p.number != nil:
		meant = fmt.Sprint(*p.number)
	default:
		pasted, meant = strings.NewReplacer("TRUE", "true", "FALSE", "false").Replace(cell), strings.ToUpper(fmt.Sprint(*p.truth))
	}
	switch value, rest, err := godot.ParseValue(pasted); {
	case p.text != nil && (err != nil || rest != ""):
		it.warn(`Hatchery makes a broken file of the quote or backslash at %s: remove it, or put a \ before it.`+assumeMended, address)
	case p.text != nil && (p.text == &it.table || p.text == &it.category) && value.Text != *p.text:
		it.warn("Hatchery keeps %.40q as it is at %s, so the fish would never be caught: write %.40q."+assumeMended, cell, address, *p.text)
	case p.text != nil:
	case err != nil, p.number != nil && value.Kind != godot.Number:
		it.warn("Hatchery pastes %.40q as it is at %s, so the fish would not load: write %s."+assumeMended, cell, address, meant)
	case p.number != nil && value.Number != *p.number && rest != "":
		it.warn("Hatchery pastes %.40q as it is at %s, so it becomes %v in the game and the next field is lost: write %s."+assumeMended, cell, address, value.Number, meant)
	case rest != "":
		it.warn("Hatchery pastes %.40q as it is at %s, so the game loses the next field: write %s."+assumeMended, cell, address, meant)
	}
}
