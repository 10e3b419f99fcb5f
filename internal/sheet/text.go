package sheet

import (
	"context"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/workbook"
)

const (
	delimiters = ",;\t|"
	// longestLine bounds what one record can make the CSV reader allocate.
	longestLine = 1 << 20
)

// Decode returns a text file as UTF-8, given the WHATWG label of its encoding.
// A byte-order mark overrules the label. With neither, the bytes are left as they are.
func Decode(data []byte, label string) ([]byte, error) {
	var decoder transform.Transformer = transform.Nop
	if label != "" {
		named, err := encodingNamed(label)
		if err != nil {
			return nil, err
		}
		decoder = named.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), data)
	return text, err
}

// readText reads delimited text.
func (b *builder) readText(ctx context.Context) error {
	decoded, err := Decode(b.file.Data, b.file.Encoding)
	if err != nil {
		return err
	}
	text := strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
	if err := checkText(text); err != nil {
		return err
	}
	text, b.delimiter = b.findDelimiter(text)
	fresh := *b
	err = b.readRecords(ctx, text, false)
	if errors.Is(err, csv.ErrBareQuote) || errors.Is(err, csv.ErrQuote) {
		// Typed by hand, with quotes that are only text: 12" lure.
		*b = fresh
		return b.readRecords(ctx, text, true)
	}
	return err
}

func checkText(text string) error {
	if strings.ContainsRune(text, 0) {
		return message.Errorf(`this is not CSV, TSV or xlsx, or is UTF-16 with no byte-order mark: save it as "CSV UTF-8", or give {--encoding utf-16le}`)
	}
	number, filled := 0, 0
	for line := range strings.Lines(text) {
		number++
		if len(line) > longestLine {
			return message.Errorf("line %d is over the limit of %d MB: check that this is the right file", number, longestLine>>20)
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

func (b *builder) readRecords(ctx context.Context, text string, lazyQuotes bool) error {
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
		number := line - breaksInCells
		for position, cell := range cells {
			breaks := strings.Count(cell, "\n")
			// A lax reader lets an open quote swallow the rows after it.
			if breaks > 0 && lazyQuotes {
				return message.Errorf(`line %d, column %s: a quotation mark (") is not closed on its line: close or remove it`, line, letters(position))
			}
			breaksInCells += breaks
		}
		if err := b.add(ctx, line, workbook.Row{Number: number, Cells: cells}); err != nil {
			return err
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
