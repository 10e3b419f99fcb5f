package question

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
)

// A Sorter is --sort and --reverse over a database's rows.
type Sorter[T any] struct {
	by      *Field[string]
	reverse *Field[bool]
	name    func(T) string
	figures map[string]func(T) float64
}

// SortInputs declares them. Rows sort by name, or by any of the figures.
func SortInputs[T any](f *Form, name func(T) string, figures map[string]func(T) float64) Sorter[T] {
	keys := append([]string{"name"}, slices.Sorted(maps.Keys(figures))...)
	return Sorter[T]{
		f.Text("sort", "what to sort by: %s; numbers go from the highest", message.Or(keys)).OneOf(keys...),
		f.Switch("reverse", "the opposite order"), name, figures,
	}
}

// Sort orders rows. Unknown figures come last either way.
func (s Sorter[T]) Sort(rows []T) error {
	by, err := Word(s.by)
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
