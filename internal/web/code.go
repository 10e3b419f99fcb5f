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

// askPlayer asks the question about the player, for a game that has no save.
func (v *visit) askPlayer(ctx context.Context, values url.Values) *visit {
	if v.game == nil || v.game.hasSave || v.param(playerParam) == nil || v.site.pages[v.game.playerPath] == nil {
		return nil
	}
	asked := &visit{page: v.site.pages[v.game.playerPath], values: values, files: v.files}
	if asked.ask(ctx); asked.err != nil {
		return nil // The page's own answer says what is wrong.
	}
	return asked
}

// unpackCode turns a link's code into the inputs that the link does not give itself.
func (v *visit) unpackCode(ctx context.Context) {
	if !v.values.Has(playerParam) {
		return
	}
	asked := v.askPlayer(ctx, only(v.values, []string{playerParam}))
	if asked == nil {
		return
	}
	inputs := url.Values(asked.answer.(playerAnswer).Inputs())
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
	if listed := only(v.values, lists); len(listed.Encode()) > short && !v.values.Has(playerParam) {
		if asked := v.askPlayer(ctx, listed); asked != nil {
			if read, err := standingOf(asked.answer); err == nil {
				values := with(v.values, url.Values{playerParam: {read.Code}})
				maps.DeleteFunc(values, func(name string, _ []string) bool { return listed.Has(name) })
				return completeRoute(v.Path, values)
			}
		}
	}
	return v.route()
}

// fromLog offers to keep the species that a log has ticked, so that pages which take no log count them too.
func (v *visit) fromLog() []layer {
	const caught = "caught"
	answer, ok := v.answer.(playerAnswer)
	if !ok || len(v.files["log"]) == 0 || v.player.isLink() {
		return nil
	}
	ticked := answer.Inputs()[caught]
	if !slices.ContainsFunc(ticked, func(id string) bool { return !slices.Contains(v.values[caught], id) }) {
		return nil
	}
	changes := url.Values{caught: {strings.Join(ticked, ",")}}
	return []layer{{"With your log:", v.game.describe(changes), []choice{{"Tick them for every page", with(v.player.mine, changes), v.player.over}}}}
}
