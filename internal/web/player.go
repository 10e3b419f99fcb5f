package web

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"

	"github.com/creel-calc/creel/internal/question"
)

const (
	savePath    = "webfishing/save"
	saveParam   = "file"   // of the question at savePath
	playerParam = "player" // a save's code, which has none of its private fields
	// newGameParam stands in for a save, so a player's own makes its sample needless.
	newGameParam = "new"
)

// isSave reports whether an input is a save, for which a page offers the player instead.
func (p *page) isSave(param *question.Param) bool {
	return p.param(playerParam) != nil && (param.Name == "save" || p.Path == savePath && param.Name == saveParam)
}

// A player is what the pages use of the answer about a save.
type player struct {
	Code    string  `json:"player_code"`
	Rank    int     `json:"rank"`
	Money   float64 `json:"money"`
	Journal struct {
		Filled int `json:"filled"`
		Total  int `json:"total"`
	} `json:"journal"`
	Error string `json:"error,omitempty"`
}

// readPlayer reads the save or the code in a request, or else the example save.
// It goes by the answer's JSON, whose fields are promised.
func (s *site) readPlayer(r *http.Request) player {
	v := s.pages[savePath].visit(r, nil)
	var text bytes.Buffer
	var p player
	if v.err == nil {
		v.err = question.WriteJSON(&text, v.answer)
	}
	if v.err == nil {
		v.err = json.Unmarshal(text.Bytes(), &p)
	}
	if v.err != nil {
		return player{Error: v.errorText()}
	}
	return p
}

func (s *site) servePlayer(w http.ResponseWriter, r *http.Request) {
	send(w, "application/json", func(body io.Writer) error { return json.NewEncoder(body).Encode(s.readPlayer(r)) })
}

func (s *site) saveRules() question.FileRules { return s.pages[savePath].param(saveParam).Files }
