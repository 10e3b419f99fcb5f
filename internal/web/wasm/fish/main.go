//go:build js && wasm

// Fish is the static site's module for the pages of Fish!.
package main

import (
	fishquestions "github.com/creel-calc/creel/internal/question/fish"
	"github.com/creel-calc/creel/internal/web/wasm"
)

func main() { wasm.Serve(fishquestions.Questions()) }
