//go:build !noworkbook

package workbook

import (
	"archive/zip"
	"bytes"
	"fmt"

	"github.com/xuri/excelize/v2"
)

// Read calls visit with every row of every sheet of an xlsx file, in order.
// Rows count from 1, and cells hold stored values, not their formatted look.
// A workbook that unpacks to more than maxUnpacked bytes is refused unread.
func Read(data []byte, maxUnpacked int64, visit func(sheet string, row int, cells []string) error) error {
	if err := checkUnpackedSize(data, maxUnpacked); err != nil {
		return err
	}
	// With equal limits excelize writes no temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return damaged(err)
	}
	defer book.Close()
	sheets := book.GetSheetList()
	if len(sheets) == 0 {
		return damaged(excelize.ErrWorkbookFileFormat)
	}
	for _, sheet := range sheets {
		if err := readSheet(book, sheet, visit); err != nil {
			return err
		}
	}
	return nil
}

func readSheet(book *excelize.File, sheet string, visit func(string, int, []string) error) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return damaged(err)
	}
	defer rows.Close()
	for row := 1; rows.Next(); row++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return damaged(err)
		}
		if err := visit(sheet, row, cells); err != nil {
			return err
		}
	}
	if err := rows.Error(); err != nil {
		return damaged(err)
	}
	return nil
}

// checkUnpackedSize can trust the archive's directory, because archive/zip
// fails any entry that turns out longer than it declares.
func checkUnpackedSize(data []byte, limit int64) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(err)
	}
	left := uint64(limit)
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > left {
			return fmt.Errorf("the workbook unpacks to more than the limit of %d MB: save the one sheet as CSV", limit>>20)
		}
		left -= entry.UncompressedSize64
	}
	return nil
}

func damaged(err error) error {
	return fmt.Errorf("not a readable xlsx workbook (%w): save it again as .xlsx or CSV", err)
}
