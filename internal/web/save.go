package web

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/creel-calc/creel/internal/question"
)

const (
	savePath  = "webfishing/save"
	saveParam = "file" // of the question at savePath
)

// isSave reports whether an input is a save, for which a page offers the player instead.
func (p *page) isSave(param *question.Param) bool {
	return p.param(playerParam) != nil && (param.Name == "save" || p.Path == savePath && param.Name == saveParam)
}

// A standing is how far a player has come. It is read from the JSON of the answer about a save, whose fields are promised.
type standing struct {
	Code    string  `json:"player_code"`
	Rank    int     `json:"rank"`
	Money   float64 `json:"money"`
	Journal struct {
		Filled int `json:"filled"`
		Total  int `json:"total"`
	} `json:"journal"`
}

// standing returns that of the page's saved player, with the page's mods. It is nil without one.
func (v *visit) standing(ctx context.Context) *standing {
	if !v.game.hasSave || !v.values.Has(playerParam) {
		return nil
	}
	return v.standingFor(ctx, only(v.values, []string{playerParam}))
}

// standingFor returns that of the player whom these inputs describe, or nil.
func (v *visit) standingFor(ctx context.Context, values url.Values) *standing {
	if answer := v.askPlayer(ctx, values); answer != nil {
		if s, err := question.Fields[standing](answer); err == nil {
			return &s
		}
	}
	return nil
}

// askPlayer asks the game's question about a player, with the page's files.
// It returns nil on an error, which the page's own answer has too.
func (v *visit) askPlayer(ctx context.Context, values url.Values) question.Answer {
	asked := &visit{page: v.site.pages[v.game.playerPath], values: values, files: v.files}
	if asked.page == nil {
		return nil
	}
	if asked.ask(ctx); asked.err != nil {
		return nil
	}
	return asked.answer
}

// A keptSave is all that the browser keeps of a save, or why there is nothing to keep.
type keptSave struct {
	Code     string   `json:"code"`
	Warnings []string `json:"warnings"`
	Error    string   `json:"error,omitempty"`
}

// servePlayer reads the save in a request, or else the example, with the mods and overrides beside it.
func (s *site) servePlayer(w http.ResponseWriter, r *http.Request) {
	v := s.pages[savePath].visit(r, nil)
	if needsFullBuild(v.err) {
		refuse(w, r, v.err)
		return
	}
	var read standing
	if v.err == nil {
		read, v.err = question.Fields[standing](v.answer)
	}
	kept := keptSave{Code: read.Code}
	if v.err != nil {
		kept.Error = v.errorText()
	} else if warned, ok := v.answer.(interface{ Warnings() []string }); ok {
		// They come back in a header of every request, so they must stay short.
		const mostWarnings, mostBytes = 8, 500
		for _, warning := range warned.Warnings()[:min(len(warned.Warnings()), mostWarnings)] {
			if len(warning) > mostBytes {
				warning = strings.ToValidUTF8(warning[:mostBytes], "") + "…"
			}
			kept.Warnings = append(kept.Warnings, warning)
		}
	}
	send(w, r, "application/json", func(body io.Writer) error { return json.NewEncoder(body).Encode(kept) })
}
