//go:build nooverrides

package override

// Loaded says that this build leaves override files out.
const Loaded = false
