package main

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/report"
)

// logs times the commands that read a log, on logs that the simulators write.
func logs(b *bench) error {
	const mostJobs, longLog = 4, 100_000
	runs := map[string]int{"csv": 3, "xlsx": 1}
	table := b.report.Table("Reading a log", "creel", "Format", "Rows", "CPU ms", "Jobs", "Peak MB", "Result")
	table.Say("The target is %d jobs. A long workbook has none: such a log is best saved as CSV.", mostJobs)
	for _, rows := range []int{10_000, longLog} {
		fishLog, wfLog := filepath.Join(b.dir, "fish"+strconv.Itoa(rows)), filepath.Join(b.dir, "wf"+strconv.Itoa(rows))
		for log, simulate := range map[string]string{
			fishLog: "fish simulate --rod fortunate_rod --line lucky_line --spot coconut_bay_salt",
			wfLog:   "wf simulate --bait nautilus",
		} {
			for format := range runs {
				if _, err := b.command(1, append(strings.Fields(simulate), "--seed", "1", "--casts", strconv.Itoa(rows), "--log", log+"."+format)...); err != nil {
					return err
				}
			}
		}
		for _, c := range []struct{ command, log string }{{"fish fit", fishLog}, {"fish unlucky --log", fishLog}, {"wf unlucky --log", wfLog}} {
			for _, format := range []string{"csv", "xlsx"} {
				used, err := b.command(runs[format], append(strings.Fields(c.command), c.log+"."+format)...)
				if err != nil {
					return err
				}
				jobs, result := b.jobs(used.cpu), report.Text("no target")
				if format == "csv" || rows < longLog {
					result = b.verdict(jobs <= mostJobs)
				}
				table.Row(report.Text(c.command), report.Text(format), report.Int(rows), report.Int(int(used.cpu.Milliseconds())),
					report.Number(jobs, 2), report.Number(used.megabytes, 0), result)
			}
		}
	}
	return nil
}
