// Package compat holds the record of what the last release promised, and the
// tests that hold the code to it: the exported Go API (go.export), the commands
// and their flags (commands.txt), and the routes with their JSON (http.txt).
//
// Whatever is new stays free to change until it is released. At a release,
// promise it with
//
//	go test ./compat -update
//
// which writes nothing while a promise is broken.
package compat
