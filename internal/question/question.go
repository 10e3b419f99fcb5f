// Package question is the one description of each thing that Creel can answer.
// The command line, the pages and the API all build themselves from it.
//
// A question declares its inputs on a [Form], much as a program declares flags,
// and returns the function that answers from them:
//
//	func scrap() question.Question {
//		return question.New(question.About{Path: "fish/scrap", ...},
//			func(f *question.Form) question.Func[*scrapAnswer] {
//				rolls := f.Int("rolls", "how many times to roll").Range(1, 1e6).Default(100)
//				return func(ctx context.Context) (*scrapAnswer, error) {
//					f.Note("The odds come from a sample of rolls.")
//					return &scrapAnswer{Rolls: rolls.Get()}, nil
//				}
//			})
//	}
//
// The declaration runs afresh for every request, and once with no values to
// describe the inputs, so it must be cheap: the work belongs in the function.
// Inputs that several questions share are a struct of fields with a function
// that declares them.
package question

import (
	"context"
	"reflect"
	"slices"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

// About is what a person reads before asking.
type About struct {
	Path    string       // "webfishing/odds" is `creel webfishing odds` and /api/v1/webfishing/odds
	Title   message.Text // a page's heading: "What bites"
	Summary message.Text // one line, with no full stop
	Help    message.Text // a short paragraph
	// Examples are whole command lines. Tests run them from the repository's root.
	Examples []string
}

// A Question can describe its inputs and answer a request.
type Question struct {
	About
	// AnswerType is the Go type of the answer, for the API's schema.
	AnswerType reflect.Type
	Games      []Game

	declare func(*Form) Func[Answer]
}

// A Func works out an answer from the fields that its question declared.
type Func[A Answer] func(context.Context) (A, error)

// New returns a question whose inputs and answer are given by declare.
func New[A Answer](about About, declare func(*Form) Func[A]) Question {
	return Question{About: about, AnswerType: reflect.TypeFor[A](), declare: func(f *Form) Func[Answer] {
		answer := declare(f)
		return func(ctx context.Context) (Answer, error) { return answer(ctx) }
	}}
}

// Params describes the question's inputs, in the order declared.
func (q Question) Params() []*Param {
	var f Form
	q.declare(&f)
	return f.params
}

// Language returns the catalog for the question's own words: that of the
// context's reader, unless its game is played only in English.
func (q Question) Language(ctx context.Context) message.Catalog {
	if len(q.Games) == 1 && q.Games[0].EnglishOnly {
		return nil
	}
	return message.CatalogOf(ctx)
}

// Ask checks the request's values and answers it. An error that one input
// caused is an [*InputError].
func (q Question) Ask(ctx context.Context, request Request) (Answer, error) {
	f := Form{request: request, noted: Noted{Notes: []string{}, linkPaths: request.LinkPaths, language: q.Language(ctx)}}
	work := q.declare(&f)
	if err := f.fill(); err != nil {
		return nil, err
	}
	answer, err := work(ctx)
	if err != nil {
		return nil, err
	}
	f.noted.source = q.source(&f)
	for _, files := range request.Files {
		f.noted.ofSample = f.noted.ofSample || slices.ContainsFunc(files, func(file File) bool { return file.IsSample })
	}
	*answer.noted() = f.noted
	return answer, nil
}

// An Answer is a pointer to a struct that embeds [Noted]. Its exported fields
// are the JSON, and Report says the same for a person.
type Answer interface {
	Report() *report.Report
	hasNotes
}

type hasNotes interface{ noted() *Noted }

// Noted carries what was passed to [Form.Note]. Embed it last in an answer.
type Noted struct {
	Summary string   `json:"summary" doc:"The answer's headline, as plain text."` // set by WriteJSON
	Notes   []string `json:"notes" doc:"The assumptions and warnings that the answer rests on."`

	notes     []report.Note
	source    report.Source
	ofSample  bool
	language  message.Catalog
	linkPaths func(question string) []string
}

func (n *Noted) noted() *Noted { return n }

// Describe returns an answer's report with its notes and its source, in its reader's language.
func Describe(answer Answer) *report.Report {
	r, noted := answer.Report(), answer.noted()
	r.Notes = append(r.Notes, noted.notes...)
	if noted.ofSample {
		r.Lead = message.New("An example: %s", r.Lead)
	}
	for _, section := range r.Sections {
		for i, link := range section.Links {
			if noted.linkPaths != nil {
				section.Links[i].Paths = noted.linkPaths(link.Path)
			}
		}
	}
	noted.language.TranslateAll(r)
	r.Source, r.Language = noted.source, noted.language
	return r
}
