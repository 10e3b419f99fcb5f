package main

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"path"
	"slices"
)

// A release is what the service worker knows of the site's files.
type release struct {
	Hashes   map[string]string `json:"hashes"` // by path, as fetch checks them
	OnDemand []string          `json:"onDemand"`
}

// isOnDemand reports whether only some visits need a file: a module, or a language's catalog.
func isOnDemand(file string) bool { return path.Ext(file) == ".wasmz" || isCatalog(file) }

func isCatalog(file string) bool { return path.Ext(file) == ".json" }

// addServiceWorker moves the worker to the root, since it serves only what lies
// under its own folder. Its list of hashes makes it change with any other file.
func addServiceWorker(files map[string][]byte) error {
	const source = "assets/offline-worker.js"
	script := files[source]
	delete(files, source)
	r := release{Hashes: map[string]string{}}
	for file, content := range files {
		hash := sha256.Sum256(content)
		r.Hashes[file] = "sha256-" + base64.StdEncoding.EncodeToString(hash[:])
		if isOnDemand(file) {
			r.OnDemand = append(r.OnDemand, file)
		}
	}
	slices.Sort(r.OnDemand)
	list, err := json.Marshal(r)
	files["service-worker.js"] = fmt.Appendf(nil, "const release = %s;\n%s", list, script)
	return err
}
