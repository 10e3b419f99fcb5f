package web

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// A who is what a page says of the player whose figures it shows.
type who struct {
	name     message.Message
	isNobody bool
	facts    []message.Message
	warnings []string
	layers   []layer
	choices  []choice
}

// A layer is something that lies over the player, with the ways to keep or drop it.
type layer struct {
	says    message.Text
	facts   []message.Message
	choices []choice
}

// A choice is a button, and the player that it leads to. A nil mine stays as it is.
type choice struct {
	label      message.Text
	mine, over url.Values
}

// showsPlayer reports whether who plays bears on the page's answer.
func (v *visit) showsPlayer() bool {
	return slices.ContainsFunc(v.playerParams(), func(param *question.Param) bool { return v.role(param) != habit || v.player.isLink() })
}

func (v *visit) who() who {
	pl, g := v.player, v.game
	if pl.isLink() {
		back := []choice{{label: "Back to my player"}}
		if len(pl.mine) == 0 {
			back[0].label = "Leave this player"
		}
		if len(pl.mine) == 0 || v.Path == g.playerPath {
			back = append(back, choice{label: "Make this my player", mine: with(pl.mine, pl.over)})
		}
		return who{
			name: message.New("A player from a link"), facts: g.describe(with(nil, pl.over)),
			layers: []layer{{"Nothing that you change here touches your own player.", nil, back}},
		}
	}
	if g.hasSave {
		return v.whoHasSave()
	}
	w := who{name: message.New("Yourself"), facts: g.describe(pl.mine), layers: append(v.whatIf(), v.fromLog()...)}
	if len(only(pl.mine, slices.Concat(g.progress, g.build))) == 0 {
		w.name, w.isNobody = message.New("No gear entered yet"), true
	} else if v.isAboutPlayer() {
		w.choices = []choice{{label: "Forget my gear", mine: only(pl.mine, g.habits)}}
	}
	return w
}

// isAboutPlayer reports whether the page is the place to forget the player.
func (p *page) isAboutPlayer() bool { return p.plan != nil || p.Path == p.game.playerPath }

func (v *visit) whoHasSave() who {
	pl, g := v.player, v.game
	habits, untouched := only(pl.mine, g.habits), only(pl.mine, append([]string{playerParam}, g.habits...))
	w := who{name: message.New("No save loaded"), isNobody: !v.values.Has(playerParam), facts: g.describe(habits)}
	if v.values.Has(playerParam) {
		w.name, w.warnings = message.Name(pl.saveName), pl.warnings
		if pl.saveName == "" {
			w.name = message.New("Your saved player")
		}
		w.choices = []choice{{label: "Try without it", over: url.Values{playerParam: {""}}}}
		if v.isAboutPlayer() && v.site.live == nil { // A followed save would come straight back.
			w.choices = []choice{{label: "Forget my save", mine: habits}}
		}
		if name := v.site.live.saveName(); name != "" && name != pl.saveName {
			says := message.New("Creel is following %s, which takes this save’s place when the game next saves, or when you reload.", name)
			w.warnings = append([]string{v.say(says)}, w.warnings...)
		}
	}
	typed := maps.Clone(pl.mine)
	maps.DeleteFunc(typed, func(name string, _ []string) bool { return untouched.Has(name) })
	if changes := g.describe(typed); len(changes) > 0 {
		w.layers = []layer{{"Changed by hand:", changes, []choice{{"Undo changes", untouched, pl.over}}}}
	}
	w.layers = append(w.layers, v.whatIf()...)
	return w
}

// whatIf describes what is being tried in this tab, if anything.
func (v *visit) whatIf() []layer {
	pl, g := v.player, v.game
	changes := url.Values{}
	for name := range pl.over {
		if param := g.param(name); param != nil && !sameValues(tidy(param, pl.over[name]), tidy(param, pl.mine[name])) {
			changes[name] = pl.over[name]
		}
	}
	undo, mine := choice{label: "Back to my player"}, g.adopt(pl.mine, changes)
	if changes.Has("rod") && changes.Get("enchant") == "" {
		changes.Del("enchant") // That it stays on the last rod is no change to tell of.
	}
	switch {
	case len(changes) == 0:
		return nil
	case changes.Has(playerParam):
		return []layer{{"Your save is set aside in this tab.", nil, []choice{undo}}}
	case len(only(changes, g.build)) < len(changes):
		return []layer{{"Only in this tab:", g.describe(changes), []choice{{label: "Keep", mine: mine}, undo}}}
	}
	says := message.Text("Trying out:")
	if v.ownsBuild {
		says = "This page goes by your own gear, and leaves out what you are trying:"
	}
	return []layer{{says, g.describe(changes), []choice{{label: "Make it my build", mine: mine}, undo}}}
}

// adopt returns a player with a what-if made their own. The parts that are put down are still owned, a rod with its enchant.
func (g *game) adopt(mine, changes url.Values) url.Values {
	adopted, own := with(mine, changes), g.param("own")
	if own == nil || len(only(changes, g.build)) == 0 {
		return adopted
	}
	owned := tidy(own, adopted["own"])
	for _, name := range []string{"rod", "line", "bobber"} {
		for _, part := range tidy(own, mine[name]) {
			if name == "rod" && changes.Has(name) && mine.Has("enchant") {
				owned = slices.DeleteFunc(owned, func(each string) bool { return each == part || strings.HasPrefix(each, part+":") })
				owned = append(owned, part+":"+strings.Join(tidy(own, mine["enchant"]), ""))
			} else if ticked, _ := (field{texts: owned}).ticked(part); !ticked {
				owned = append(owned, part)
			}
		}
	}
	return with(adopted, url.Values{"own": {strings.Join(owned, ",")}})
}

// describe words a player's inputs, in the order of the game's forms. It leaves out their code.
func (g *game) describe(inputs url.Values) []message.Message {
	const mostNamed = 2
	var facts []message.Message
	for _, param := range g.playerParams {
		if !inputs.Has(param.Name) || param.Name == playerParam {
			continue
		}
		f := field{Param: param, choices: choicesOf(param), texts: tidy(param, inputs[param.Name])}
		fact := message.New("%s: %s", param.Label, message.Prose(f.text()))
		switch amount, err := strconv.ParseFloat(f.text(), 64); {
		case len(f.texts) == 0:
			fact = message.New("%s: the default", param.Label)
		case slices.Contains(g.build, param.Name):
			fact = message.Name(f.text())
		case param.Kind == question.SwitchKind && f.on():
			fact = param.Label.Message()
		case len(f.texts) > mostNamed:
			fact = message.New("%s: %d", param.Label, len(f.texts))
		case param.Name == "money" && err == nil:
			fact = message.New("%s: %s", param.Label, report.Money(amount))
		case param.Unit != "":
			fact = message.New("%s: %s %s", param.Label, f.text(), param.Unit)
		}
		facts = append(facts, fact)
	}
	return facts
}

// only returns the inputs that have these names.
func only(inputs url.Values, names []string) url.Values {
	kept := url.Values{}
	for _, name := range names {
		if inputs.Has(name) {
			kept[name] = inputs[name]
		}
	}
	return kept
}

// with returns a player's inputs after some changes, in which an empty value takes one away.
func with(inputs, changes url.Values) url.Values {
	changed := url.Values{}
	maps.Copy(changed, inputs)
	maps.Copy(changed, changes)
	maps.DeleteFunc(changed, func(name string, _ []string) bool { return name == linkKey || changed.Get(name) == "" })
	return changed
}
