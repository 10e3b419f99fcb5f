package save

import (
	"fmt"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/lists"
)

func (s *Save) warn(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}

// warnOf warns of some ids, if there are any. They are the format's last argument.
func (s *Save) warnOf(ids tally, format string, args ...any) {
	if ids.count > 0 {
		s.warn(format, append(args, ids)...)
	}
}

// A tally names the first few of any number of ids.
type tally struct {
	first []string
	count int
}

func (t *tally) add(id string) {
	const mostNamed = 12
	if slices.Contains(t.first, id) {
		return
	}
	if t.count++; t.count <= mostNamed {
		t.first = append(t.first, id)
	}
}

func (t tally) String() string {
	if more := t.count - len(t.first); more > 0 {
		return fmt.Sprintf("%s and %d more", listed(t.first), more)
	}
	return listed(t.first)
}

func listed(ids []string) string { return strings.Join(lists.Map(ids, quoted), ", ") }

// quoted makes text from a file short and harmless to print.
func quoted(id string) string { return fmt.Sprintf("%.80q", id) }
