//go:build noworkbook

package workbook

// Read reports that this build leaves workbook support out.
func Read([]byte, int64, func(sheet string, row int, cells []string) error) error {
	return ErrNotLoaded
}
