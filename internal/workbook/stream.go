//go:build !noworkbook

package workbook

import (
	"errors"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/creel-calc/creel/internal/message"
)

// A Stream writes a workbook of one sheet row by row, without holding the rows in memory.
type Stream struct {
	out   io.Writer
	book  *excelize.File
	sheet *excelize.StreamWriter
	rows  int
}

// NewStream starts a workbook. Call Close after the last row.
func NewStream(w io.Writer) (*Stream, error) {
	book := excelize.NewFile()
	sheet, err := book.NewStreamWriter(book.GetSheetName(0))
	return &Stream{out: w, book: book, sheet: sheet}, err
}

// Write adds a row of numbers, texts and nils. A text is never taken for a formula.
func (s *Stream) Write(cells []any) error {
	if s.rows++; s.rows > excelize.TotalRows {
		return message.Errorf("a workbook holds at most 1,048,576 rows: write a .csv file instead")
	}
	return s.sheet.SetRow("A"+strconv.Itoa(s.rows), cells)
}

// Close writes the workbook out.
func (s *Stream) Close() error {
	return errors.Join(s.sheet.Flush(), s.book.Write(s.out), s.book.Close())
}
