package hour

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/webfishing"
)

// A Model works out hours for one set of habits. Like its calculator, it is not
// safe for concurrent use.
type Model struct {
	Habits  Habits
	Weather Weather

	calc         *webfishing.Calculator
	speciesIndex map[string]int
	buddies      map[buddyKey]*webfishing.Landings
	slots        [][webfishing.QualityCount]float64 // scratch space, by species
}

type buddyKey struct {
	id           string
	level, speed int
}

// New returns the model for some habits.
func New(calc *webfishing.Calculator, h Habits) *Model {
	species := calc.Game().AllSpecies()
	m := &Model{
		Habits: h, Weather: NewWeather(calc.Game(), h), calc: calc, speciesIndex: map[string]int{},
		buddies: map[buddyKey]*webfishing.Landings{}, slots: make([][webfishing.QualityCount]float64, len(species)),
	}
	for i, s := range species {
		m.speciesIndex[s.ID] = i
	}
	return m
}

// A Routine is what a player fishes with at each kind of time. With a zero InRain
// or AtMeteor, they ignore that event.
type Routine struct {
	// Usual may be zero, for a player who only waits for the events.
	Usual, InRain, AtMeteor webfishing.Setup
}

// Hour returns an hour of the clock on a routine, with the player's buddies.
func (m *Model) Hour(p webfishing.Player, r Routine) (Hour, error) {
	rod, rodErr := m.RodHour(p, r)
	buddies, buddiesErr := m.Buddies(p)
	return rod.With(buddies), cmp.Or(rodErr, buddiesErr)
}

// RodHour is [Model.Hour] without the buddies.
func (m *Model) RodHour(p webfishing.Player, r Routine) (Hour, error) {
	rod, err := m.rainAndShine(p, r.Usual, r.InRain)
	if err != nil || r.AtMeteor.Bait == "" {
		return rod, err
	}
	r.AtMeteor.Water = webfishing.Meteor
	visits, err := m.Rod(p, r.AtMeteor)
	return mix(rod, m.Weather.MeteorShare, visits), err
}

// mix returns an hour of which a share goes to another.
func mix(h Hour, share float64, other Hour) Hour {
	mixed := Hour{RainLag: h.RainLag}
	mixed.Add(1-share, h)
	mixed.Add(share, other)
	return mixed
}

func (m *Model) rainAndShine(p webfishing.Player, usual, inRain webfishing.Setup) (dry Hour, err error) {
	if inRain.Bait == "" {
		if usual.Bait == "" {
			return Hour{}, nil
		}
		return m.Rod(p, usual)
	}
	usual.Rain, inRain.Rain = true, true
	keeps, share := usual == inRain, m.Weather.RainShare
	switch usual.Rain = false; {
	case usual.Bait == "":
		dry.RainLag = m.Weather.RainLag
	case keeps: // the dry hour has the lure's own clouds in it already
		landings, err := m.calc.Landings(usual, p)
		if err != nil {
			return Hour{}, err
		}
		dry, _ = m.Rod(p, usual) // the setup has just passed
		clock, own := m.ownClouds(landings, 0)
		_, dry.RainLag = m.Weather.rainWith(clock, own)
		share *= 1 - clock
	default:
		dry, err = m.BetweenClouds(p, usual)
		share = (share + dry.ExtraRain) / (1 + dry.ExtraRain)
		inRain.Rain = false
		overrun, overrunErr := m.Rod(p, inRain)
		dry, err, inRain.Rain = mix(dry, dry.overrun, overrun), cmp.Or(err, overrunErr), true
	}
	wet, wetErr := m.Rod(p, inRain)
	return mix(dry, share, wet), cmp.Or(err, wetErr)
}

// Rod returns an hour spent wholly in a setup's water and weather, without
// buddies. At a meteor that is an hour of visits, of which the clock has only
// [Weather.MeteorShare]. A setup for ripples alone waits when none is to be had.
func (m *Model) Rod(p webfishing.Player, s webfishing.Setup) (Hour, error) {
	var paced Hour
	switch {
	case s.Ripple:
		ripples, share, err := m.ripples(p, s, cmp.Or(m.Habits.Ripples, m.Weather.RipplesPerHour))
		paced.Add(share, ripples)
		return paced, err
	case s.Water == webfishing.Meteor:
		casts, err := m.casts(p, s)
		if err == nil && m.Weather.MeteorShare > 0 {
			paced.Add(m.Weather.MeteorsPerHour/m.Weather.MeteorShare/casts.Bites, casts)
		}
		return paced, err
	}
	casts, err := m.casts(p, s)
	if err != nil {
		return Hour{}, err
	}
	return m.withRipples(casts, p, s)
}

// casts returns an hour of nothing but casts.
func (m *Model) casts(p webfishing.Player, s webfishing.Setup) (Hour, error) {
	landings, err := m.calc.Landings(s, p)
	if err != nil {
		return Hour{}, err
	}
	lure, err := m.calc.Game().Lure(s.Lure)
	r := &landings.Rate
	return Hour{
		Money: r.NetMoney, XP: r.XP, Bites: r.Bites, Catches: r.Catches, RodItems: r.Items,
		Bait: r.Bites * lure.BaitPerBite, BaitCost: r.Costs.Bait, model: m, parts: []part{{landings, 1}},
	}, err
}

// ripples returns an hour of going from ripple to ripple, and the share of such
// an hour that so many take, or as many as there are.
func (m *Model) ripples(p webfishing.Player, s webfishing.Setup, wanted float64) (h Hour, share float64, err error) {
	s.Ripple, p.Delay = true, min(p.Delay+m.Habits.Travel, webfishing.MaxDelay)
	h, err = m.casts(p, s)
	return h, min(1, min(wanted, m.Weather.RipplesPerHour)/h.Bites), err
}

// withRipples gives part of an hour to the ripples that the player seeks out.
func (m *Model) withRipples(h Hour, p webfishing.Player, s webfishing.Setup) (Hour, error) {
	if m.Habits.Ripples == 0 || s.Water == webfishing.Void {
		return h, nil
	}
	ripples, share, err := m.ripples(p, s, m.Habits.Ripples)
	mixed := mix(h, share, ripples)
	mixed.ExtraRain = (1 - share) * h.ExtraRain
	return mixed, err
}

// BetweenClouds returns a dry hour of a player who changes to another setup under
// any cloud, their Shower Lure's too.
func (m *Model) BetweenClouds(p webfishing.Player, s webfishing.Setup) (Hour, error) {
	s.Rain = true
	wet, wetErr := m.casts(p, s)
	s.Rain = false
	kept, keptErr := m.casts(p, s)
	if err := cmp.Or(keptErr, wetErr); err != nil {
		return Hour{}, err
	}
	// The last cast begun under a cloud of one's own is made without the lure, so
	// a cycle is one cast longer than with the lure kept on.
	w, landings := &m.Weather, kept.parts[0].Landings
	clock, own := m.ownClouds(landings, 1)
	share, lag := w.rainWith(clock, own)
	// The cast that is waiting when a cloud arrives gets a rain bite on this setup.
	late := min(landings.Rate.Cast.Wait/hourSeconds/w.RainGap, w.RainShare/2)
	// The rain that the kept lure's hour has in it gives way to those late bites.
	keptWet := landings.Rate.RainShare * kept.Bites / wet.Bites
	h := mix(kept, (late/(1-share+late)-keptWet)/(1-keptWet), wet)
	h.ExtraRain, h.RainLag = (share-late-w.RainShare)/(1-share+late), lag
	overrun := late
	if cycle := landings.Shower; cycle.Casts > 0 {
		overrun += (cycle.Ends + 1 - cycle.Bites) / (cycle.Casts + 1) * (1 - w.RainShare)
	}
	h, err := m.withRipples(h, p, s)
	h.overrun = overrun / (1 - share + late)
	return h, err
}

// ownClouds returns the share of the clock under the lure's clouds, and the share
// of fishing that they make rainy, when their cycle has some casts added.
func (m *Model) ownClouds(l *webfishing.Landings, addedCasts float64) (clock, own float64) {
	if l.Shower.Casts == 0 {
		return 0, 0
	}
	casts := l.Shower.Casts + addedCasts
	return min(1, m.calc.Game().Rules().Catch.ShowerSeconds*l.Rate.Bites/hourSeconds/casts), l.Shower.Bites / casts
}

// Buddies returns what the player's buddies bring in an hour of fishing. A fish
// is collected when the cast in hand is over, and the buddy waits until then.
func (m *Model) Buddies(p webfishing.Player) (h Hour, err error) {
	game := m.calc.Game()
	timing := game.Rules().Timing
	for _, buddy := range game.Buddies() {
		if m.Habits.NoBuddies || !slices.Contains(p.Buddies, buddy.ID) {
			continue
		}
		key := buddyKey{buddy.ID, p.BuddyLevel, p.BuddySpeed}
		if m.buddies[key] == nil {
			if m.buddies[key], err = m.calc.BuddyLandings(buddy, p, 0); err != nil {
				return Hour{}, err
			}
		}
		l := m.buddies[key]
		busy := l.Rate.Cast.Wait / (l.Rate.Cast.Wait + restOfCast + p.Delay/2)
		fish, money := l.Rate.Items, l.Rate.NetMoney
		h.Add(busy, Hour{
			Money: money, BuddyMoney: money, BuddyFish: fish,
			Collecting: fish * (timing.Dialogue + timing.Rearm) / hourSeconds, model: m, parts: []part{{l, 1}},
		})
	}
	return h, nil
}

// restOfCast is the mean seconds from a random moment to the end of the cast in
// hand. It runs from 19 on the top gear to 25 on a new player's. One figure for
// all keeps the buddies' hour independent of the setup, and is within 5% of it.
const restOfCast = 20
