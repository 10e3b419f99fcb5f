package main

import (
	"encoding/csv"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/creel-calc/creel/internal/report"
)

// logs times the commands that read a log, on logs that the simulators write.
func logs(b *bench) error {
	const mostJobs, longLog = 4, 100_000
	runs := map[string]int{"csv": 3, "xlsx": 1}
	table := b.report.Table("Reading a log", "creel", "Format", "Rows", "CPU ms", "Jobs", "Peak MB", "Result")
	table.Say("The target is %d jobs. A long workbook is known to miss it, since its time goes on decoding XML, and does not fail the run.", mostJobs)
	for _, rows := range []int{10_000, longLog} {
		fishLog, wfLog := filepath.Join(b.dir, "fish"+strconv.Itoa(rows)), filepath.Join(b.dir, "wf"+strconv.Itoa(rows))
		for log, simulate := range map[string]string{
			fishLog: "fish simulate --rod fortunate_rod --line lucky_line --spot coconut_bay_salt",
			wfLog:   "wf simulate --bait nautilus",
		} {
			if _, err := b.command(1, append(strings.Fields(simulate), "--seed", "1", "--casts", strconv.Itoa(rows), "--log", log+".csv")...); err != nil {
				return err
			}
			if err := saveAsWorkbook(log+".csv", log+".xlsx"); err != nil {
				return err
			}
		}
		for _, c := range []struct{ command, log string }{{"fish fit", fishLog}, {"fish unlucky --log", fishLog}, {"wf unlucky --log", wfLog}} {
			for _, format := range []string{"csv", "xlsx"} {
				used, err := b.command(runs[format], append(strings.Fields(c.command), c.log+"."+format)...)
				if err != nil {
					return err
				}
				jobs, result := b.jobs(used.cpu), report.Text("missed, as known")
				if mayMiss := format == "xlsx" && rows == longLog; !mayMiss || jobs <= mostJobs {
					result = b.verdict(jobs <= mostJobs)
				}
				table.Row(report.Text(c.command), report.Text(format), report.Int(rows), report.Int(int(used.cpu.Milliseconds())),
					report.Number(jobs, 2), report.Number(used.megabytes, 0), result)
			}
		}
	}
	return nil
}

// saveAsWorkbook copies a CSV file into a workbook, with numbers as numbers.
func saveAsWorkbook(from, to string) (err error) {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, file.Close(), book.Close()) }()
	sheet, err := book.NewStreamWriter("Sheet1")
	if err != nil {
		return err
	}
	records := csv.NewReader(file)
	for row := 1; ; row++ {
		record, err := records.Read()
		if errors.Is(err, io.EOF) {
			return errors.Join(sheet.Flush(), book.SaveAs(to))
		}
		cells := make([]any, len(record))
		for i, text := range record {
			cells[i] = text
			if number, err := strconv.ParseFloat(text, 64); err == nil {
				cells[i] = number
			}
		}
		if err := errors.Join(err, sheet.SetRow("A"+strconv.Itoa(row), cells)); err != nil {
			return err
		}
	}
}
