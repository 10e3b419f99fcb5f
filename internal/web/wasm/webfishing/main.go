//go:build js && wasm

// Webfishing is the static site's module for WEBFISHING's pages.
package main

import (
	"github.com/creel-calc/creel/internal/question/wfq"
	"github.com/creel-calc/creel/internal/web/wasm"
)

func main() { wasm.Serve(wfq.Questions()) }
