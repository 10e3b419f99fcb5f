package web

import (
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

// Keys in a download's address. No input's name starts with an underscore.
const (
	formatKey = "_format"
	tableKey  = "_table" // the index of the one section to write
	outputKey = "_output"
)

func (p *page) serveDownload(w http.ResponseWriter, r *http.Request) {
	query, formats := r.URL.Query(), question.Formats()
	i := slices.IndexFunc(formats, func(f question.Format) bool { return f.ID == query.Get(formatKey) })
	if i < 0 {
		refuse(w, r, message.Errorf("unknown format %.40q", query.Get(formatKey)))
		return
	}
	send(w, r, formats[i].MediaType, func(body io.Writer) error {
		v := p.visit(r, nil)
		if v.err != nil {
			return v.err
		}
		if !query.Has(tableKey) {
			return formats[i].WriteFile(body, v.answer)
		}
		n, err := strconv.Atoi(query.Get(tableKey))
		if err != nil || n < 0 || n >= len(v.report.Sections) || len(v.report.Sections[n].Rows) == 0 {
			return message.Errorf("this answer has no table %.40q", query.Get(tableKey))
		}
		return formats[i].WriteFile(body, question.TableOf(v.answer, v.report.Sections[n]))
	})
}

// serveOutput replies with a file that the question writes beside its answer.
func (p *page) serveOutput(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get(outputKey)
	send(w, r, "application/octet-stream", func(body io.Writer) error {
		if param := p.param(name); param == nil || param.Kind != question.OutputKind {
			return message.Errorf("this page writes no file as %.60q", name)
		}
		return p.visit(r, map[string]io.Writer{name: body}).err
	})
}

// A download is a button that fetches a file.
type download struct{ label, route, file string }

func (v *visit) fileName(extension string) string {
	return "creel-" + strings.ReplaceAll(v.Path, "/", "-") + extension
}

// downloads offers every format. The selector picks a table, or is empty for the whole answer.
func (v *visit) downloads(selector string) []download {
	var all []download
	for _, f := range question.Formats() {
		all = append(all, download{v.language().Say(f.Name), "download/" + v.route() + "&" + formatKey + "=" + f.ID + selector, v.fileName(f.Extension)})
	}
	return all
}

func (v *visit) tableDownloads(section int) []download {
	return v.downloads("&" + tableKey + "=" + strconv.Itoa(section))
}

func (v *visit) outputDownloads() []download {
	var all []download
	for _, p := range v.params {
		if p.Kind == question.OutputKind {
			extension := p.Files.Extensions[0]
			all = append(all, download{v.language().Say("%s (%s)", p.Label, extension), "output/" + v.route() + "&" + outputKey + "=" + p.Name, v.fileName("-" + p.Name + extension)})
		}
	}
	return all
}
