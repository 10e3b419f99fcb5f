//go:build js && wasm

// Fish is the static site's module for the pages of Fish!.
package main

import (
	"github.com/creel-calc/creel/internal/question/fishq"
	"github.com/creel-calc/creel/internal/web/wasm"
)

func main() { wasm.Serve(fishq.Questions()) }
