package web

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// A player without a save is kept as inputs, so that forms can show and change
// them. Their code only keeps a link short, and stands for the long lists.

// A playerAnswer is one that can give its player as inputs.
type playerAnswer interface{ Inputs() map[string][]string }

// hasListedPlayer reports whether the page takes a player who is kept as inputs.
func (p *page) hasListedPlayer() bool {
	return p.game != nil && !p.game.hasSave && p.param(playerParam) != nil
}

// unpackCode turns a link's code into the inputs that the link does not give itself.
func (v *visit) unpackCode(ctx context.Context) {
	if !v.hasListedPlayer() || !v.values.Has(playerParam) {
		return
	}
	answer, ok := v.askPlayer(ctx, only(v.values, []string{playerParam})).(playerAnswer)
	if !ok {
		return
	}
	inputs := url.Values(answer.Inputs())
	if v.values.Has("rod") {
		inputs.Del("enchant") // It stays on the code's own rod.
	}
	maps.Copy(inputs, v.values)
	inputs.Del(playerParam)
	v.values = inputs
}

// shareRoute is the page's route, with the player's lists packed into their code.
func (v *visit) shareRoute(ctx context.Context) string {
	const short = 60
	var lists []string
	for _, param := range v.playerParams() {
		if param.Repeated {
			lists = append(lists, param.Name)
		}
	}
	if listed := only(v.values, lists); v.hasListedPlayer() && len(listed.Encode()) > short && !v.values.Has(playerParam) {
		if read := v.standingFor(ctx, listed); read != nil {
			values := with(v.values, url.Values{playerParam: {read.Code}})
			maps.DeleteFunc(values, func(name string, _ []string) bool { return listed.Has(name) })
			return completeRoute(v.Path, values)
		}
	}
	return v.route()
}

// fromLog offers to keep the species that a log has ticked, so that pages which take no log count them too.
func (v *visit) fromLog() []layer {
	const caught = "caught"
	answer, ok := v.answer.(playerAnswer)
	if !ok || len(v.files[logParam]) == 0 || v.player.isLink() {
		return nil
	}
	ticked := answer.Inputs()[caught]
	if !slices.ContainsFunc(ticked, func(id string) bool { return !slices.Contains(v.values[caught], id) }) {
		return nil
	}
	changes := url.Values{caught: {strings.Join(ticked, ",")}}
	return []layer{{"With your log:", v.game.describe(changes), []choice{{"Tick them for every page", with(v.player.mine, changes), v.player.over}}}}
}
