// Package compat holds the record of what Creel has promised to keep, and the
// test that holds the code to it: the exported Go API (go.txt), the commands
// and their flags (commands.txt), and the routes with their JSON (http.txt).
//
// A recorded line that stops being true fails the test. After adding
// something, promise it with
//
//	go test ./compat -update
//
// which only ever adds lines.
package compat
