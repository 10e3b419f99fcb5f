package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func manual(t *testing.T) map[string]string {
	paths, err := filepath.Glob("../../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md", "../../README.ja.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

var fencedBlock = regexp.MustCompile("(?ms)^```(\\w+)([^\n]*)\n(.*?)^```")

// TestManualCommands runs the creel commands of each page in order. In a
// console block, the lines under a command are its output, where a line of
// "..." stands for any lines. A block whose fence names a file is written to it.
func TestManualCommands(t *testing.T) {
	for path, text := range manual(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			inScratchClone(t)
			for _, block := range fencedBlock.FindAllStringSubmatch(text, -1) {
				language, file, content := block[1], strings.TrimSpace(block[2]), block[3]
				content = strings.ReplaceAll(content, "go run ./cmd/creel", "creel")
				switch {
				case file != "":
					if err := os.WriteFile(file, []byte(content), 0o666); err != nil {
						t.Fatal(err)
					}
				case language == "sh":
					runScript(t, content)
				case language == "console":
					checkTranscript(t, content)
				}
			}
		})
	}
}

func runScript(t *testing.T, script string) {
	for line := range strings.Lines(script) {
		if strings.HasPrefix(line, "creel ") && !needsAPlayersMachine(line) {
			if _, err := creel(t, arguments(line)...); err != nil {
				t.Errorf("%s%v", line, err)
			}
		}
	}
}

func checkTranscript(t *testing.T, transcript string) {
	for _, step := range strings.Split("\n"+transcript, "\n$ ")[1:] {
		line, shown, _ := strings.Cut(step, "\n")
		got, err := creel(t, arguments(line)...)
		if err != nil {
			got = "creel: " + err.Error()
		}
		// The manual wraps long lines, as a terminal would.
		pattern := strings.ReplaceAll(regexp.QuoteMeta(oneLine(shown)), `\.\.\.`, ".*")
		if !regexp.MustCompile("^" + strings.ReplaceAll(pattern, " .* ", " .*") + "$").MatchString(oneLine(got)) {
			t.Errorf("$ %s\nthe manual shows\n%s\nbut it prints\n%s", line, shown, got)
		}
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

var localLink = regexp.MustCompile(`(?:\]\(|src=")([^):"#]+)[)"#]`)

func TestManualLinks(t *testing.T) {
	for path, text := range manual(t) {
		for _, link := range localLink.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s links to %s: %v", path, link[1], err)
			}
		}
	}
}
