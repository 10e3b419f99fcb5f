//go:build js && wasm

// Webfishing is the static site's module for WEBFISHING's pages.
package main

import (
	wfquestions "github.com/creel-calc/creel/internal/question/webfishing"
	"github.com/creel-calc/creel/internal/web/wasm"
)

func main() { wasm.Serve(wfquestions.Questions()) }
