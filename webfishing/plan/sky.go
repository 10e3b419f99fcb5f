package plan

import (
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

const hourSeconds = 3600

// Habits are how a player goes about a hunt, whatever the setup. The zero
// value drinks no soda, and stays at the point that every cloud drifts toward.
type Habits struct {
	Soda       string // kept up all the time
	FollowRain bool   // the player moves with each cloud, for all its life
}

// A sky is the world's events as a hunt meets them, from a random moment in a
// lobby that has long been open. Times are in hours.
type sky struct {
	rainShare, rainGap, rainLag float64
	portal                      prob.Gate
	meteorWait, meteorGap       float64
}

func newSky(game *webfishing.Game, h Habits) sky {
	var s sky
	for _, e := range game.Events() {
		gap, wait := e.MeanGap/hourSeconds, e.MeanWait()/hourSeconds
		switch e.ID {
		case webfishing.PortalEvent:
			s.portal = prob.Gate{Shut: 1 - e.Present(), Delay: gap * (1 - e.Present())}
		case webfishing.MeteorEvent:
			s.meteorWait, s.meteorGap = wait, gap
		case webfishing.RainEvent:
			overhead, variance := e.Lifetime, 0.0
			if !h.FollowRain {
				overhead, variance = game.RainOverhead(), game.RainOverheadVariance()
			}
			s.rainShare, s.rainGap = overhead/e.MeanGap, gap
			// Rain in spells is slower than a drizzle of the same share. By renewal
			// theory it costs one delay: half a gap, times the squared relative
			// spreads of the gap and of the spell.
			lag := wait - gap/2
			if variance > 0 {
				lag += gap / 2 * variance / (overhead * overhead)
			}
			s.rainLag = max(0, lag)
		}
	}
	return s
}

// shareWith returns the share of time in any rain for a player with a share of
// their own, during which no cloud can start to roam.
func (s *sky) shareWith(own float64) float64 { return own + (1-own)*(1-own)*s.rainShare }

// lagWith returns what is left of the rain's lag when some of the rain is the
// player's own, which comes evenly.
func (s *sky) lagWith(own float64) float64 {
	if own == 0 {
		return s.rainLag
	}
	roaming := 1 - own/s.shareWith(own)
	return s.rainLag * roaming * roaming
}

// RainShare returns the part of the time that roaming clouds rain on the player.
func (h Habits) RainShare(game *webfishing.Game) float64 { return newSky(game, h).rainShare }

// The casts between one shower and the next, beyond those that the lure's chance
// takes. Kept on, it may start a cloud with the last bite of the one before.
// Swapped for a rain setup, it mostly misses the cast that outlasts the cloud.
const (
	lureKept    = -0.5
	lureSwapped = 0.75
)

// showerShare returns the share of the time for which a lure's own clouds bring
// bites, given the pace of casts in rain. It is less than their share of the
// clock, because a cloud starts just as a whole wait for a bite does.
func (h *Hunter) showerShare(lureID string, wet webfishing.Rate, between float64) float64 {
	const waitSpread = 0.75 // about the deviation of the wait for a bite, over its mean
	lure, _ := h.game.Lure(lureID)
	if lure.ShowerChance == 0 {
		return 0
	}
	rules, cast := h.game.Rules(), wet.Cast.Total()
	sinceBite := wet.Cast.Reel + rules.Timing.Alert + rules.Timing.Countdown + rules.Timing.WinOutro
	spread := waitSpread * wet.Cast.Wait / cast
	bites := max(0, (rules.Catch.ShowerSeconds+sinceBite)/cast+(spread*spread-1)/2) // the renewal theorem
	return bites / (bites + 1/(lure.ShowerChance*wet.Landing) + between)
}

// A place is a water in one weather.
type place struct {
	water webfishing.Water
	rain  bool
}

// haunts returns the places in which to look for a table's species.
func haunts(table webfishing.Table) []place {
	switch table {
	case webfishing.RainTable:
		return []place{{webfishing.Lake, true}, {webfishing.Ocean, true}}
	case webfishing.VoidTable:
		return []place{{water: webfishing.Void}}
	case webfishing.AlienTable:
		return []place{{water: webfishing.Meteor}}
	}
	return []place{{water: webfishing.Lake}, {water: webfishing.Ocean}}
}

// setupsFor returns the player's baits and lures in each haunt of a table.
func (h Habits) setupsFor(game *webfishing.Game, p webfishing.Player, table webfishing.Table) []webfishing.Setup {
	var setups []webfishing.Setup
	for _, at := range haunts(table) {
		for _, s := range Setups(game, p, Conditions{Waters: []webfishing.Water{at.water}, Rain: at.rain}) {
			if s.Soda == "" {
				s.Soda = h.Soda
				setups = append(setups, s)
			}
		}
	}
	return setups
}
