//go:build !noworkbook

package workbook

import (
	"archive/zip"
	"bytes"
	"context"

	"github.com/xuri/excelize/v2"

	"github.com/creel-calc/creel/internal/heavy"
	"github.com/creel-calc/creel/internal/message"
)

// heavyBytes is the unpacked size from which a workbook is [heavy] work.
const heavyBytes = 2 << 20

// Read calls visit with every row of every sheet of an xlsx file, in order.
// A workbook that unpacks to more than maxUnpacked bytes is refused unread.
func Read(ctx context.Context, data []byte, maxUnpacked int64, visit func(Row) error) error {
	size, err := unpackedSize(data, maxUnpacked)
	if err == nil && size > heavyBytes {
		err = heavy.Wait(ctx)
	}
	if err != nil {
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
	formats, sources := formatsOf(book), sourcesOf(book)
	for _, sheet := range sheets {
		layout, err := scanLayout(ctx, sources[sheet], formats)
		if err != nil {
			return err
		}
		if err := readSheet(book, sheet, layout, visit); err != nil {
			return err
		}
	}
	return nil
}

func readSheet(book *excelize.File, sheet string, layout *layout, visit func(Row) error) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return damaged(err)
	}
	defer rows.Close()
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return damaged(err)
		}
		if err := visit(layout.apply(Row{Sheet: sheet, Number: number, Cells: cells})); err != nil {
			return err
		}
	}
	if err := rows.Error(); err != nil {
		return damaged(err)
	}
	return nil
}

// unpackedSize can trust the archive's directory, because archive/zip fails
// any entry that turns out longer than it declares.
func unpackedSize(data []byte, limit int64) (size uint64, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return 0, damaged(err)
	}
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > uint64(limit)-size {
			return 0, message.Errorf("the workbook unpacks to more than the limit of %d MB: save the one sheet as CSV", limit>>20)
		}
		size += entry.UncompressedSize64
	}
	return size, nil
}

func damaged(err error) error {
	return message.Errorf("not a readable xlsx workbook (%w): save it again as .xlsx or CSV", err)
}
