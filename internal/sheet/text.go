package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	delimiters = ",;\t|"
	// longestLine bounds what one record can make the CSV reader allocate.
	longestLine = 1 << 20
)

// readText reads delimited text.
func (b *builder) readText(data []byte) error {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return err
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	if err := checkText(text); err != nil {
		return err
	}
	text, b.delimiter = b.findDelimiter(text)
	fresh := *b
	err = b.readRecords(text, false)
	if errors.Is(err, csv.ErrBareQuote) || errors.Is(err, csv.ErrQuote) {
		// Typed by hand, with quotes that are only text: 12" lure.
		*b = fresh
		return b.readRecords(text, true)
	}
	return err
}

func checkText(text string) error {
	if strings.ContainsRune(text, 0) {
		return errors.New(`this is not CSV, TSV or xlsx, or is UTF-16 with no byte-order mark: save it as "CSV UTF-8"`)
	}
	number, filled := 0, 0
	for line := range strings.Lines(text) {
		number++
		if len(line) > longestLine {
			return fmt.Errorf("line %d is over the limit of %d MB: check that this is the right file", number, longestLine>>20)
		}
		if strings.TrimLeft(line, delimiters+"\n") != "" {
			filled++
		}
	}
	if filled > MaxRows+headingRows {
		return errTooManyRows
	}
	return nil
}

// findDelimiter obeys Excel's "sep=" line, which it blanks, or else takes the
// delimiter under which some early line has the most of the wanted headings.
func (b *builder) findDelimiter(text string) (string, rune) {
	first, _, _ := strings.Cut(text, "\n")
	if named, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `" `)), "sep="); ok && named != "" && strings.Contains(delimiters, named[:1]) {
		return text[len(first):], rune(named[0])
	}
	best, most := ',', 0
	for _, delimiter := range delimiters {
		records := newReader(text[:min(len(text), longestLine)], delimiter, true)
		for seen := 0; seen < headingRows; {
			cells, err := records.Read()
			if err != nil {
				break
			}
			if empty(cells) {
				continue
			}
			seen++
			if found := b.match(cells).found(); found > most {
				best, most = delimiter, found
			}
		}
	}
	return text, best
}

func (b *builder) readRecords(text string, lazyQuotes bool) error {
	records := newReader(text, b.delimiter, lazyQuotes)
	breaksInCells := 0
	for {
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		line, _ := records.FieldPos(0)
		if err := b.add("", line, line-breaksInCells, cells); err != nil {
			return err
		}
		for position, cell := range cells {
			breaks := strings.Count(cell, "\n")
			// A lax reader lets an open quote swallow the rows after it.
			if breaks > 0 && lazyQuotes {
				return fmt.Errorf(`line %d, column %s: a quotation mark (") is not closed on its line: close or remove it`, line, letters(position))
			}
			breaksInCells += breaks
		}
	}
}

func newReader(text string, delimiter rune, lazyQuotes bool) *csv.Reader {
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.LazyQuotes = delimiter, lazyQuotes
	records.FieldsPerRecord, records.ReuseRecord = -1, true
	records.TrimLeadingSpace = delimiter != '\t'
	return records
}
