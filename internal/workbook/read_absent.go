//go:build noworkbook

package workbook

import "context"

// Read reports that this build leaves workbook support out.
func Read(context.Context, []byte, int64, func(Row) error) error { return ErrNotLoaded }
