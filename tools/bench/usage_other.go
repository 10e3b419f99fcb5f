//go:build !unix

package main

import (
	"math"
	"os"
	"time"
)

// peakMegabytes is unknown where there is no getrusage.
func peakMegabytes(*os.ProcessState) float64 { return math.NaN() }

// cpuTime is the time on the clock where there is no getrusage.
func cpuTime(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}
