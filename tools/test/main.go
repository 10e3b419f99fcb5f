// Test runs every test through gotestsum, which ends with a list of what failed
// or was skipped. Arguments go to go test:
//
//	go run ./tools/test -race
package main

import (
	"log"
	"os"
	"os/exec"
	"slices"
)

func main() {
	cmd := exec.Command("go", slices.Concat([]string{"tool", "gotestsum", "--format-hide-empty-pkg", "--", "-timeout=30m"}, os.Args[1:], []string{"./..."})...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		log.Fatal("the tests failed: ", err)
	}
}
