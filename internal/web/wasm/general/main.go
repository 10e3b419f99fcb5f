//go:build js && wasm

// General is the static site's module for the pages about both games.
package main

import (
	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/web/wasm"
)

func main() { wasm.Serve(catalog.General()) }
