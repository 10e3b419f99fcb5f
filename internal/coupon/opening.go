package coupon

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/cpu"
)

// A Phase is a fixed number of hours before the schedule starts, such as those spent
// saving up for the gear that its actions need.
type Phase struct {
	Hours float64
	// Rates holds each slot's catches in an hour, over all lanes but the Void.
	Rates []float64
	// If the Void opens during the phase, the collector goes there until the
	// VoidSlots are filled, and catches at VoidRates meanwhile.
	VoidSlots []int
	VoidRates []float64
}

// playOpening plays the phases, and returns the hour at which they end or, if that
// is sooner, at which they fill the last slot.
func (r *run) playOpening() (now float64) {
	if len(r.Opening) == 0 {
		return 0
	}
	r.course.opening, r.course.inOpening = r.course.opening[:0], r.course.inOpening[:0]
	clear(r.exposure)
	for i := range r.Opening {
		phase := &r.Opening[i]
		before, stay := r.voidVisit(phase)
		if stay == 0 {
			r.expose(phase.Rates, phase.Hours)
		} else {
			r.expose(phase.Rates, before)
			r.expose(phase.VoidRates, stay)
			r.expose(phase.Rates, phase.Hours-before-stay)
		}
		now += phase.Hours
	}
	open := r.open[:0]
	for _, o := range r.open {
		if o.need > r.exposure[o.slot] {
			o.need -= r.exposure[o.slot]
			open = append(open, o)
		} else {
			r.course.inOpening = append(r.course.inOpening, o)
		}
	}
	if r.open = open; len(open) == 0 && len(r.Homes) > 0 {
		return slices.Max(r.course.FilledAt())
	}
	return now
}

// voidVisit returns how far into a phase the Void opens, and the hours spent there.
func (r *run) voidVisit(phase *Phase) (before, stay float64) {
	if len(phase.VoidSlots) == 0 {
		return 0, 0
	}
	before = opensAt(r.VoidGate, float32(-math.Log(1-r.portals.Float())))
	for _, o := range r.open { // the Void's come first
		if r.Homes[o.slot] != Void {
			break
		}
		if slices.Contains(phase.VoidSlots, o.slot) {
			stay = max(stay, (o.need-r.exposure[o.slot])/phase.VoidRates[o.slot]*rounding)
		}
	}
	return before, max(0, min(stay, phase.Hours-before))
}

func (r *run) expose(rates []float64, hours float64) {
	r.course.opening = append(r.course.opening, Phase{Hours: hours, Rates: rates})
	cpu.AddScaled(r.exposure, hours, rates)
}

// filledAt returns the hour at which some phases meet a slot's need, or else their end.
func filledAt(phases []Phase, slot int, need float64) (now float64) {
	for i := range phases {
		hours, rate := phases[i].Hours, phases[i].Rates[slot]
		if need <= hours*rate {
			return now + need/rate
		}
		now, need = now+hours, need-hours*rate
	}
	return now
}
