package webfishing

import (
	"fmt"
	"math"
	"testing"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

// clockFaults plays one game's clock and lists where it strays from another
// game's exact figures.
func clockFaults(played, computed *Game, fishMeteors bool) (faults []string) {
	const lobbies, ticks = 40, 50_000
	events := computed.Events()
	var gaps, present [4]sim.Ratio
	var inRain sim.Ratio
	lobby := played.NewLobby()
	for stream := range uint64(lobbies) {
		dice := sim.NewDice(7, stream)
		lobby.start(dice)
		var seen [4]float64
		wet := 0.0
		for tick := range ticks {
			lobby.advance(10 * (float64(tick) + dice.Float()))
			for i, e := range events[:3] {
				seen[i] += float64(cpu.Bit(lobby.Has(e.ID)))
			}
			for _, until := range lobby.ripples {
				seen[3] += float64(cpu.Bit(until > lobby.now))
			}
			wet += float64(cpu.Bit(lobby.raining()))
			if fishMeteors {
				lobby.Take(MeteorEvent)
			}
		}
		for i, e := range events {
			gaps[i].Add(10*ticks, float64(lobby.appeared(e.ID)))
			present[i].Add(seen[i], ticks)
		}
		inRain.Add(wet, ticks)
	}
	check := func(what string, sampled sim.Ratio, exact float64) {
		if strays(sampled.Estimate(), exact) {
			faults = append(faults, fmt.Sprintf("%s: sampled %+v, exact %v", what, sampled.Estimate(), exact))
		}
	}
	for i, e := range events {
		if fishMeteors {
			check(e.Name+" gap", gaps[i], e.MeanGap)
		} else {
			check(e.Name+" unfished gap", gaps[i], e.UnfishedGap)
			check(e.Name+" presence", present[i], e.Present())
		}
	}
	check("time in rain", inRain, computed.RainOverhead()/events[1].MeanGap)
	return faults
}

func TestClockAgreesWithEvents(t *testing.T) {
	t.Parallel()
	// In the real game events seldom meet, so precedence and cooldowns hardly show.
	crowded := edited(func(d *Data) {
		r := &d.World.Events
		r.PortalChance, r.MeteorChance, r.RainStep = 0.2, 0.3, 0.1
	})
	for _, fault := range append(append(clockFaults(Default(), Default(), true), clockFaults(Default(), Default(), false)...), clockFaults(crowded, crowded, true)...) {
		t.Error(fault)
	}
}

func TestClockCheckNoticesOneChangedRule(t *testing.T) {
	t.Parallel()
	for rule, edit := range map[string]func(*Data){
		"ratchet":  func(d *Data) { d.World.Events.RainStepChance = 0.65 },
		"cooldown": func(d *Data) { d.World.Events.MeteorCooldownTicks = 40 },
	} {
		if len(clockFaults(edited(edit), Default(), true)) == 0 {
			t.Errorf("a changed %s went unnoticed", rule)
		}
	}
}

func TestClockAgreesWithTheChanceWithinSomeMinutes(t *testing.T) {
	t.Parallel()
	const lobbies, warm = 6000, 20_000
	g := Default()
	lobby, events := g.NewLobby(), g.Events()
	windows := [4]float64{1800, 900, 1200, 25}
	var opening, later [4]sim.Mean
	for stream := range uint64(lobbies) {
		dice := sim.NewDice(8, stream)
		lobby.start(dice)
		for _, c := range []struct {
			from  float64
			means *[4]sim.Mean
		}{{0, &opening}, {dice.Between(warm/2, warm), &later}} {
			var before [4]int
			for lobby.now < c.from {
				lobby.advance(math.Min(c.from, lobby.now+100))
				lobby.Take(MeteorEvent)
			}
			for i, e := range events {
				before[i] = lobby.appeared(e.ID)
			}
			for _, i := range []int{3, 1, 2, 0} { // shortest window first
				lobby.advance(c.from + windows[i])
				c.means[i].Add(float64(cpu.Bit(lobby.appeared(events[i].ID) > before[i])))
			}
		}
	}
	for i, e := range events {
		expectEstimate(t, e.Name+" after opening", opening[i].Estimate(), e.WithinOpening(windows[i]))
		expectEstimate(t, e.Name+" after any moment", later[i].Estimate(), e.Within(windows[i]))
	}
}

// appeared returns how many of an event the lobby has had.
func (l *Lobby) appeared(id EventID) int {
	switch id {
	case PortalEvent:
		return l.portals
	case RainEvent:
		return l.clouds
	case MeteorEvent:
		return l.meteors
	case RippleEvent:
		return l.rippled
	}
	return 0
}
