//go:build js && wasm

// Package wasm runs the pages' handler in the static site's worker.
//
// The site has a module for each game and one for the questions about both,
// so that a visitor downloads only what their page needs. Each is a folder
// here. The module "all" adds workbook support, and is loaded on demand.
package wasm

import (
	"bytes"
	"net/http"
	"syscall/js"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/web"
)

// Serve defines the worker's function creelServe(request, reply), and never returns.
func Serve(questions []question.Question) {
	handler := web.StaticHandler(questions)
	js.Global().Set("creelServe", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A callback must not block, and a question may wait for its goroutines.
		go func() { args[1].Invoke(serve(handler, args[0])) }()
		return nil
	}))
	select {}
}

// serve answers {method, route, headers, body} with {status, type, body}.
func serve(handler http.Handler, message js.Value) map[string]any {
	body := make([]byte, message.Get("body").Length())
	js.CopyBytesToGo(body, message.Get("body"))
	w := &recorder{header: http.Header{}, status: http.StatusOK}
	if r, err := http.NewRequest(message.Get("method").String(), "/"+message.Get("route").String(), bytes.NewReader(body)); err != nil {
		http.Error(w, "this address cannot be read: check that the link is whole", http.StatusBadRequest)
	} else {
		headers := message.Get("headers")
		for i := range headers.Length() {
			r.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
		}
		handler.ServeHTTP(w, r)
	}
	reply := js.Global().Get("Uint8Array").New(w.Len())
	js.CopyBytesToJS(reply, w.Bytes())
	return map[string]any{"status": w.status, "type": w.header.Get("Content-Type"), "body": reply}
}

// A recorder keeps a response. The one in httptest would add the testing package to the download.
type recorder struct {
	bytes.Buffer
	header http.Header
	status int
}

func (r *recorder) Header() http.Header    { return r.header }
func (r *recorder) WriteHeader(status int) { r.status = status }
