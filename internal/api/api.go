// Package api is Creel's JSON API: one POST route a question, and an OpenAPI
// document made from the same descriptions.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/creel-calc/creel/internal/heavy"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
)

// Prefix comes before a question's path in its route.
const Prefix = "/api/v1/"

// Handler serves the questions under [Prefix], and their description at /openapi.json.
func Handler(questions []question.Question, version string) http.Handler {
	mux := http.NewServeMux()
	for _, q := range questions {
		mux.HandleFunc("POST "+Prefix+q.Path, func(w http.ResponseWriter, r *http.Request) { answer(w, r, q, version) })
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

func answer(w http.ResponseWriter, r *http.Request, q question.Question, version string) {
	request, err := readRequest(r.Body)
	var out output
	if err == nil {
		out, err = takeOutput(&request)
	}
	if err != nil {
		refuse(w, http.StatusBadRequest, err, out.language)
		return
	}
	resolveAliases(q, request)
	request.Version = version
	found, err := q.Ask(message.WithCatalog(r.Context(), out.language), request)
	if err == nil && out.table != nil {
		found, err = question.Table(found, *out.table)
	}
	var body bytes.Buffer
	if err == nil {
		err = out.format.Write(&body, found)
	}
	if err != nil {
		refuse(w, http.StatusUnprocessableEntity, err, out.language)
		return
	}
	w.Header().Set("Content-Type", out.format.MediaType)
	_, _ = body.WriteTo(w) // the client has gone
}

// A Problem is RFC 9457 problem details.
type Problem struct {
	huma.ErrorModel
	Candidates []names.Candidate `json:"candidates,omitempty" doc:"What an ambiguous name may mean."`
}

// refuse explains err, with the status given unless err has its own.
func refuse(w http.ResponseWriter, status int, err error, language message.Catalog) {
	var p Problem
	p.Status, p.Detail = status, spell(message.Of(err), language)
	if input, ok := errors.AsType[*question.InputError](err); ok {
		p.Errors = []*huma.ErrorDetail{{Location: "body." + fieldName(input.Param), Message: p.Detail}}
	}
	if ambiguous, ok := errors.AsType[*names.AmbiguousError](err); ok {
		p.Candidates = ambiguous.Candidates
	}
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		p.Status, p.Detail = http.StatusRequestEntityTooLarge, TooLarge(tooLarge.Limit).In(language)
	}
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		p.Status, p.Detail = http.StatusServiceUnavailable, message.Of(heavy.ErrStopped).In(language)
	}
	if errors.Is(err, heavy.ErrBusy) {
		w.Header().Set("Retry-After", "1")
		p.Status, p.Detail, p.Errors = http.StatusServiceUnavailable, message.Of(heavy.ErrBusy).In(language), nil
	}
	p.write(w)
}

// TooLarge explains a refusal of a body over limit bytes.
func TooLarge(limit int64) message.Message {
	return message.New("the request is over %d MB: use the command line for files this large", limit>>20)
}

// WriteProblem refuses a request.
func WriteProblem(w http.ResponseWriter, status int, detail string) {
	Problem{ErrorModel: huma.ErrorModel{Status: status, Detail: detail}}.write(w)
}

func (p Problem) write(w http.ResponseWriter) {
	p.Title = http.StatusText(p.Status)
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // the client has gone
}
