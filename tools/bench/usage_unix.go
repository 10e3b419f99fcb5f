//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
	"time"
)

func peakMegabytes(state *os.ProcessState) float64 {
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak / (1 << 20) // bytes there, kilobytes elsewhere
	}
	return peak / (1 << 10)
}

// cpuTime returns the CPU time that this process spends on work, over all its threads.
func cpuTime(work func()) time.Duration {
	now := func() time.Duration {
		var u syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &u) // fails only on a bad argument
		return time.Duration(u.Utime.Nano() + u.Stime.Nano())
	}
	start := now()
	work()
	return now() - start
}
