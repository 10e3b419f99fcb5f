//go:build !noworkbook

package workbook

import (
	"errors"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/creel-calc/creel/internal/message"
)

// Stream starts a workbook of one sheet, which is written row by row without holding the rows in memory.
// write adds a row of numbers, texts and nils, and never takes a text for a formula. finish writes the workbook out.
func Stream(w io.Writer) (write func(cells []any) error, finish func() error, err error) {
	book, rows := excelize.NewFile(), 0
	sheet, err := book.NewStreamWriter(book.GetSheetName(0))
	write = func(cells []any) error {
		if rows++; rows > excelize.TotalRows {
			return message.Errorf("a workbook holds at most 1,048,576 rows: write a .csv file instead")
		}
		return sheet.SetRow("A"+strconv.Itoa(rows), cells)
	}
	finish = func() error { return errors.Join(sheet.Flush(), book.Write(w), book.Close()) }
	return write, finish, err
}
