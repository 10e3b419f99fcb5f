// Package workbook reads and writes xlsx files. Its library is large, so the
// build tag noworkbook leaves it out of the static site's first download.
package workbook

import "errors"

// ErrNotLoaded is what a build with the tag noworkbook returns. The static site
// answers it by fetching the full build and asking again.
var ErrNotLoaded = errors.New("workbook support is not loaded")
