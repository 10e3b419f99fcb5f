package webfishing

import (
	"math"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
	"github.com/creel-calc/creel/webfishing/save"
)

// A habitInput is how someone plays. Their delay and hit rate are part of the [playerInput].
type habitInput struct {
	followRain, noBuddies *question.Field[bool]
	lobby                 *question.Field[int]
	ripples, travel       *question.Field[float64]
}

func habitInputs(f *question.Form) *habitInput {
	in := eventHabitInputs(f)
	in.ripples.Default(0)
	defer f.Group("Habits", question.AboutPlayer)()
	in.noBuddies = f.Switch("no-buddies", "leave out the fishing buddies, if you would not tend them").Label("Leave out buddies").Advanced()
	return in
}

// eventHabitInputs declares the habits that concern the lobby's events.
func eventHabitInputs(f *question.Form) *habitInput {
	defer f.Group("Habits", question.AboutPlayer)()
	const mostPlayers, mostRipples = 1000, 3600 // mods raise the game's 12 players
	return &habitInput{
		followRain: f.Switch("follow-rain", "move with each rain cloud, rather than stay in one place").Label("Follow the rain").Advanced(),
		lobby:      f.Int("lobby", "the players who compete for meteors and ripples, you included").Label("Players in the lobby").Range(1, mostPlayers).Default(1).Advanced(),
		ripples:    f.Number("ripples", "how many ripples you reach in an hour").Label("Ripples an hour").Range(0, mostRipples).Advanced(),
		travel:     f.Number("travel", "the time to reach a ripple or a meteor").Range(0, webfishing.MaxTravel).Default(20).Unit("s").Advanced(),
		noBuddies:  new(question.Field[bool]),
	}
}

func (in *habitInput) get() hour.Habits {
	return hour.Habits{FollowRain: in.followRain.Get(), NoBuddies: in.noBuddies.Get(), Lobby: in.lobby.Get(), Ripples: in.ripples.Get(), Travel: in.travel.Get()}
}

// forHunts returns the habits of a hunter who keeps up a soda. Buddies count only
// if a save has them, so that a look-up without one is about the rod alone.
func (in *habitInput) forHunts(soda string, saved *save.Save) plan.Habits {
	h := in.get()
	return plan.Habits{Soda: soda, FollowRain: h.FollowRain, Buddies: saved != nil && !h.NoBuddies, Lobby: h.Lobby, Ripples: h.Ripples, Travel: h.Travel}
}

// roaming returns the habits for the simulator, whose player goes to every ripple
// unless told how many.
func (in *habitInput) roaming() *webfishing.Roaming {
	const hourSeconds = 3600
	h := in.get()
	return &webfishing.Roaming{Travel: h.Travel, RippleEvery: hourSeconds / in.ripples.Or(math.Inf(1)), FollowRain: h.FollowRain, Players: h.Lobby}
}

func (in *habitInput) given() bool {
	return in.followRain.Given() || in.lobby.Given() || in.ripples.Given() || in.travel.Given()
}
