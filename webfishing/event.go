package webfishing

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// EventRules drive the lobby's clock. On each tick the host rolls for all four
// events, and only the first that passes, in the order of [EventIDs], may
// appear. A portal or a cloud cannot appear while another exists, but its roll
// still displaces the rest.
type EventRules struct {
	TickSeconds float64 `toml:"tick_seconds"`

	PortalChance  float64 `toml:"portal_chance"`
	PortalSeconds float64 `toml:"portal_seconds"`

	// Rain passes with RainScale times the ratchet, which starts below
	// RainStartMax. A pass empties the ratchet; any other tick may add a step.
	RainScale      float64 `toml:"rain_scale"`
	RainStartMax   float64 `toml:"rain_start_max"`
	RainStep       float64 `toml:"rain_step"`
	RainStepChance float64 `toml:"rain_step_chance"`

	// A cloud is a square that drifts through one point of the map. It starts
	// anywhere in a rectangle, measured from that point.
	CloudSeconds float64 `toml:"cloud_seconds"`
	CloudWidth   float64 `toml:"cloud_width"`
	CloudSpeed   float64 `toml:"cloud_speed"` // units a second
	CloudMinX    float64 `toml:"cloud_min_x"`
	CloudMaxX    float64 `toml:"cloud_max_x"`
	CloudMinZ    float64 `toml:"cloud_min_z"`
	CloudMaxZ    float64 `toml:"cloud_max_z"`

	// A meteor's roll cannot pass while one exists, nor during the cooldown that
	// every pass starts.
	MeteorChance        float64 `toml:"meteor_chance"`
	MeteorSeconds       float64 `toml:"meteor_seconds"`
	MeteorFirstTick     int     `toml:"meteor_first_tick"`
	MeteorCooldownTicks int     `toml:"meteor_cooldown_ticks"`

	RippleChance  float64 `toml:"ripple_chance"`
	RippleSeconds float64 `toml:"ripple_seconds"`
}

// ticks returns how many ticks after its own an event is gone. One that ends on
// a tick is taken as gone by that tick.
func (r *EventRules) ticks(lifetime float64) int { return int(math.Ceil(lifetime / r.TickSeconds)) }

// An EventID names a world event.
type EventID string

// The world events.
const (
	PortalEvent EventID = "portal"
	RainEvent   EventID = "rain"
	MeteorEvent EventID = "meteor"
	RippleEvent EventID = "ripple"
)

// EventIDs returns the events in order of precedence.
func EventIDs() []EventID { return []EventID{PortalEvent, RainEvent, MeteorEvent, RippleEvent} }

// An Event holds the long-run figures of one world event, in a lobby without
// Shower Lure clouds.
type Event struct {
	ID   EventID
	Name string
	// PassRate is the share of ticks on which its roll passes, and Unopposed the
	// share of those on which no event of higher precedence passes too.
	PassRate, Unopposed float64
	// Lifetime is in seconds. A bite ends a ripple or a meteor early.
	Lifetime float64
	// MeanGap is the mean seconds from one appearing to the next, when meteors
	// are fished before their cooldown ends. UnfishedGap is when none is.
	MeanGap, UnfishedGap float64

	tick float64
	// gap[n] is the chance that none appears in the n ticks after one did.
	gap []float64
	// first returns the same for the first n ticks of a lobby.
	first func() []float64
}

// Events returns the world events in order of precedence. It takes about a
// millisecond, so keep the result.
//
// The mean gaps are exact. In the waits for meteors and ripples, and in a
// meteor's UnfishedGap, being displaced is taken to have its long-run chance
// on every tick.
func (g *Game) Events() []Event { return slices.Clone(g.events.get(g.data.World.Events.events)) }

func (r *EventRules) events() []Event {
	cooldown := r.MeteorCooldownTicks

	portal := steadyRoll{chance: r.PortalChance, unopposed: 1, cooldown: 1}.
		event(r, PortalEvent, "Void portal", r.PortalSeconds, 1, r.ticks(r.PortalSeconds))
	portal.PassRate = r.PortalChance

	rain := r.rainEvent(1 - portal.PassRate)

	meteor := steadyRoll{chance: r.MeteorChance, unopposed: rain.Unopposed * (1 - rain.PassRate), cooldown: cooldown}.
		event(r, MeteorEvent, "Meteor", r.MeteorSeconds, r.MeteorFirstTick, cooldown)
	meteor.UnfishedGap += r.TickSeconds * float64(max(0, r.ticks(r.MeteorSeconds)-cooldown))

	ripple := steadyRoll{chance: r.RippleChance, unopposed: meteor.Unopposed * (1 - meteor.PassRate), cooldown: 1}.
		event(r, RippleEvent, "Ripple", r.RippleSeconds, 1, 1)

	return []Event{portal, rain, meteor, ripple}
}

// Present returns the mean number on the map when none is fished. For all but
// ripples, that is the share of the time that there is one.
func (e Event) Present() float64 { return e.Lifetime / e.UnfishedGap }

// MeanWait returns the mean seconds from a random moment until one appears.
func (e Event) MeanWait() float64 {
	moment := 0.0
	for n, waiting := range e.gap {
		moment += (float64(n) + 0.5) * waiting
	}
	return e.tick * moment / floats.Sum(e.gap)
}

// Within returns the chance that a new one appears within so many seconds of a
// random moment in a lobby that has long been open.
func (e Event) Within(seconds float64) float64 {
	// A random moment falls in a gap in proportion to the gap's length.
	whole, part := math.Modf(min(max(seconds/e.tick, 0), float64(len(e.gap)-1)))
	n := int(whole)
	return (floats.Sum(e.gap[:n]) + part*e.gap[n]) / floats.Sum(e.gap)
}

// WithinLast returns the chance that the next appears within so many seconds
// of the last one appearing.
func (e Event) WithinLast(seconds float64) float64 { return e.appeared(e.gap, seconds) }

// WithinOpening returns the chance that one appears within so many seconds of
// the lobby opening.
func (e Event) WithinOpening(seconds float64) float64 { return e.appeared(e.first(), seconds) }

func (e Event) appeared(waiting []float64, seconds float64) float64 {
	return max(0, 1-waiting[int(min(max(seconds/e.tick, 0), float64(len(waiting)-1)))])
}

// stillWaiting is the chance below which a wait is taken to be over.
const stillWaiting = 1e-12

// A steadyRoll has the same chance on every tick, outside a cooldown.
type steadyRoll struct {
	chance, unopposed float64
	cooldown          int // ticks from a displaced pass to the next roll
}

// event sums up a roll whose first chance comes on firstTick of a lobby, and
// nextTick after each appearance.
func (s steadyRoll) event(r *EventRules, id EventID, name string, lifetime float64, firstTick, nextTick int) Event {
	cycle := float64(s.cooldown-1) + 1/s.chance
	gap := r.TickSeconds * (float64(nextTick-s.cooldown) + cycle/s.unopposed)
	return Event{
		ID: id, Name: name, PassRate: 1 / cycle, Unopposed: s.unopposed,
		Lifetime: lifetime, MeanGap: gap, UnfishedGap: gap,
		tick: r.TickSeconds, gap: s.waiting(nextTick),
		first: func() []float64 { return s.waiting(firstTick) },
	}
}

// waiting returns the chance of no appearance in 0, 1, 2... ticks.
func (s steadyRoll) waiting(firstTick int) []float64 {
	waiting := make([]float64, firstTick)
	floats.AddConst(1, waiting)
	cooling := make([]float64, s.cooldown)
	for tick, left, ready := 0, 1.0, 1.0; left > stillWaiting; tick++ {
		slot := &cooling[tick%s.cooldown]
		ready += *slot
		passed := ready * s.chance
		ready -= passed
		*slot = passed * (1 - s.unopposed)
		left -= passed * s.unopposed
		waiting = append(waiting, left)
	}
	return waiting
}
