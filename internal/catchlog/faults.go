package catchlog

import (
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
	places []message.Message
}

func (f *faults) add(row sheet.Row, err error) {
	if f.count++; f.count <= mostShown {
		f.errs, f.places = append(f.errs, err), append(f.places, row.Place())
	}
}

// err spells out the first fault, and says where the others are.
func (f *faults) err() error {
	if f.count == 1 {
		return f.errs[0]
	}
	others := f.places[1:]
	if f.count > mostShown {
		others = append(others, f.more())
	}
	return message.Errorf("%w (%s cannot be read either)", f.errs[0], message.And(others))
}

func (f *faults) more() message.Message {
	n := f.count - mostShown
	return message.New(message.Plural(n, "%s more row", "%s more rows"), report.Int(n))
}

func (f *faults) notes() (notes []message.Message) {
	for _, err := range f.errs {
		notes = append(notes, message.New("Left out: %v.", err))
	}
	if f.count > mostShown {
		notes = append(notes, message.New("Left out too: %s that cannot be read.", f.more()))
	}
	return notes
}
