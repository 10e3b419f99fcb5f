package catchlog

import (
	"fmt"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
)

// mostShown is how many unreadable rows are named.
const mostShown = 10

// faults are a log's unreadable rows.
type faults struct {
	count  int
	errs   []error
	places []string
}

func (f *faults) add(row sheet.Row, err error) {
	if f.count++; f.count <= mostShown {
		f.errs, f.places = append(f.errs, err), append(f.places, row.Place().String())
	}
}

// err spells out the first fault, and says where the others are.
func (f *faults) err() error {
	if f.count == 1 {
		return f.errs[0]
	}
	others := f.places[1:]
	if f.count > mostShown {
		others = append(others, report.Count(f.count-mostShown, "%s more row", "%s more rows").String())
	}
	return fmt.Errorf("%w (%s cannot be read either)", f.errs[0], message.And(others))
}

func (f *faults) notes() (notes []string) {
	for _, err := range f.errs {
		notes = append(notes, fmt.Sprintf("Left out: %v.", err))
	}
	if f.count > mostShown {
		notes = append(notes, fmt.Sprintf("Left out too: %s that cannot be read.", report.Count(f.count-mostShown, "%s more row", "%s more rows").String()))
	}
	return notes
}
