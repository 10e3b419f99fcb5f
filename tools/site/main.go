// Site builds the static site: Creel's pages, with their handler as wasm.
//
//	go run ./tools/site DIR
//
// Put DIR on any file host, under any path. The command prints the size of a
// first visit's download, and fails if that is over the limit.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/creel-calc/creel/internal/question/catalog"
	"github.com/creel-calc/creel/internal/web"
)

const (
	firstLoadLimit = 3_500_000 // bytes, gzipped

	wasmMain = "github.com/creel-calc/creel/internal/web/wasm"
	// The page's script asks for the modules by these names.
	coreModule     = "assets/creel.wasmz"
	workbookModule = "assets/creel-workbook.wasmz"
)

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
	firstLoad := 0
	for _, content := range files {
		firstLoad += len(gzipped(content))
	}
	if files[coreModule], err = compile("noworkbook"); err != nil {
		return err
	}
	if files[workbookModule], err = compile(""); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, "assets"), 0o777); err != nil {
		return err
	}
	for path, content := range files {
		if err := os.WriteFile(filepath.Join(dir, path), content, 0o666); err != nil {
			return err
		}
	}
	firstLoad += len(files[coreModule])
	fmt.Printf("Built %s. First load: %s gzipped, of %s allowed. Workbook support, on demand: %s.\n",
		dir, megabytes(firstLoad), megabytes(firstLoadLimit), megabytes(len(files[workbookModule])))
	if firstLoad > firstLoadLimit {
		return errors.New("the first load is over its limit: look for a new import under " + wasmMain)
	}
	return nil
}

// goRuntime returns the script that runs wasm from this version of Go.
func goRuntime() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}

// compile returns the handler as gzipped wasm.
func compile(tags string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "creel-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "creel.wasm")
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags="+tags, "-o", path, wasmMain)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("build %s: %w", wasmMain, err)
	}
	wasm, err := os.ReadFile(path)
	return gzipped(wasm), err
}

// gzipped drops errors, since the level is valid and a buffer takes any write.
func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(content)
	_ = w.Close()
	return packed.Bytes()
}

func megabytes(size int) string { return fmt.Sprintf("%.2f MB", float64(size)/1e6) }
