// Package api is Creel's JSON API: one POST route a question, and an OpenAPI
// document made from the same descriptions.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/creel-calc/creel/internal/heavy"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

// Prefix comes before a question's path in its route.
const Prefix = "/api/v1/"

// Handler serves the questions under [Prefix], and their description at /openapi.json.
func Handler(questions []question.Question, version string) http.Handler {
	mux := http.NewServeMux()
	for _, q := range questions {
		mux.HandleFunc("POST "+Prefix+q.Path, func(w http.ResponseWriter, r *http.Request) { answer(w, r, q) })
		mux.HandleFunc(Prefix+q.Path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Allow", http.MethodPost)
			WriteProblem(w, http.StatusMethodNotAllowed, "POST a JSON object to this route; {} asks with every default")
		})
	}
	document := sync.OnceValues(func() ([]byte, error) { return json.Marshal(OpenAPI(questions, version)) })
	mux.HandleFunc("GET /openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		body, err := document()
		if err != nil {
			WriteProblem(w, http.StatusInternalServerError, err.Error())
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(body) // the client has gone
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		WriteProblem(w, http.StatusNotFound, "no such question: /openapi.json lists the routes")
	})
	return mux
}

func answer(w http.ResponseWriter, r *http.Request, q question.Question) {
	request, format, err := readRequest(r.Body)
	if err != nil {
		refuse(w, http.StatusBadRequest, err, err.Error())
		return
	}
	resolveAliases(q, request)
	found, err := q.Ask(r.Context(), request)
	var body bytes.Buffer
	if err == nil {
		err = format.Write(&body, found)
	}
	if err != nil {
		refuse(w, http.StatusUnprocessableEntity, err, spell(message.Of(err)))
		return
	}
	w.Header().Set("Content-Type", format.MediaType)
	_, _ = body.WriteTo(w) // the client has gone
}

// refuse explains err, with the status and detail given unless err has its own.
func refuse(w http.ResponseWriter, status int, err error, detail string) {
	var fields []*huma.ErrorDetail
	if input, ok := errors.AsType[*question.InputError](err); ok {
		fields = append(fields, &huma.ErrorDetail{Location: "body." + fieldName(input.Param), Message: detail})
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		status, detail = http.StatusRequestEntityTooLarge, TooLarge(tooLarge.Limit)
	}
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		status, detail = http.StatusServiceUnavailable, "the server stopped this work: ask for less, or use the command line, which has no time limit"
	}
	if errors.Is(err, heavy.ErrBusy) {
		w.Header().Set("Retry-After", "1")
		status, detail, fields = http.StatusServiceUnavailable, heavy.ErrBusy.Error(), nil
	}
	WriteProblem(w, status, detail, fields...)
}

// TooLarge explains a refusal of a body over limit bytes.
func TooLarge(limit int64) string {
	return fmt.Sprintf("the request is over %d MB: use the command line for files this large", limit>>20)
}

// WriteProblem writes an error as RFC 9457 problem details.
func WriteProblem(w http.ResponseWriter, status int, detail string, fields ...*huma.ErrorDetail) {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(status)
	problem := huma.ErrorModel{Title: http.StatusText(status), Status: status, Detail: detail, Errors: fields}
	_ = json.NewEncoder(w).Encode(problem) // the client has gone
}
