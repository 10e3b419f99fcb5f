package mod

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/creel-calc/creel/internal/godot"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/sheet"
	"github.com/creel-calc/creel/webfishing"
)

const modInfoFile = "modinfo.json"

// hatcheryItem returns an item with Hatchery's defaults, which are not the game's.
func hatcheryItem(source string) item {
	it := newItem(source)
	it.name, it.category, it.table = "Custom Fish", "fish", string(webfishing.LakeTable)
	it.size, it.xp, it.sellValue = 10, 10, 10
	return it
}

// hatcheryProperties returns those that Hatchery writes. The two that are only
// prose are there because a quote in them breaks the file.
func (it *item) hatcheryProperties() []property {
	written := slices.DeleteFunc(it.properties(), func(p property) bool { return p.truth == &it.unobtainable })
	return append(written, property{key: "item_description", text: new(string)}, property{key: "catch_blurb", text: new(string)})
}

// readSheet looks for the headings by item_name. Hatchery does not need even
// that column, so failing that any of the others will do.
func readSheet(file sheet.File) (sheet.Table, error) {
	var columns []sheet.Column
	for _, p := range new(item).hatcheryProperties() {
		column := sheet.Column{Names: []string{p.key}, Required: p.key == nameKey}
		if p.number != nil {
			column.Units = map[string]float64{}
		}
		if p.key == "average_size" {
			column.Units["cm"] = 1
		}
		columns = append(columns, column)
	}
	table, err := sheet.Read(context.Background(), file, columns)
	if err != nil {
		columns[0].Required = false
		if nameless, again := sheet.Read(context.Background(), file, columns); again == nil {
			nameless.Notes = append(nameless.Notes, message.New(`%s has no item_name column, so Hatchery calls every row "Custom Fish".`, file.Name))
			return nameless, nil
		}
	}
	return table, err
}

func readHatchery(file File, modID, encoding string) ([]item, []string, error) {
	text, legacy := sheet.File{Name: file.Name, Data: file.Data, Encoding: encoding, KeepGarbled: encoding == ""}, isWindows1252(file.Data)
	if legacy && encoding == "" {
		text.Data = []byte(godot.Text(string(file.Data)))
	}
	table, err := readSheet(text)
	switch {
	case err != nil:
		return nil, nil, err
	case len(table.Rows) > mostFish:
		return nil, nil, errTooManyFish
	case len(table.Rows) == 0:
		return nil, nil, errNoFish
	}
	if legacy && encoding != "" { // A byte of a Shift-JIS letter can look like a backslash.
		file.Data, _ = sheet.Decode(file.Data, encoding) // readSheet has checked it
		legacy = false
	}
	strict := readStrictly(file.Data)
	var items []item
	for _, row := range table.Rows {
		it := hatcheryItem(file.Name + ", " + row.Place().String())
		var keys []string
		for column, p := range it.hatcheryProperties() {
			if !row.Has(column) {
				continue
			}
			keys = append(keys, p.key)
			if err := it.takeCell(p, row, column); err != nil {
				it.refuse("%v", err)
			} else if cell, seen := strict.cell(row.Line, p.key); seen {
				it.checkPasted(p, cell, row.Address(column).String())
			}
		}
		it.warnings = append(it.warnings, strict.warnings(keys)...)
		it.misbuilt = len(it.warnings) > 0 && !it.broken // So far, all its warnings are about Hatchery.
		it.garbled = legacy && utf8.RuneCountInString(it.name) < len(it.name)
		it.modID, it.resourceID = modID, hatcheryID(cmp.Or(it.name, row.Place().String()))
		items = append(items, it)
	}
	return items, message.Strings(table.Notes), nil
}

// isWindows1252 reports whether a sheet is text, but neither UTF-8 nor UTF-16.
func isWindows1252(data []byte) bool { return bytes.IndexByte(data, 0) < 0 && !utf8.Valid(data) }

// takeCell sets a property to what a cell means.
func (it *item) takeCell(p property, row sheet.Row, column int) (err error) {
	switch text := row.Text(column); {
	case p.text != nil:
		*p.text = text
	case text == "":
		return fmt.Errorf("%s is empty, and Hatchery makes a broken file of that; fill it in", row.Address(column))
	case p.number != nil:
		*p.number, err = row.Number(column)
		it.statesSellValue = it.statesSellValue || p.key == sellValueKey
	default:
		if *p.truth, err = strconv.ParseBool(strings.ToLower(text)); err != nil {
			return fmt.Errorf("%s must be TRUE or FALSE, not %.40q", row.Address(column), text)
		}
	}
	return err
}

func hatcheryID(name string) string { return strings.ReplaceAll(strings.ToLower(name), " ", "_") }

// hatcheryIDs returns the mod id that each folder's modinfo.json gives.
func (b *budget) hatcheryIDs(sources []source) (map[string]string, error) {
	ids := map[string]string{}
	for _, s := range sources {
		if baseName(s.name) != modInfoFile {
			continue
		}
		file, err := b.read(s)
		if err != nil {
			return nil, err
		}
		var info struct{ ID, Name string }
		if json.Unmarshal(file.Data, &info) == nil {
			ids[folder(s.name)] = cmp.Or(info.ID, hatcheryID(info.Name))
		}
	}
	return ids, nil
}
