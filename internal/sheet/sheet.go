// Package sheet reads a table from a CSV, TSV or xlsx file as people keep one:
// under a title, with empty rows and extra columns, in any locale's numbers.
//
// The caller describes the columns that it wants. Every cell knows its address,
// so that whatever cannot be read is reported where the user can find it.
package sheet

import (
	"bytes"
	"context"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/workbook"
)

// The limits past which a file is refused.
const (
	MaxBytes         = 64 << 20
	MaxUnpackedBytes = 128 << 20
	MaxRows          = 1_000_000
	MaxColumns       = 1_000
)

// A File is a table's file. Its content tells the format.
type File struct {
	Name string // used only in messages
	Data []byte
	// Encoding is the WHATWG label of a text file's encoding. A byte-order mark
	// overrules it, and with neither the text is UTF-8.
	Encoding string
	// KeepGarbled notes a wanted cell that is not valid text, which is otherwise an error.
	KeepGarbled bool
}

// A Column describes one column that the caller wants.
type Column struct {
	// Names are the headings that it may have, best first. Case, spacing and
	// punctuation do not matter.
	Names []string
	// LooseNames are further headings, which other things go by too. A column
	// under one of them is read only if Holds is true of most of its filled cells.
	LooseNames []string
	Holds      func(cell string) bool
	Required   bool
	// Units gives the factor of each unit, in lower case, that may follow a
	// number or the heading. Every column of numbers has it, if only empty.
	Units map[string]float64
	// Whole says that its numbers have no fraction, which settles "1,234".
	Whole bool
	// OwnToRow says that its number is one row's alone, and so cannot be shared by merging cells.
	OwnToRow bool
}

// A Table is the rows under the headings, from every sheet that has them.
type Table struct {
	Rows []Row
	// Unread lists the columns that hold something and were not wanted.
	Unread []Unread
	// Notes tell the user of titles and sheets that were passed over.
	Notes []message.Message
}

// Read reads the table in a file. Columns headed as one of ignored are left
// unread; a column with no heading goes by its letter. An error may wrap
// workbook.ErrNotLoaded.
func Read(ctx context.Context, file File, columns []Column, ignored ...string) (Table, error) {
	b := &builder{file: file, columns: columns, ignored: ignored}
	if err := b.read(ctx); err != nil {
		return Table{}, message.Errorf("%s: %w", file.Name, err)
	}
	return b.table, nil
}

func (b *builder) read(ctx context.Context) error {
	var err error
	switch data := b.file.Data; {
	case len(data) > MaxBytes:
		return message.Errorf("the file is over the limit of %d MB: split it, or remove unused columns", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return message.Errorf("this is an old .xls or a password-protected workbook: save it as plain .xlsx or CSV")
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		err = workbook.Read(ctx, data, MaxUnpackedBytes, func(row workbook.Row) error { return b.add(ctx, row.Number, row) })
	default:
		err = b.readText(ctx)
	}
	if err != nil {
		return err
	}
	return b.finish()
}
