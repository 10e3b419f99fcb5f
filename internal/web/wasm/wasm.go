//go:build js && wasm

// Package wasm runs the pages' handler in the static site's worker.
//
// The site has a module for each game and one for the questions about both,
// so that a visitor downloads only what their page needs. Each is a folder
// here. The module "all" adds workbooks, zips and override files, and is loaded on demand.
package wasm

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"runtime"
	"runtime/debug"
	"syscall/js"

	"github.com/creel-calc/creel/internal/language"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/web"
)

// Serve defines the worker's function creelServe(request, reply), and never returns.
func Serve(questions []question.Question) {
	// Wasm collects on the one thread that answers, so it does so seldom while the heap is small.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(1 << 30)
	reserveHeap()
	handler := web.StaticHandler(questions)
	js.Global().Set("creelServe", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A callback must not block, and a question may wait for its goroutines.
		go func() { args[1].Invoke(serve(handler, args[0])) }()
		return nil
	}))
	select {}
}

// reserveHeap grows the module's memory in one step. Go would take hundreds, and each
// sets off the browser's own collector. Pages cost nothing until they are used.
func reserveHeap() {
	const megabytes = 96
	runtime.KeepAlive(make([]byte, megabytes<<20))
	runtime.GC()
}

// serve answers {method, route, headers, files, catalog} with {status, type, body}.
func serve(handler http.Handler, message js.Value) map[string]any {
	if catalog := message.Get("catalog"); catalog.Truthy() && !language.Offers(catalog.Get("tag").String()) {
		language.Add(catalog.Get("tag").String(), []byte(catalog.Get("text").String()))
	}
	body, bodyType := encode(message.Get("files"))
	w := &recorder{header: http.Header{}, status: http.StatusOK}
	if r, err := http.NewRequest(message.Get("method").String(), "/"+message.Get("route").String(), body); err != nil {
		http.Error(w, "this address cannot be read: check that the link is whole", http.StatusBadRequest)
	} else {
		headers := message.Get("headers")
		for i := range headers.Length() {
			r.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
		}
		r.Header.Set("Content-Type", bodyType)
		handler.ServeHTTP(w, r)
	}
	reply := js.Global().Get("Uint8Array").New(w.Len())
	js.CopyBytesToJS(reply, w.Bytes())
	return map[string]any{"status": w.status, "type": w.header.Get("Content-Type"), "body": reply}
}

// encode writes a list of {slot, name, bytes} as a browser would for a server.
// WebKit cannot do that for a script. It drops errors, since a buffer takes any write.
func encode(files js.Value) (body *bytes.Buffer, mediaType string) {
	body = &bytes.Buffer{}
	form := multipart.NewWriter(body)
	for i := range files.Length() {
		file := files.Index(i)
		data := make([]byte, file.Get("bytes").Get("byteLength").Int())
		js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(file.Get("bytes")))
		part, _ := form.CreateFormFile(file.Get("slot").String(), file.Get("name").String())
		_, _ = part.Write(data)
	}
	_ = form.Close()
	return body, form.FormDataContentType()
}

// A recorder keeps a response. The one in httptest would add the testing package to the download.
type recorder struct {
	bytes.Buffer
	header http.Header
	status int
}

func (r *recorder) Header() http.Header    { return r.header }
func (r *recorder) WriteHeader(status int) { r.status = status }
