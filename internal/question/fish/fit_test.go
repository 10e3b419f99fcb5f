package fish

import (
	"bytes"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/workbook"
)

func TestFitKeepsANameTextInAWorkbook(t *testing.T) {
	const name = "=1+1|<b>"
	log := question.File{Name: "log.csv", Data: []byte("fish,weight_kg\n" + name + ",1.5\n" + name + ",2.5\n")}
	answer, err := fitQuestion().Ask(t.Context(), question.Request{Files: map[string][]question.File{"log": {log}}})
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := workbook.Write(&file, question.Describe(answer)); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(&file)
	if err != nil {
		t.Fatal(err)
	}
	sheet := book.GetSheetName(0)
	cells, err := book.SearchSheet(sheet, name)
	if err != nil || len(cells) == 0 {
		t.Fatalf("the name is not in sheet %q: %v", sheet, err)
	}
	for _, cell := range cells {
		if formula, err := book.GetCellFormula(sheet, cell); err != nil || formula != "" {
			t.Errorf("%s holds the formula %q: %v", cell, formula, err)
		}
	}
}
