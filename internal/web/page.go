package web

import (
	"context"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// deferHeader asks for a page with its answer left out. The script sends it so
// that a page appears at once, and then asks for the answer with its files.
const deferHeader = "Creel-Defer"

// A page is a question and its place in the site.
type page struct {
	question.Question
	params []*question.Param
	site   *site
	game   *game // nil for a question about both
}

func (p *page) param(name string) *question.Param {
	if i := slices.IndexFunc(p.params, func(param *question.Param) bool { return param.Name == name }); i >= 0 {
		return p.params[i]
	}
	return nil
}

// A visit is a page with its inputs and, once asked, its answer or its error.
type visit struct {
	*page
	values  url.Values
	files   map[string][]question.File
	outputs map[string]io.Writer

	answer question.Answer
	report *report.Report
	err    error
}

// visit reads the inputs of a request, and answers them.
func (p *page) visit(r *http.Request, outputs map[string]io.Writer) *visit {
	v := &visit{page: p, values: p.inputs(r), outputs: outputs}
	if v.files, v.err = p.uploads(r); v.err == nil {
		v.ask(r.Context())
	}
	return v
}

func (v *visit) ask(ctx context.Context) {
	request := question.Request{Text: maps.Clone(v.values), Files: map[string][]question.File{}, Outputs: v.outputs, Served: true}
	for _, param := range v.params {
		switch own := v.files[param.Name]; {
		case len(own) > 0:
			request.Files[param.Name] = own
			if v.isSave(param) {
				delete(request.Text, playerParam) // The file says all that its code does, and more.
			}
		case v.isSave(param) && v.values.Has(playerParam):
		case len(param.SampleFiles) > 0:
			request.Files[param.Name] = param.SampleFiles
		}
	}
	if v.answer, v.err = v.Ask(ctx, request); v.err == nil {
		v.report = question.Describe(v.answer)
	}
}

// faulty returns the name of the field beside which the error belongs, if any.
func (v *visit) faulty() string {
	input, ok := errors.AsType[*question.InputError](v.err)
	if !ok {
		return ""
	}
	if param := v.param(input.Param); param != nil && v.isSave(param) {
		return playerParam
	}
	return input.Param
}

// problem returns the error that belongs beside a field, or "".
func (v *visit) problem(field string) string {
	if v.faulty() != field {
		return ""
	}
	return v.errorText()
}

func (v *visit) errorText() string { return sentence(v.say(message.Of(v.err))) }

// rolls reports whether the point of the page is a run of dice, which is worth repeating.
func (p *page) rolls() bool {
	return p.param("seed") != nil && (p.param("casts") != nil || p.param("rolls") != nil)
}

func (v *visit) route() string { return completeRoute(v.Path, v.values) }

func (s *site) servePage(w http.ResponseWriter, r *http.Request, p *page) {
	v := &visit{page: p, values: p.inputs(r)}
	if r.Header.Get(deferHeader) == "" {
		v.ask(r.Context())
	}
	render(w, r, s.questionPage(v, p.ignored(r.URL.Query())))
}

// serveAnswer replies 200 to a mistyped input too: the message is the answer.
func (s *site) serveAnswer(w http.ResponseWriter, r *http.Request, p *page) {
	v := p.visit(r, nil)
	if needsWorkbook(v.err) {
		refuse(w, v.err)
		return
	}
	render(w, r, s.answerParts(v))
}
