//go:build !noworkbook

package workbook

import (
	"errors"
	"fmt"
	"html"
	"strconv"
	"strings"
)

// mostColumns is the format's own limit.
const mostColumns = 16384

// A scanner steps through the tags of a sheet. A general XML decoder takes ten
// times as long over the million cells of a long log.
type scanner struct {
	rest       string
	name       string // without its namespace
	attributes string
	empty      bool // as in <c/>
	closes     bool
}

func (s *scanner) next() bool {
	start := strings.IndexByte(s.rest, '<') + 1
	length := strings.IndexByte(s.rest[start:], '>')
	if start == 0 || length < 0 {
		return false
	}
	tag := s.rest[start : start+length]
	s.rest = s.rest[start+length+1:]
	tag, s.closes = strings.CutPrefix(tag, "/")
	tag, s.empty = strings.CutSuffix(tag, "/")
	from, to := 0, 0
	for ; to < len(tag) && tag[to] > ' '; to++ {
		if tag[to] == ':' {
			from = to + 1
		}
	}
	s.name, s.attributes = tag[from:to], tag[to:]
	return true
}

func (s *scanner) opens(name string) bool { return s.name == name && !s.closes }

// attribute returns the value of an attribute whose name is one letter.
func (s *scanner) attribute(name byte) string {
	text := s.attributes
	for i := 1; i+3 < len(text); i++ {
		if text[i] == name && text[i+1] == '=' && text[i-1] <= ' ' {
			value, _, _ := strings.Cut(text[i+3:], text[i+2:i+3])
			return value
		}
	}
	return ""
}

// content returns the text of the element just opened: its value, or its runs
// of rich text joined, without formulas and phonetic guides.
func (s *scanner) content() string {
	element, phonetic := s.name, false
	var first string
	var joined strings.Builder
	for open := !s.empty; open && s.next(); open = !s.closes || s.name != element {
		switch {
		case s.name == "rPh":
			phonetic = !s.closes && !s.empty
		case (s.opens("v") || s.opens("t")) && !s.empty && !phonetic:
			if run := s.text(); first == "" {
				first = run
			} else {
				joined.WriteString(run)
			}
		}
	}
	return first + joined.String()
}

func (s *scanner) text() (text string) {
	if inside, ok := strings.CutPrefix(s.rest, "<![CDATA["); ok {
		text, s.rest, _ = strings.Cut(inside, "]]>")
		return text
	}
	return html.UnescapeString(s.rest[:max(0, strings.IndexByte(s.rest, '<'))])
}

func sharedStrings(part string) (all []string) {
	for s := (scanner{rest: part}); s.next(); {
		if s.opens("si") {
			all = append(all, s.content())
		}
	}
	return all
}

// scanRows calls visit with each row that has a value.
func scanRows(part string, shared []string, visit func(row int, cells []string) error) error {
	var cells []string
	row, column := 0, 0
	s := scanner{rest: part}
	for s.next() {
		switch {
		case s.opens("row"):
			number, _ := strconv.Atoi(s.attribute('r')) // It may be left out.
			row, column, cells = max(number, row+1), 0, cells[:0]
		case s.opens("c"):
			column = max(columnOf(s.attribute('r')), column+1)
			value, err := s.cell(shared)
			if err != nil || column > mostColumns {
				return damaged(fmt.Errorf("a cell in row %d is broken", row))
			}
			if value != "" {
				cells = append(append(cells, make([]string, column-1-len(cells))...), value)
			}
		case s.name == "row" && len(cells) > 0:
			if err := visit(row, cells); err != nil {
				return err
			}
			cells = cells[:0]
		}
	}
	if !strings.HasSuffix(s.name, "sheet") { // worksheet, or chartsheet
		return damaged(errors.New("a sheet is cut short"))
	}
	return nil
}

func (s *scanner) cell(shared []string) (string, error) {
	kind, value := s.attribute('t'), s.content()
	if kind != "s" || value == "" {
		return value, nil
	}
	index, err := strconv.ParseUint(strings.TrimSpace(value), 10, 64)
	if err != nil || index >= uint64(len(shared)) {
		return "", strconv.ErrRange
	}
	return shared[index], nil
}

// columnOf reads the column, from 1, of a reference such as "AB12"; or 0 from none.
func columnOf(reference string) (column int) {
	for i := 0; i < len(reference) && reference[i] >= 'A' && reference[i] <= 'Z' && column <= mostColumns; i++ {
		column = 26*column + int(reference[i]-'A') + 1
	}
	return column
}
