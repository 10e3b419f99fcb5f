// Package follow plays a journal plan out on the literal dice and the world's
// clock, cast by cast. It checks the plan's hours by a route that shares none
// of the planner's maths.
package follow

import (
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/plan"
)

// A follower is a player who does as a plan says.
type follower struct {
	plan    *plan.JournalPlan
	species []webfishing.Species
	tackles map[webfishing.Setup]*webfishing.Tackle
	lobby   *webfishing.Lobby
	angler  *webfishing.Angler
	// The lobby's clouds roam the main map, so casts in the Void are made apart from it.
	voidAngler *webfishing.Angler

	journal                   webfishing.Journal
	usual, rain, meteor, void *plan.Stage
	inVoid                    bool
}

// Journal returns the mean hours and net money of so many journals. The plan
// must be for a player who stays put.
func Journal(game *webfishing.Game, p webfishing.Player, jp *plan.JournalPlan, journals int, seed uint64) (hours, money sim.Estimate, err error) {
	f := follower{plan: jp, species: game.AllSpecies(), tackles: map[webfishing.Setup]*webfishing.Tackle{}, lobby: game.NewLobby()}
	f.angler, f.voidAngler = game.NewAngler(f.lobby), game.NewAngler(nil)
	stages := jp.Stages
	if jp.Shower != nil {
		stages = append([]plan.Stage{*jp.Shower}, stages...)
	}
	for _, stage := range stages {
		setup := stage.Setup
		setup.Rain = false // that is up to the sky
		if f.tackles[stage.Setup], err = game.Tackle(setup, p); err != nil {
			return hours, money, err
		}
	}
	var meanHours, meanMoney sim.Mean
	for i := range journals {
		seconds, dollars := f.play(sim.NewDice(seed, uint64(i)))
		meanHours.Add(seconds / 3600)
		meanMoney.Add(dollars)
	}
	return meanHours.Estimate(), meanMoney.Estimate(), nil
}

func (f *follower) play(dice *sim.Dice) (seconds, dollars float64) {
	// Plans start at a random moment of a lobby that has long been open.
	const settled, glance = 3 * 3600, 2
	f.angler.Start(dice)
	f.voidAngler.Start(dice)
	f.angler.Wait(settled)
	f.lobby.Take(webfishing.MeteorEvent)
	f.journal, f.inVoid = webfishing.Journal{}, false
	f.readPlan()

	var cast webfishing.Cast
	for f.usual != nil || f.rain != nil || f.meteor != nil || f.void != nil {
		stage := f.choose()
		if stage == nil {
			f.angler.Wait(glance)
			continue
		}
		if f.inVoid {
			f.voidAngler.Cast(f.tackles[stage.Setup], &cast)
			f.angler.Wait(cast.Seconds)
		} else {
			f.angler.Cast(f.tackles[stage.Setup], &cast)
		}
		dollars += float64(cast.Earned - cast.Spent)
		if cast.Landed == 0 {
			continue
		}
		if id := f.species[cast.Species].ID; !f.journal[id].Has(cast.Quality) {
			f.journal[id] = f.journal[id].With(cast.Quality)
			f.readPlan()
		}
	}
	return f.angler.Now() - settled, dollars - f.angler.Owed() - f.voidAngler.Owed()
}

func (f *follower) readPlan() {
	f.usual, f.rain = f.plan.Current(plan.Usually, f.journal), f.plan.Current(plan.InRain, f.journal)
	f.meteor, f.void = f.plan.Current(plan.AtMeteor, f.journal), f.plan.Current(plan.InVoid, f.journal)
}

// choose returns the stage for the next cast, or nil to wait.
func (f *follower) choose() *plan.Stage {
	f.inVoid = f.void != nil && (f.inVoid || f.lobby.Has(webfishing.PortalEvent))
	switch {
	case f.inVoid:
		return f.void
	case f.meteor != nil && f.lobby.Take(webfishing.MeteorEvent):
		return f.meteor
	case f.rain != nil && f.angler.InRain():
		return f.rain
	case f.usual == nil && f.rain != nil:
		return f.plan.Shower
	}
	return f.usual
}
