//go:build noworkbook

package workbook

import (
	"io"

	"github.com/creel-calc/creel/internal/report"
)

// Write returns [ErrNotLoaded] in this build.
func Write(io.Writer, *report.Report) error { return ErrNotLoaded }
