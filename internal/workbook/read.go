//go:build !noworkbook

package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"
)

// Read calls visit with every filled row of every sheet of an xlsx file, in
// order. Rows count from 1, and cells hold stored values, not their formatted
// look; the slice is reused. A workbook that unpacks to more than maxUnpacked
// bytes is refused unread.
func Read(data []byte, maxUnpacked int64, visit func(sheet string, row int, cells []string) error) error {
	book, err := open(data, maxUnpacked)
	if err != nil {
		return err
	}
	sheets, sharedPart, err := book.contents()
	if err != nil {
		return damaged(err)
	}
	var shared []string
	if sharedPart != "" {
		text, err := book.take(sharedPart)
		if err != nil {
			return damaged(err)
		}
		shared = sharedStrings(text)
	}
	for _, sheet := range sheets {
		text, err := book.take(sheet.part)
		if err != nil {
			return damaged(err)
		}
		if err := scanRows(text, shared, func(row int, cells []string) error { return visit(sheet.Name, row, cells) }); err != nil {
			return err
		}
	}
	return nil
}

// An archive holds the parts of a workbook that are yet to be read, by name in lower case.
type archive map[string]*zip.File

// open can trust the archive's directory for sizes, because archive/zip fails
// any entry that turns out longer than it declares.
func open(data []byte, limit int64) (archive, error) {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	book, left := archive{}, uint64(limit)
	for _, entry := range zipped.File {
		if entry.UncompressedSize64 > left {
			return nil, fmt.Errorf("the workbook unpacks to more than the limit of %d MB: save the one sheet as CSV", limit>>20)
		}
		left -= entry.UncompressedSize64
		book[strings.ToLower(strings.ReplaceAll(entry.Name, `\`, "/"))] = entry
	}
	return book, nil
}

// take unpacks a part. Each can be taken once, so the limit bounds the work.
func (a archive) take(name string) (string, error) {
	name = strings.ToLower(name)
	entry := a[name]
	if entry == nil {
		return "", fmt.Errorf("it has no %.80s", name)
	}
	delete(a, name)
	part, err := entry.Open()
	if err != nil {
		return "", err
	}
	defer part.Close()
	var text strings.Builder
	text.Grow(int(entry.UncompressedSize64))
	_, err = io.Copy(&text, part)
	return text.String(), err
}

func (a archive) decode(name string, into any) error {
	text, err := a.take(name)
	if err != nil {
		return err
	}
	return xml.NewDecoder(strings.NewReader(text)).Decode(into)
}

type listedSheet struct {
	Name string `xml:"name,attr"`
	ID   string `xml:"id,attr"`
	part string
}

// contents returns the sheets, and the part that holds the shared strings, if one does.
func (a archive) contents() (sheets []listedSheet, shared string, err error) {
	var book struct {
		Sheets []listedSheet `xml:"sheets>sheet"`
	}
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Type   string `xml:",attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	if err := a.decode("xl/workbook.xml", &book); err != nil {
		return nil, "", err
	}
	if err := a.decode("xl/_rels/workbook.xml.rels", &links); err != nil {
		return nil, "", err
	}
	parts := map[string]string{}
	for _, link := range links.All {
		part, absolute := strings.CutPrefix(link.Target, "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		if parts[link.ID] = part; path.Base(link.Type) == "sharedStrings" && a[strings.ToLower(part)] != nil {
			shared = part
		}
	}
	for i := range book.Sheets {
		book.Sheets[i].part = parts[book.Sheets[i].ID]
	}
	if len(book.Sheets) == 0 {
		return nil, "", errors.New("it has no sheets")
	}
	return book.Sheets, shared, nil
}

func damaged(err error) error {
	return fmt.Errorf("not a readable xlsx workbook (%w): save it again as .xlsx or CSV", err)
}
