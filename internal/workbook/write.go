//go:build !noworkbook

package workbook

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

// Write writes a report as a workbook: a sheet for each table, the main one
// first, then its words and notes. Text is stored as text, never as a formula.
func Write(w io.Writer, r *report.Report) error {
	book := excelize.NewFile()
	defer book.Close()
	sheets := r.Sheets()
	if words := r.TextSheet(); !slices.Equal(sheets[0].Header, words.Header) {
		sheets = append(sheets, words)
	}
	placeholder := book.GetSheetName(0)
	for i, sheet := range sheets {
		if err := addSheet(book, sheetName(i+1, cmp.Or(sheet.Title, r.Title.String())), sheet); err != nil {
			return message.Errorf("the workbook cannot be written: %w", err)
		}
	}
	return errors.Join(book.DeleteSheet(placeholder), book.Write(w))
}

func addSheet(book *excelize.File, name string, sheet report.Sheet) error {
	bold, errBold := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	percent, errPercent := book.NewStyle(&excelize.Style{CustomNumFmt: new("0.00####%")})
	_, errSheet := book.NewSheet(name)
	stream, errStream := book.NewStreamWriter(name)
	if err := errors.Join(errBold, errPercent, errSheet, errStream); err != nil {
		return err
	}
	rows := [][]any{make([]any, len(sheet.Header))}
	for column, title := range sheet.Header {
		rows[0][column] = excelize.Cell{StyleID: bold, Value: report.Clean(title)}
		if err := stream.SetColWidth(column+1, column+1, columnWidth(sheet, column)); err != nil {
			return err
		}
	}
	for _, cells := range sheet.Rows {
		row := make([]any, len(cells))
		for column, cell := range cells {
			switch {
			case cell.Unit == report.Fraction:
				row[column] = excelize.Cell{StyleID: percent, Value: cell.Value}
			case cell.Numeric:
				row[column] = cell.Value
			case !cell.Missing:
				row[column] = report.CleanLines(cell.Text)
			}
		}
		rows = append(rows, spill(row)...)
	}
	for i, row := range rows {
		if err := stream.SetRow(fmt.Sprint("A", i+1), row); err != nil {
			return err
		}
	}
	return stream.Flush()
}

// spill returns a row, and after it as many more as it takes to hold a text
// that is too long for one cell. The text is cut at the ends of its lines.
func spill(row []any) [][]any {
	// A cell's limit is in UTF-16 units, which never outnumber a text's bytes.
	const room = excelize.TotalCellChars
	rows := [][]any{row}
	for column, cell := range row {
		text, _ := cell.(string)
		for at := 0; len(text) > room; at++ {
			end := strings.LastIndexByte(text[:room], '\n') + 1
			if end == 0 {
				for end = room; end > room-utf8.UTFMax && !utf8.RuneStart(text[end]); end-- {
				}
			}
			if at+1 == len(rows) {
				rows = append(rows, make([]any, len(row)))
			}
			rows[at][column], text = text[:end], text[end:]
			rows[at+1][column] = text
		}
	}
	return rows
}

func columnWidth(sheet report.Sheet, column int) float64 {
	widest := utf8.RuneCountInString(sheet.Header[column])
	for _, row := range sheet.Rows {
		widest = max(widest, utf8.RuneCountInString(row[column].Text))
	}
	return float64(min(max(widest+2, 12), 100))
}

// sheetName numbers a title, so that it is unique, and fits it to Excel's rules.
func sheetName(number int, title string) string {
	words := strings.FieldsFunc(title, func(r rune) bool {
		return utf16.RuneLen(r) > 1 || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	name := []rune(fmt.Sprint(number, " ", strings.Join(words, " ")))
	return strings.TrimSpace(string(name[:min(len(name), excelize.MaxSheetNameLength)]))
}
