package cli

import (
	"strings"

	"golang.org/x/sys/windows"
)

// systemLanguage lists the languages that Windows is shown in, such as "ja-JP,en-US".
func systemLanguage() string {
	tags, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // With none, the answer is in English.
	return strings.Join(tags, ",")
}
