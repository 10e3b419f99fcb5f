//go:build !noworkbook

package workbook

import (
	"bytes"
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// A layout is what a sheet says of its cells besides their values: which are
// merged, and which have a format that matters. excelize tells either only of a
// sheet that it has decoded whole, at ten times the file's size in memory.
type layout struct {
	formatted []formattedCell // in the order of their rows
	merges    []merge         // those still to come, from the top
	open      []merge         // those that reach the row in hand
}

type formattedCell struct {
	row, column int32 // from 1 and from 0
	format      *format
}

// A merge is the first column of cells that are merged over several rows.
type merge struct {
	column, top, bottom int
	value               string
}

// sourcesOf returns each sheet's XML, by the sheet's name.
func sourcesOf(book *excelize.File) map[string][]byte {
	part := func(name string) []byte {
		content, _ := book.Pkg.Load(name)
		data, _ := content.([]byte)
		return data
	}
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	_ = xml.Unmarshal(part("xl/_rels/workbook.xml.rels"), &links) // excelize reports a sheet that it cannot find.
	targets := map[string]string{}
	for _, link := range links.All {
		if targets[link.ID] = path.Join("xl", link.Target); path.IsAbs(link.Target) {
			targets[link.ID] = link.Target[1:]
		}
	}
	sources := map[string][]byte{}
	for _, sheet := range book.WorkBook.Sheets.Sheet {
		sources[sheet.Name] = part(targets[sheet.ID])
	}
	return sources
}

func scanLayout(ctx context.Context, source []byte, formats map[string]*format) (*layout, error) {
	l := &layout{}
	if len(formats) == 0 && !bytes.Contains(source, []byte("mergeCell")) {
		return l, nil
	}
	decoder := xml.NewDecoder(bytes.NewReader(source))
	for row, column := 0, 0; ctx.Err() == nil; {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			slices.SortFunc(l.merges, func(a, b merge) int { return cmp.Compare(a.top, b.top) })
			return l, nil
		}
		if err != nil {
			return nil, damaged(err)
		}
		// A row or a cell with no address follows the last.
		switch element, _ := token.(xml.StartElement); element.Name.Local {
		case "row":
			stated, _ := strconv.Atoi(attribute(element, "r"))
			row, column = cmp.Or(stated, row+1), 0
		case "c":
			stated, _, _ := excelize.CellNameToCoordinates(attribute(element, "r"))
			if column++; stated > 0 {
				column = stated
			}
			if f := formats[attribute(element, "s")]; f != nil && cmp.Or(attribute(element, "t"), "n") == "n" {
				l.formatted = append(l.formatted, formattedCell{int32(row), int32(column - 1), f})
			}
		case "mergeCell":
			l.addMerge(attribute(element, "ref"))
		}
	}
	return nil, ctx.Err()
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (l *layout) addMerge(cells string) {
	first, last, _ := strings.Cut(cells, ":")
	column, top, firstErr := excelize.CellNameToCoordinates(first)
	_, bottom, lastErr := excelize.CellNameToCoordinates(last)
	if firstErr == nil && lastErr == nil && bottom > top {
		l.merges = append(l.merges, merge{column: column - 1, top: top, bottom: bottom})
	}
}

// apply gives the sheet's next row its formats, and the values of the cells merged into it from above.
func (l *layout) apply(row Row) Row {
	for ; len(l.formatted) > 0 && int(l.formatted[0].row) <= row.Number; l.formatted = l.formatted[1:] {
		if cell := l.formatted[0]; int(cell.row) == row.Number && int(cell.column) < len(row.Cells) {
			row.Cells[cell.column] = cell.format.show(row.Cells[cell.column])
		}
	}
	l.open = slices.DeleteFunc(l.open, func(m merge) bool { return m.bottom < row.Number })
	for _, m := range l.open {
		row.Cells = append(row.Cells, make([]string, max(0, m.column+1-len(row.Cells)))...)
		row.Cells[m.column], row.Merged = m.value, append(row.Merged, m.column)
	}
	for ; len(l.merges) > 0 && l.merges[0].top <= row.Number; l.merges = l.merges[1:] {
		if m := l.merges[0]; m.column < len(row.Cells) && row.Cells[m.column] != "" && len(l.open) < excelize.MaxColumns {
			m.value = row.Cells[m.column]
			l.open = append(l.open, m)
		}
	}
	return row
}
