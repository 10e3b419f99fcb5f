package web

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// The headers in which the script says who plays. Each holds a query.
const (
	rememberedHeader = "Creel-Remembered"
	overHeader       = "Creel-Over"
	saveHeader       = "Creel-Save"
)

const (
	playerParam = "player" // a player's code, which has none of a save's private fields
	// linkKey marks inputs that stand in place of the visitor's player, not as changes to it.
	linkKey = "_link"
)

// A role is what an input has to do with the player.
type role int

const (
	noRole   role = iota // it belongs to one question
	progress             // what they own and have done
	build                // their gear in hand, which most pages only try out
	habit                // how they play, which outlasts a save
)

// A player is who plays one game, as inputs that follow them from page to page.
type player struct {
	mine url.Values // the visitor's own
	over url.Values // a what-if, in which an empty value takes one away; or a link's player

	saveName string
	warnings []string // about the save
}

// playerOf reads a request's player. What cannot be read is forgotten.
func playerOf(r *http.Request) player {
	header := func(name string) url.Values {
		values, _ := url.ParseQuery(r.Header.Get(name))
		return values
	}
	save := header(saveHeader)
	return player{
		mine: header(rememberedHeader), over: header(overHeader),
		saveName: save.Get("name"), warnings: strings.FieldsFunc(save.Get("warnings"), func(r rune) bool { return r == '\n' }),
	}
}

func (pl player) isLink() bool { return pl.over.Has(linkKey) }

// role goes by an input's name, which has one meaning throughout a game.
func (p *page) role(param *question.Param) role {
	switch name := param.Name; {
	case p.game == nil, !isTyped(param):
		return noRole
	case slices.Contains(p.game.habits, name):
		return habit
	case slices.Contains(p.game.build, name):
		return build
	case slices.Contains(p.game.progress, name), param.Group.Subject == question.AboutPlayer:
		return progress
	}
	return noRole
}

// playerParams returns the page's inputs that describe the player.
func (p *page) playerParams() []*question.Param {
	return slices.DeleteFunc(slices.Clone(p.params), func(param *question.Param) bool { return p.role(param) == noRole })
}

// isOver reports whether an input's value comes from what lies over the player.
// A page that counts the build as owned is never given one that is only tried.
func (p *page) isOver(pl player, param *question.Param) bool {
	return pl.isLink() || pl.over.Has(param.Name) && (p.role(param) != build || !p.ownsBuild)
}

// valueFor returns the player's value for an input.
func (p *page) valueFor(pl player, param *question.Param) []string {
	if p.isOver(pl, param) {
		return tidy(param, pl.over[param.Name])
	}
	return tidy(param, pl.mine[param.Name])
}

// keeps tells the script where a change to an input goes: "mine", "over", or "" for nowhere.
func (p *page) keeps(pl player, param *question.Param) string {
	switch {
	case p.role(param) == noRole:
		return ""
	case p.isOver(pl, param), p.role(param) == build && !p.ownsBuild:
		return "over"
	}
	return "mine"
}

// measuredHabits has the script keep the habits in a link from the player's history, as if they
// were typed. Those in any other link are only tried.
func (v *visit) measuredHabits(link report.Link) templ.Attributes {
	if v.Path != historyPath || v.player.isLink() {
		return nil
	}
	return templ.Attributes{"data-keeps": only(flagsOf(link), v.game.habits).Encode()}
}

func sameValues(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// layOver returns what lies over the player once an address has brought these
// values. They are a what-if, unless they describe someone else.
func (p *page) layOver(pl player, values, query url.Values) url.Values {
	shown, changes := url.Values{linkKey: {"1"}}, url.Values{}
	for _, param := range p.playerParams() {
		name, value := param.Name, strings.Join(values[param.Name], ",")
		shown.Set(name, value)
		if !sameValues(values[param.Name], p.valueFor(pl, param)) {
			changes.Set(name, value)
		}
	}
	sameSave := values.Has(playerParam) && !changes.Has(playerParam)
	if len(changes) > 0 && !sameSave && (query.Has(completeKey) || query.Has(playerParam)) {
		return shown
	}
	over := maps.Clone(pl.over)
	maps.Copy(over, changes)
	return over
}
