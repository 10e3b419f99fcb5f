// Creel gives exact odds, prices and plans for WEBFISHING and VRChat's Fish!.
package main

import (
	"os"

	"github.com/creel-calc/creel/internal/cli"
)

func main() { os.Exit(cli.Main()) }
