// Creel gives exact odds, prices and plans for WEBFISHING and VRChat's Fish!.
package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/creel-calc/creel/internal/cli"
)

func main() {
	postponeFirstCollection()
	os.Exit(cli.Main())
}

// postponeFirstCollection lets the heap reach about 32 MB before the collector
// first runs. Most commands end sooner, and so never pay for it.
func postponeFirstCollection() {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
