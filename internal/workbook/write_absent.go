//go:build noworkbook

package workbook

import (
	"io"

	"github.com/creel-calc/creel/internal/report"
)

// A Stream is never made in this build.
type Stream struct{}

// NewStream returns [ErrNotLoaded] in this build.
func NewStream(io.Writer) (*Stream, error) { return nil, ErrNotLoaded }

// Write returns [ErrNotLoaded] in this build.
func (*Stream) Write([]any) error { return ErrNotLoaded }

// Close returns [ErrNotLoaded] in this build.
func (*Stream) Close() error { return ErrNotLoaded }

// Write returns [ErrNotLoaded] in this build.
func Write(io.Writer, *report.Report) error { return ErrNotLoaded }
