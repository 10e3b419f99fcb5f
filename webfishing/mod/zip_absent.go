//go:build noworkbook

package mod

import "github.com/creel-calc/creel/internal/workbook"

// readZip ends the reading, and sends the static site for its full build, which has the code to unpack.
func (*reader) readZip(source) error { return limitError{workbook.ErrNotLoaded} }
