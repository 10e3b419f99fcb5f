package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"
)

// compileAll returns each module as gzipped wasm, in the order of modules.
func compileAll() ([][]byte, error) {
	dir, err := os.MkdirTemp("", "creel-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	compiled := make([][]byte, len(modules()))
	var packing errgroup.Group
	// The builds take turns, so that each finds the shared packages in the cache.
	for i, name := range modules() {
		wasm, err := compile(name, filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		packing.Go(func() error {
			level := gzip.BestCompression
			if name == fullBuild {
				level = gzip.DefaultCompression // 1% larger in a third of the time, and under no limit
			}
			compiled[i] = gzipped(wasm, level)
			return nil
		})
	}
	return compiled, packing.Wait()
}

func compile(name, output string) ([]byte, error) {
	tags := "nethttpomithttp2"
	if name != fullBuild {
		tags += ",noworkbook"
	}
	if name != fullBuild && name != "general" {
		tags += ",nooverrides"
	}
	// Inlining adds an eighth to the download, so only the maths keeps it.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags=" + tags, "-o", output, "-gcflags=all=-l"}
	for _, hot := range []string{"math", "math/bits", "math/rand/v2", root + "/prob", root + "/sim", root + "/internal/builds", root + "/internal/fishplan", root + "/internal/buying", root + "/internal/coupon", root + "/webfishing", root + "/webfishing/plan/...", root + "/fish/..."} {
		args = append(args, "-gcflags="+hot+"=")
	}
	cmd := exec.Command("go", append(args, wasmRoot+"/"+name)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("build the module %s: %w", name, err)
	}
	wasm, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return joinData(wasm)
}

// goRuntime returns the script that runs wasm from this version of Go.
func goRuntime() ([]byte, error) {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js"))
}

// gzipped drops errors, since the level is valid and a buffer takes any write.
func gzipped(content []byte, level int) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level)
	_, _ = w.Write(content)
	_ = w.Close()
	return packed.Bytes()
}
