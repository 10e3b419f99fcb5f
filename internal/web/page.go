package web

import (
	"context"
	"errors"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/creel-calc/creel/internal/heavy"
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
	params    []*question.Param
	site      *site
	game      *game // nil for a question about both
	plan      *page // whose question a dashboard asks; nil for any other page
	ownsBuild bool  // whether its answer counts the build among the gear owned
	// featured names the player's inputs that its form starts with. A checklist has the first spread out.
	featured    []string
	isChecklist bool
}

func (p *page) param(name string) *question.Param { return named(p.params, name) }

func named(params []*question.Param, name string) *question.Param {
	if i := slices.IndexFunc(params, func(param *question.Param) bool { return param.Name == name }); i >= 0 {
		return params[i]
	}
	return nil
}

// A visit is a page with its inputs and, once asked, its answer or its error.
type visit struct {
	*page
	player  player
	values  url.Values
	files   map[string][]question.File
	outputs map[string]io.Writer
	quick   bool // only what to do now is wanted

	answer question.Answer
	report *report.Report
	err    error
	// logFault says why the answer was made without the log.
	logFault message.Message
}

// open reads the inputs of a request, but for its files.
func (p *page) open(r *http.Request) *visit {
	v, query := &visit{page: p, player: playerOf(r)}, r.URL.Query()
	v.values, v.quick = p.inputs(query, v.player), query.Has(quickKey)
	v.unpackCode(r.Context())
	return v
}

// visit reads the inputs of a request, and answers them.
func (p *page) visit(r *http.Request, outputs map[string]io.Writer) *visit {
	v := p.open(r)
	v.outputs = outputs
	if v.files, v.err = p.uploads(r); v.err == nil {
		v.ask(r.Context())
	}
	return v
}

func (v *visit) ask(ctx context.Context) {
	// A seed is drawn here, so that the answer's link and downloads repeat the run that it shows.
	if seed := v.param(seedParam); seed != nil && seed.Default == "" && !v.values.Has(seedParam) {
		v.values.Set(seedParam, strconv.Itoa(rand.IntN(1e9)))
	}
	request := question.Request{Text: maps.Clone(v.values), Files: map[string][]question.File{}, Outputs: v.outputs, Served: true}
	if v.quick {
		request.Text[nowParam] = []string{"true"}
	}
	if v.files, v.err = v.site.live.withHistory(v.page, v.files); v.err != nil {
		return
	}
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
	} else if ctx.Err() != nil {
		v.err = heavy.ErrStopped
	}
	v.askWithoutBadLog(ctx)
}

// faulty returns the name of the field beside which the error belongs, if any.
func (v *visit) faulty() string {
	if input, ok := errors.AsType[*question.InputError](v.err); ok {
		return input.Param
	}
	return ""
}

// lacksInput reports whether all that is wrong is that an input is still to be given.
func (v *visit) lacksInput() bool {
	param := v.param(v.faulty())
	return param != nil && isTyped(param) && !v.values.Has(param.Name)
}

// problem returns the error that belongs beside a field, or "".
func (v *visit) problem(field string) string {
	if v.faulty() != field {
		return ""
	}
	return v.errorText()
}

func (v *visit) errorText() string { return v.sentence(message.Of(v.err)) }

// headline is what a link's preview says: the answer, or until there is one, what the page is for.
func (v *visit) headline() string {
	if v.report == nil {
		return v.sentence(v.Summary.Message())
	}
	return v.say(v.report.Lead)
}

const seedParam = "seed"

// rolls reports whether the point of the page is a run of dice, which is worth repeating.
func (p *page) rolls() bool {
	return p.param(seedParam) != nil && (p.param("casts") != nil || p.param("rolls") != nil)
}

func (v *visit) route() string { return completeRoute(v.Path, v.values) }

func (s *site) servePage(w http.ResponseWriter, r *http.Request, p *page) {
	v, query := p.open(r), r.URL.Query()
	v.player.over = p.layOver(v.player, v.values, query)
	// A dashboard always comes at once, since its plan takes seconds.
	if r.Header.Get(deferHeader) == "" && p.plan == nil {
		v.ask(r.Context())
	}
	render(w, r, s.questionPage(v, p.ignored(query)))
}

// serveAnswer replies 200 to a mistyped input too: the message is the answer.
func (s *site) serveAnswer(w http.ResponseWriter, r *http.Request, p *page) {
	v := p.visit(r, nil)
	if needsFullBuild(v.err) {
		refuse(w, r, v.err)
		return
	}
	render(w, r.WithContext(p.speaking(r.Context())), s.answerParts(v))
}
