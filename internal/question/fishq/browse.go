package fishq

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// matching returns the rows whose id or name holds a field's text. If there are
// none, it returns what a misspelling or a plural names, or a suggestion.
func matching[T any](kind string, field *question.Field[string], rows []T, spellings func(T) []string) ([]T, error) {
	found := slices.DeleteFunc(slices.Clone(rows), func(row T) bool { return !names.Contains(field.Get(), spellings(row)...) })
	if len(found) > 0 {
		return found, nil
	}
	row, err := names.Find(kind, field.Get(), rows, spellings)
	return []T{row}, field.Blame(err)
}

// isWholeName reports whether typed is all of a name, singular or plural, and not just part of it.
func isWholeName(typed, name string) bool {
	return names.ContainsWords(typed, name) && names.ContainsWords(name, typed)
}

// A sorter is --sort and --reverse over a database's rows.
type sorter[T any] struct {
	by      *question.Field[string]
	reverse *question.Field[bool]
	name    func(T) string
	figures map[string]func(T) float64
}

func sortInputs[T any](f *question.Form, name func(T) string, figures map[string]func(T) float64) sorter[T] {
	keys := append([]string{"name"}, slices.Sorted(maps.Keys(figures))...)
	return sorter[T]{
		f.Text("sort", "what to sort by, highest first: "+report.Join(keys, "or")).OneOf(keys...),
		f.Switch("reverse", "the opposite order"), name, figures,
	}
}

// sort orders rows. Unknown figures come last either way.
func (s sorter[T]) sort(rows []T) error {
	by, err := question.Word(s.by)
	if err != nil {
		return err
	}
	direction := 1
	if s.reverse.Get() {
		direction = -1
	}
	switch figure := s.figures[by]; {
	case figure != nil:
		slices.SortStableFunc(rows, func(a, b T) int {
			x, y := figure(a), figure(b)
			if math.IsNaN(x) || math.IsNaN(y) {
				return cmp.Compare(y, x) // NaN is least
			}
			return direction * cmp.Compare(y, x)
		})
	case by == "name":
		slices.SortStableFunc(rows, func(a, b T) int { return direction * cmp.Compare(names.Key(s.name(a)), names.Key(s.name(b))) })
	case s.reverse.Get():
		slices.Reverse(rows)
	}
	return nil
}
