//go:build js && wasm

// All is the static site's module for every page, built with workbook support.
package main

import (
	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/web/wasm"
)

func main() { wasm.Serve(catalog.Questions()) }
