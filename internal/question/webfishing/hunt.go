package webfishing

import (
	"cmp"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

func followRainInput(f *question.Form) *question.Field[bool] {
	return f.Switch("follow-rain", "move with each rain cloud, rather than stay in one place").Label("Follow the rain").Advanced()
}

// noteEvent states what a hunt or a stage assumes about the event that it needs.
func noteEvent(f *question.Form, game *webfishing.Game, habits plan.Habits, s webfishing.Setup) {
	switch {
	case s.Water == webfishing.Meteor:
		f.Note("A meteor gives one bite. You are taken to reach every one that falls, in no time.")
	case s.Water == webfishing.Void:
		f.Note("The wait for a portal is counted, but not the search for it. That you can stay in the Void after it closes, and that no cloud reaches it, is inferred.")
		f.Note("A long stay in the Void outlasts a tacklebox: take Portable Bait Stations, whose price is not counted.")
	case s.Rain && habits.FollowRain:
		f.Note("Rain is local. You are taken to fish under each cloud for all its life, which is %.1f%% of the time: the best case.",
			100*habits.RainShare(game))
	case s.Rain:
		f.Note("Rain is local. You are taken to fish where all clouds drift, which is in rain %.1f%% of the time (inferred); "+
			"{--follow-rain} moves with them instead.", 100*habits.RainShare(game))
	}
	if lure, _ := game.Lure(s.Lure); lure.ShowerChance > 0 {
		f.Note("The %s's own rain is counted, by an inferred share of the time.", lure.Name)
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
	for q, grade := range game.Grades() {
		if set == webfishing.QualitySet(0).With(webfishing.Quality(q)) {
			return grade
		}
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

// optionalID is null in JSON for an empty id.
func optionalID(id string) *string {
	if id == "" {
		return nil
	}
	return &id
}
