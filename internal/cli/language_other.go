//go:build !windows

package cli

// systemLanguage adds nothing where the environment holds the locale.
func systemLanguage() string { return "" }
