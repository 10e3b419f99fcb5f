//go:build !nooverrides

package override

// Loaded is false in a build with the tag nooverrides. Code that checks it first
// keeps this package out of the static site's first download.
const Loaded = true
