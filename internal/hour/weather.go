package hour

import (
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

const hourSeconds = 3600

// Habits are how someone plays, whatever their setup. Their delay and hit rate
// are part of the [webfishing.Player].
type Habits struct {
	// FollowRain moves with each cloud for all its life. Otherwise the player
	// stays at the point that every cloud drifts toward.
	FollowRain bool
	NoBuddies  bool
	Lobby      int     // the players who share meteors and ripples; 0 stands for 1
	Ripples    float64 // sought out in an hour of fishing in the lake or ocean
	Travel     float64 // seconds to reach a ripple or a meteor
}

// Weather is rain, meteors, portals and ripples as a player with some habits
// meets them, from a random moment in a lobby that has long been open. Times are
// in hours.
type Weather struct {
	// RainShare is the part of the time under a roaming cloud, and RainGap the mean
	// time between clouds. RainLag is what a hunt loses because rain comes in
	// showers and not as a steady drizzle.
	RainShare, RainGap, RainLag float64
	// MeteorsPerHour counts those that the player gets, and MeteorShare is the
	// part of the time that going to them takes.
	MeteorsPerHour, MeteorShare float64
	// RipplesPerHour is the most that the player could get.
	RipplesPerHour float64
	Portal         prob.Gate

	// meteorHeadStart is how much sooner than a whole gap the first meteor is fished.
	meteorHeadStart float64
}

// meteorCast is the seconds that a cast at a meteor takes from other fishing.
// The meteors' gap sets the pace, so one figure does for every setup.
const meteorCast = 20

// NewWeather returns the weather for some habits.
func NewWeather(game *webfishing.Game, h Habits) Weather {
	var w Weather
	for _, e := range game.Events() {
		gap, won := e.MeanGap/hourSeconds, 0.0
		if h.Travel < e.Lifetime {
			won = 1 / gap / float64(max(1, h.Lobby))
		}
		switch e.ID {
		case webfishing.PortalEvent:
			w.Portal = prob.Gate{Shut: 1 - e.Present(), Delay: gap * (1 - e.Present())}
		case webfishing.RippleEvent:
			w.RipplesPerHour = won
		case webfishing.MeteorEvent:
			visit := h.Travel + meteorCast
			w.MeteorsPerHour, w.MeteorShare = won, min(0.5, won*visit/hourSeconds)
			w.meteorHeadStart = gap - (e.MeanWait()+visit)/hourSeconds
		case webfishing.RainEvent:
			overhead, variance := e.Lifetime, 0.0
			if !h.FollowRain {
				overhead, variance = game.RainOverhead(), game.RainOverheadVariance()
			}
			// By renewal theory the lag is half a gap, times the squared relative
			// spreads of the gap and of the time under a cloud.
			lag := e.MeanWait()/hourSeconds - gap/2
			if variance > 0 {
				lag += gap / 2 * variance / (overhead * overhead)
			}
			w.RainShare, w.RainGap, w.RainLag = overhead/e.MeanGap, gap, max(0, lag)
		}
	}
	return w
}

// MeteorRate returns one over the mean hours until the first of some item, given
// how many an hour of visits to meteors lands.
func (w *Weather) MeteorRate(landed float64) float64 {
	return 1 / (1/(w.MeteorShare*landed) - w.meteorHeadStart)
}

// rainWith returns the share of time in any rain, and what is left of the lag,
// for a player whose own clouds take a share of the clock and bring a share of
// rainy fishing. No cloud starts to roam during theirs, and theirs come evenly.
func (w *Weather) rainWith(clock, own float64) (share, lag float64) {
	share = own + (1-own)*(1-clock)*w.RainShare
	if own == 0 {
		return share, w.RainLag
	}
	roaming := 1 - own/share
	return share, w.RainLag * roaming * roaming
}

// Home returns the first place to look for a table's species, as a setup without gear.
func Home(table webfishing.Table) webfishing.Setup {
	if table == webfishing.OceanTable {
		return webfishing.Setup{Water: webfishing.Ocean}
	}
	return PlacesFor(table)[0]
}

// PlacesFor returns the waters and weather in which to look for a table's
// species, as setups without gear.
func PlacesFor(table webfishing.Table) []webfishing.Setup {
	switch table {
	case webfishing.VoidTable:
		return []webfishing.Setup{{Water: webfishing.Void}}
	case webfishing.AlienTable:
		return []webfishing.Setup{{Water: webfishing.Meteor}}
	}
	rain := table == webfishing.RainTable
	return []webfishing.Setup{{Water: webfishing.Lake, Rain: rain}, {Water: webfishing.Ocean, Rain: rain}}
}
