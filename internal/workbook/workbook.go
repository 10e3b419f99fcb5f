// Package workbook reads and writes xlsx files. Its library is large, so the
// build tag noworkbook leaves it out of the static site's first download.
package workbook

import "errors"

// ErrNotLoaded is what a build with the tag noworkbook returns. The static site
// answers it by fetching the full build and asking again.
var ErrNotLoaded = errors.New("workbook support is not loaded")

// A Row is one row of a sheet.
type Row struct {
	Sheet  string
	Number int // from 1
	// Cells hold numbers with all their digits, and with any unit or % that their
	// format shows. A date is as 2026-01-06, and a time as 6:10.
	Cells []string
	// Merged lists the cells whose value is that of a merged cell above.
	Merged []int
}
