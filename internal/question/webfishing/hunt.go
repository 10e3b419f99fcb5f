package webfishing

import (
	"cmp"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// noteEvent states what a hunt or a stage assumes about the event that it needs.
func noteEvent(note noter, game *webfishing.Game, habits plan.Habits, s webfishing.Setup) {
	switch {
	case s.Water == webfishing.Meteor:
		note("A meteor gives one bite. The hours are for reaching it in %s ({--travel}), in a lobby of %d ({--lobby}).", report.Seconds(habits.Travel), habits.Lobby)
	case s.Water == webfishing.Void:
		note("The wait for a portal is counted, but not the search for it. That you can stay in the Void after it closes is inferred. " +
			"Take Portable Bait Stations, whose price is not counted.")
	case s.Rain && habits.FollowRain:
		note("Rain is local. Following every cloud keeps you in it %.1f%% of the time, at best.", 100*habits.RainShare(game))
	case s.Rain:
		note("Rain is local. Where the clouds cross, it rains %.1f%% of the time (inferred): {--follow-rain} moves with them instead.", 100*habits.RainShare(game))
	}
	if s.Ripple {
		note("A ripple gives one bite. The hours count the way to each ({--travel}), and the wait for it if your share of the lobby's ripples runs out ({--lobby}).")
	}
}

// An unlockView is the cheapest purchase that brings a catch within reach.
type unlockView struct {
	Cost  int          `json:"cost"`
	Items []unlockItem `json:"items"`
}

type unlockItem struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Cost int    `json:"cost" doc:"With every level or tier on the way."`
}

// viewUnlock returns nil if nothing on sale will do.
func viewUnlock(u plan.Unlock) *unlockView {
	if u.Steps == nil {
		return nil
	}
	v := &unlockView{Cost: u.Cost}
	for _, step := range u.Steps {
		v.Items = append(v.Items, unlockItem(step))
	}
	return v
}

func (v *unlockView) phrase() string {
	if v == nil {
		return "Nothing on sale"
	}
	var names []string
	for _, item := range v.Items {
		names = append(names, item.Name)
	}
	return message.And(names).String()
}

// onlyQuality returns the grade of a set of one quality, or else the zero Grade.
func onlyQuality(game *webfishing.Game, set webfishing.QualitySet) webfishing.Grade {
	if grades := gradesIn(game, set); len(grades) == 1 {
		return grades[0]
	}
	return webfishing.Grade{}
}

// wantName reads "Alpha Gigantic Golden Bass". Unlike the game it says Normal,
// since no quality means any.
func wantName(game *webfishing.Game, want webfishing.Want) string {
	species, _ := game.SpeciesByID(want.Species)
	size := ""
	if want.Prefix != "" {
		prefix, _ := game.SizePrefix(want.Prefix)
		if size = prefix.Name; prefix.ID == webfishing.NoPrefix {
			size = "plain-sized"
		}
	}
	return strings.Join(strings.Fields(onlyQuality(game, want.Qualities).Name+" "+size+" "+cmp.Or(species.Name, want.Species)), " ")
}
