package webfishing

import (
	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

// A Lobby rolls the world's events on their literal clock. It is not safe for
// concurrent use.
type Lobby struct {
	// FollowRain keeps the angler under each cloud for all its life. Otherwise
	// they stay at the point that every cloud drifts toward.
	FollowRain bool
	// Players, if over 1, is how many compete for meteors and ripples. The angler
	// wins their share, and the rest are gone at once.
	Players int

	rules *EventRules
	dice  *sim.Dice

	now, nextTick float64
	tick          int
	ratchet       float64
	meteorTick    int // the first on which a meteor's roll can pass

	// When the newest of each ends, and each ripple, oldest first.
	portalUntil, cloudUntil, meteorUntil, showerUntil float64
	ripples                                           []float64
	rainFrom, rainUntil                               float64

	portals, clouds, meteors, rippled, ripplesTaken int
	_                                               cpu.Pad
}

// NewLobby returns a lobby. It is opened, and its clock is run, by its
// [Angler].
func (g *Game) NewLobby() *Lobby {
	rules := &g.data.World.Events
	return &Lobby{rules: rules, ripples: make([]float64, 0, 2*rules.ticks(rules.RippleSeconds)+2)}
}

// start opens the lobby afresh, at second 0.
func (l *Lobby) start(dice *sim.Dice) {
	*l = Lobby{
		FollowRain: l.FollowRain, Players: l.Players, rules: l.rules, dice: dice, ripples: l.ripples[:0],
		nextTick: l.rules.TickSeconds, ratchet: dice.Between(0, l.rules.RainStartMax), meteorTick: l.rules.MeteorFirstTick,
	}
}

// advance plays every tick up to a second of the lobby's life.
func (l *Lobby) advance(now float64) {
	for l.nextTick <= now {
		l.tick++
		l.now, l.nextTick = l.nextTick, float64(l.tick+1)*l.rules.TickSeconds
		l.roll()
	}
	l.now = max(l.now, now)
}

func (l *Lobby) roll() {
	r, dice := l.rules, l.dice
	ripple := dice.Pass(r.RippleChance)
	meteor := dice.Pass(r.MeteorChance) && l.tick >= l.meteorTick && !l.Has(MeteorEvent)
	if meteor {
		l.meteorTick = l.tick + r.MeteorCooldownTicks
	}
	rain := dice.Pass(r.RainScale * l.ratchet)
	if rain {
		l.ratchet = 0
	} else {
		l.ratchet += r.RainStep * float64(cpu.Bit(dice.Pass(r.RainStepChance)))
	}

	switch {
	case dice.Pass(r.PortalChance):
		if !l.Has(PortalEvent) {
			l.portals++
			l.portalUntil = l.now + r.PortalSeconds
		}
	case rain:
		if !l.Has(RainEvent) && l.now >= l.showerUntil {
			l.clouds++
			from, until := r.overhead(dice.Float(), dice.Float())
			if l.FollowRain {
				from, until = 0, r.CloudSeconds
			}
			l.cloudUntil, l.rainFrom, l.rainUntil = l.now+r.CloudSeconds, l.now+from, l.now+until
		}
	case l.Players > 1 && dice.Below(l.Players) > 0: // another player gets there first
	case meteor:
		l.meteors++
		l.meteorUntil = l.now + r.MeteorSeconds
	case ripple:
		l.rippled++
		if len(l.ripples) == cap(l.ripples) { // at least half of them have ended
			l.ripples = append(l.ripples[:0], l.ripples[len(l.ripples)/2:]...)
		}
		l.ripples = append(l.ripples, l.now+r.RippleSeconds)
	}
}

// left returns the seconds that the newest of an event has left on the map, or
// 0 if there is none.
func (l *Lobby) left(id EventID) float64 {
	until := 0.0
	switch id {
	case PortalEvent:
		until = l.portalUntil
	case RainEvent:
		until = l.cloudUntil
	case MeteorEvent:
		until = l.meteorUntil
	case RippleEvent:
		if n := len(l.ripples); n > 0 {
			until = l.ripples[n-1]
		}
	}
	return max(0, until-l.now)
}

// Has reports whether an event is somewhere on the map.
func (l *Lobby) Has(id EventID) bool { return l.left(id) > 0 }

// raining reports whether the cloud is over the angler.
func (l *Lobby) raining() bool { return l.rainFrom <= l.now && l.now < l.rainUntil }

// Take uses up the meteor or the newest ripple, as a bite there does, and
// reports whether there was one.
func (l *Lobby) Take(id EventID) bool {
	switch {
	case id == MeteorEvent && l.Has(id):
		l.meteorUntil = 0
	case id == RippleEvent && l.Has(id):
		l.ripples = l.ripples[:len(l.ripples)-1]
		l.ripplesTaken++
	default:
		return false
	}
	return true
}
