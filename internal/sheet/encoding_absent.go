//go:build noworkbook

package sheet

import (
	"golang.org/x/text/encoding"

	"github.com/creel-calc/creel/internal/workbook"
)

// encodingNamed sends the static site for its full build, since the encodings' tables are large.
func encodingNamed(string) (encoding.Encoding, error) { return nil, workbook.ErrNotLoaded }
