package webfishing

import (
	"context"
	"errors"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

// MaxTravel is the most seconds that a [Roaming] player may take to a spot.
const MaxTravel = 600

// Roaming is play on the world's clock, by someone who goes to every meteor and
// then to the newest ripple, if they can get there before it ends. Every ripple
// is taken to be in the setup's water.
type Roaming struct {
	Travel float64 // seconds to reach a spot
	// RippleEvery, if not 0, is the mean seconds between the ripples that the player
	// goes to. With +Inf they go to none.
	RippleEvery float64
	// FollowRain and Players are as in [Lobby].
	FollowRain bool
	Players    int
}

// An Outing plays one setup with an [Angler], for as long as a trip lasts. It
// is safe for concurrent use.
type Outing struct {
	game    *Game
	player  Player
	roaming *Roaming
	tackles [spotKinds]*Tackle
}

// A spotKind is what a roaming player casts into.
type spotKind int

const (
	usualSpot spotKind = iota
	rippleSpot
	meteorSpot
	spotKinds
)

// Outing prepares a setup to be played. With a nil roaming there is no clock,
// and the setup holds for every cast.
func (g *Game) Outing(s Setup, p Player, roaming *Roaming) (*Outing, error) {
	usual, err := g.Tackle(s, p)
	if err != nil {
		return nil, err
	}
	o := &Outing{game: g, player: p, tackles: [spotKinds]*Tackle{usual}}
	if roaming == nil {
		return o, nil
	}
	o.roaming = new(*roaming)
	if s = usual.rig.Setup(); s.Rain || s.Ripple || s.Water == Meteor || s.Water == Void {
		return nil, errors.New("the world's clock brings its own rain, ripples and meteors, and none reaches the Void: choose a plain lake or ocean")
	}
	var c validator
	if c.between("the travel time", roaming.Travel, 0, MaxTravel); c.err != nil {
		return nil, c.err
	}
	ripple, meteor := s, s
	ripple.Ripple, meteor.Water = true, Meteor
	if o.tackles[rippleSpot], err = g.Tackle(ripple, p); err != nil {
		return nil, err
	}
	o.tackles[meteorSpot], err = g.Tackle(meteor, p)
	return o, err
}

// Player returns a new player of the outing, who casts without allocating.
func (o *Outing) Player() sim.Player[Cast] {
	p := &outingPlayer{Outing: o}
	if o.roaming != nil {
		p.lobby = o.game.NewLobby()
		p.lobby.FollowRain, p.lobby.Players = o.roaming.FollowRain, o.roaming.Players
	}
	p.Angler = o.game.NewAngler(p.lobby)
	return p
}

type outingPlayer struct {
	*Outing
	*Angler
	lobby *Lobby
}

func (p *outingPlayer) Play(c *Cast) sim.Outcome {
	spot, rain, travel := usualSpot, false, 0.0
	if p.lobby != nil {
		if spot = p.chooseSpot(); spot != usualSpot {
			travel = p.roaming.Travel
			p.Wait(travel)
		}
		rain = p.lobby.raining()
	}
	p.Cast(p.tackles[spot], c)
	return sim.Outcome{
		Kind: p.kind(spot, rain, c.Quality, c.Species), Catches: min(1, c.Landed),
		Seconds: travel + c.Seconds, Money: float64(c.Earned - c.Spent), XP: float64(c.XP),
	}
}

func (p *outingPlayer) chooseSpot() spotKind {
	firstCheck := p.roaming.Travel + p.player.Delay + p.rules.Timing.Cast + p.rules.Bite.MaxGap
	switch {
	case p.lobby.left(MeteorEvent) > firstCheck && p.lobby.Take(MeteorEvent):
		return meteorSpot
	case float64(p.lobby.ripplesTaken+1)*p.roaming.RippleEvery > p.now:
	case p.lobby.left(RippleEvent) > firstCheck && p.lobby.Take(RippleEvent):
		return rippleSpot
	}
	return usualSpot
}

// kind numbers a cast for [sim.Outcome]. [NoSpecies] has a place too.
func (o *Outing) kind(spot spotKind, rain bool, q Quality, species int) int {
	return ((2*int(spot)+cpu.Bit(rain))*QualityCount+int(q))*(len(o.game.data.Species)+1) + species + 1
}

// A Tally is the result of a trip. Its counts are of bites, landed or not.
type Tally struct {
	*sim.Summary
	Species   []int64 // as in [Game.AllSpecies]
	Qualities [QualityCount]int64
	// The casts that the world's clock brought.
	Ripples, Meteors, InRain int64

	outing *Outing
	casts  [spotKinds][2]int64 // dry, and in the lobby's rain
}

// Play plays a trip, as [sim.Play] does.
func (o *Outing) Play(ctx context.Context, trip sim.Trip, log func(*Cast) error) (*Tally, error) {
	summary, err := sim.Play(ctx, trip, o.kind(spotKinds, false, Normal, NoSpecies), o.Player, log)
	if summary == nil {
		return nil, err
	}
	t := &Tally{Summary: summary, Species: make([]int64, len(o.game.data.Species)), outing: o}
	for spot := range spotKinds {
		for wet := range 2 {
			for q := range Quality(QualityCount) {
				hooked := summary.Hooked[o.kind(spot, wet == 1, q, NoSpecies):]
				t.casts[spot][wet] += hooked[0]
				for i, n := range hooked[1 : 1+len(t.Species)] {
					t.Species[i] += n
					t.Qualities[q] += n
					t.casts[spot][wet] += n
				}
			}
		}
		t.InRain += t.casts[spot][1]
	}
	t.Ripples, t.Meteors = t.casts[rippleSpot][0]+t.casts[rippleSpot][1], t.casts[meteorSpot][0]+t.casts[meteorSpot][1]
	return t, err
}

// Expected holds the computed figures that go beside a [Tally]'s.
type Expected struct {
	NetMoney, XP, Catches float64 // an hour
	// The mean counts for the trip's number of casts.
	Species   []float64
	Qualities [QualityCount]float64
}

// Expected computes what the trip gives on average. On the world's clock it
// takes the trip's own numbers of ripples, meteors and casts in rain as given.
func (t *Tally) Expected() (Expected, error) {
	o, calc, hours := t.outing, t.outing.game.Calculator(), 0.0
	e := Expected{Species: make([]float64, len(t.Species))}
	for spot, byRain := range t.casts {
		for wet, n := range byRain {
			if n == 0 {
				continue
			}
			s, p := o.tackles[spot].rig.Setup(), o.player
			if s.Rain = s.Rain || wet == 1; spotKind(spot) != usualSpot {
				p.Delay += o.roaming.Travel
			}
			l, err := calc.Landings(s, p)
			if err != nil {
				return Expected{}, err
			}
			spent := float64(n) / l.Rate.Bites
			hours += spent
			e.NetMoney, e.XP, e.Catches = e.NetMoney+spent*l.Rate.NetMoney, e.XP+spent*l.Rate.XP, e.Catches+spent*l.Rate.Catches
			for i, species := range o.game.data.Species {
				e.Species[i] += float64(n) * l.Hooked(Want{Species: species.ID})
			}
			for q := range Quality(QualityCount) {
				e.Qualities[q] += float64(n) * l.Hooked(Want{Qualities: QualitySet(0).With(q)})
			}
		}
	}
	e.NetMoney, e.XP, e.Catches = e.NetMoney/hours, e.XP/hours, e.Catches/hours
	return e, nil
}
