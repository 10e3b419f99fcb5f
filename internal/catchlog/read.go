package catchlog

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/sheet"
)

// MaxBytes is the largest log. The other limits are those of package sheet.
const MaxBytes = sheet.MaxBytes

// nameColumn is where every kind of log lists the species.
const nameColumn = 0

// A Source is a log's file.
type Source struct {
	sheet.File
	// SkipBadRows leaves out rows that cannot be read, with a note. Otherwise they are an error.
	SkipBadRows bool
	// Ignored names columns to leave unread, by heading or letter.
	Ignored []string
}

// A Log is the catches in a file.
type Log[Entry any] struct {
	Entries []Entry
	// Skipped is how many rows could not be read.
	Skipped int
	// Notes account for every row and column that is not in the entries.
	Notes []message.Message
}

// errCopy marks the second item of a double catch.
var errCopy = errors.New("a copy")

// A format is one kind of log.
type format[Entry any] struct {
	// columns end with the count, at countAt, and then any counts by kind.
	columns []sheet.Column
	countAt int
	// tallies says that a row may well stand for many catches, so that an unread column of numbers is suspect.
	tallies bool
	parse   func(sheet.Row) (Entry, error)
	// part returns the entry for a share of its row's catches.
	part func(Entry, share) (Entry, error)
}

// A reading is a log as far as it has been read.
type reading[Entry any] struct {
	format[Entry]
	entries []Entry
	catches int
	bad     faults

	remarks, totals, copies, counted, uncounted, numbered Tally
}

func (f format[Entry]) read(ctx context.Context, src Source) (Log[Entry], error) {
	table, err := sheet.Read(ctx, src.File, f.columns, src.Ignored...)
	if err != nil {
		return Log[Entry]{}, err
	}
	r := &reading[Entry]{format: f}
	rows := slices.DeleteFunc(table.Rows, r.passOver)
	r.entries = make([]Entry, 0, len(rows))
	for own := range sheet.BySheet(rows) {
		counts := newCounter(own, f.countAt, len(f.columns))
		if f.tallies {
			err = counts.checkUnread(src.Name, own[0])
		}
		for i := 0; i < len(own) && err == nil; i++ {
			err = cmp.Or(ctx.Err(), r.add(own[i], counts))
		}
		if err != nil {
			return Log[Entry]{}, err
		}
	}
	switch {
	case r.bad.count > 0 && len(r.entries) == 0:
		return Log[Entry]{}, r.bad.err()
	case r.bad.count > 0 && !src.SkipBadRows:
		return Log[Entry]{}, message.Errorf("%w; {--skip-bad-rows} leaves such rows out", r.bad.err())
	case len(r.entries) == 0:
		return Log[Entry]{}, message.Errorf("%s: there are no catches under the headings: add one row a catch", src.Name)
	}
	return Log[Entry]{r.entries, r.bad.count, slices.Concat(table.Notes, unreadNotes(table.Unread), r.notes())}, nil
}

// passOver reports whether a row is a remark or a total, and counts it if so.
func (r *reading[Entry]) passOver(row sheet.Row) bool {
	name := strings.TrimSuffix(row.Text(nameColumn), ":")
	if slices.ContainsFunc(totalNames, func(word string) bool { return strings.EqualFold(name, word) }) {
		r.totals.Add(row)
		return true
	}
	for column := range r.columns {
		if !row.Blank(column) {
			return false
		}
	}
	r.remarks.Add(row)
	return true
}

// add reads a row. Its error is one that ends the reading, not the row's own fault.
func (r *reading[Entry]) add(row sheet.Row, counts *counter) error {
	entry, err := r.parse(row)
	shares, countErr := counts.split(row)
	err = cmp.Or(err, countErr)
	before, catches := len(r.entries), 0
	for _, s := range shares {
		if s.count > 0 && err == nil {
			var part Entry
			part, err = r.part(entry, s)
			r.entries, catches = append(r.entries, part), catches+s.count
		}
	}
	switch {
	case errors.Is(err, errCopy):
		r.copies.Add(row)
		return nil
	case err != nil:
		r.entries = r.entries[:before]
		r.bad.add(row, err)
		return nil
	case counts.numbered:
		r.numbered.Add(row)
	case catches != 1:
		r.counted.Add(row)
	case len(counts.kinds) == 0 && row.Has(r.countAt) && row.Blank(r.countAt):
		r.uncounted.Add(row)
	}
	if r.catches += catches; r.catches > sheet.MaxRows {
		return row.Errorf(r.countAt, "the counts add up to over the limit of %s catches: split the log", report.Int(sheet.MaxRows))
	}
	return nil
}

func (r *reading[Entry]) notes() []message.Message {
	return slices.Concat(r.bad.notes(),
		r.numbered.Note("The counts go up by one from row to row, so they are taken to number the rows, with one catch each: %s."),
		r.counted.Note("Taken for as many catches as the count says: %s."),
		r.uncounted.Note("Taken for one catch, having no count: %s."),
		r.remarks.Note("Passed over, with nothing in the columns that are read: %s."),
		r.totals.Note("Passed over, as a total and no catch: %s."),
		r.copies.Note("Not counted, as the copy from a double catch is no roll of its own: %s."))
}

// unreadNotes names each column that was not read.
func unreadNotes(unread []sheet.Unread) (notes []message.Message) {
	var named []message.Message
	seen := map[string]bool{}
	for _, u := range unread {
		if key := cmp.Or(u.Heading, u.Letter); !seen[key] {
			seen[key], named = true, append(named, u.Name())
		}
	}
	if len(named) > 0 {
		notes = append(notes, message.New(message.Plural(len(named), "This column is not read: %s.", "These columns are not read: %s."), message.And(named)))
	}
	if slices.ContainsFunc(unread, sheet.Unread.Garbled) {
		notes = append(notes, message.New(`A heading is garbled by the file's encoding, so its column may have been missed: save the file as "CSV UTF-8" or xlsx, or give {--encoding}.`))
	}
	return notes
}

func findOutcome(text string) (Outcome, error) {
	spellings := map[Outcome][]string{
		Landed: {"landed", "caught", "won", "kept", "sold", "成功"}, Lost: {"lost", "escaped", "got away", "missed", "失敗"}, Copy: {"copy", "double"},
	}
	return names.Find("outcome", text, []Outcome{Landed, Lost, Copy}, func(o Outcome) []string { return spellings[o] })
}
