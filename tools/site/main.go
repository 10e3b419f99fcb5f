// Site builds the static site: Creel's pages, with their handler as wasm.
//
//	go run ./tools/site DIR
//
// Put DIR on any file host, under any path. The command prints the size of a
// first visit's download, and fails if that is over the limit.
package main

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/web"
)

const (
	firstLoadLimit = 3_800_000 // bytes, gzipped

	root     = "github.com/creel-calc/creel"
	wasmRoot = root + "/internal/web/wasm"
	// fullBuild is the module that reads workbooks, zips and override files. A first visit loads one of the others.
	fullBuild = "all"
)

// modules names the folders under wasmRoot. The pages' script asks for them by these names.
func modules() []string { return []string{"webfishing", "fish", "general", fullBuild} }

func main() {
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: go run ./tools/site DIR")
		os.Exit(2)
	}
	if err := build(context.Background(), os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func build(ctx context.Context, dir string) error {
	files, err := web.StaticFiles(ctx, catalog.Questions())
	if err != nil {
		return err
	}
	if files["assets/wasm_exec.js"], err = goRuntime(); err != nil {
		return err
	}
	compiled, err := compileAll()
	if err != nil {
		return err
	}
	for i, name := range modules() {
		files[modulePath(name)] = compiled[i]
	}
	if err := addServiceWorker(files); err != nil {
		return err
	}
	if err := checkSize(files); err != nil {
		return err
	}
	return write(dir, files)
}

func modulePath(name string) string { return "assets/" + name + ".wasmz" }

// checkSize prints what each first answer downloads, in the language whose catalog is largest.
func checkSize(files map[string][]byte) error {
	pages, catalog := 0, 0
	for path, content := range files {
		if !isOnDemand(path) {
			pages += len(gzipped(content, gzip.DefaultCompression))
		} else if isCatalog(path) {
			catalog = max(catalog, len(gzipped(content, gzip.DefaultCompression)))
		}
	}
	fmt.Printf("%-10s %s\n%-10s %s\n", "pages", megabytes(pages), "a language", megabytes(catalog))
	firstLoad := 0
	for _, name := range modules() {
		size := len(files[modulePath(name)])
		if fmt.Printf("%-10s %s\n", name, megabytes(size)); name != fullBuild {
			firstLoad = max(firstLoad, pages+catalog+size)
		}
	}
	fmt.Printf("First load: at most %s gzipped, of %s allowed.\n", megabytes(firstLoad), megabytes(firstLoadLimit))
	if firstLoad > firstLoadLimit {
		return errors.New("the first load is over its limit: look for a new import under " + wasmRoot)
	}
	return nil
}

func write(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(filepath.Join(dir, "assets"), 0o777); err != nil {
		return err
	}
	for path, content := range files {
		if err := os.WriteFile(filepath.Join(dir, path), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func megabytes(size int) string { return fmt.Sprintf("%.2f MB", float64(size)/1e6) }
