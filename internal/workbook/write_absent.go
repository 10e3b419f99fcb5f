//go:build noworkbook

package workbook

import (
	"io"

	"github.com/creel-calc/creel/internal/report"
)

// Stream returns [ErrNotLoaded] in this build.
func Stream(io.Writer) (write func([]any) error, finish func() error, err error) {
	return nil, func() error { return ErrNotLoaded }, ErrNotLoaded
}

// Write returns [ErrNotLoaded] in this build.
func Write(io.Writer, *report.Report) error { return ErrNotLoaded }
