package wfplan

import (
	"math"

	"github.com/creel-calc/creel/internal/collection"
	"github.com/creel-calc/creel/internal/coupon"
	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/webfishing"
)

// A judge tells roughly how long a road would take with an order of purchases. It
// leaves out quest rewards still to be earned, and the Void while saving up.
type judge struct {
	*planner
	// The trial is ready for one gear and soda at a time.
	gear    *gear
	soda    string
	options []collection.Option
	phases  []coupon.Phase
	saving  float64 // the hours that the last order spent saving up
}

// switchPrice is the share of the road that a change of setup must save to be worth
// the reading.
const switchPrice = 5e-4

// firstSwitch is how many changes of setup one in the first step counts for. Near-equal
// choices would otherwise take turns each time that a player asks again.
const firstSwitch = 4

// hours returns +Inf for an order that cannot reach the goal.
func (j *judge) hours(o order) float64 {
	g, so := j.gearWith(nil), progress{money: j.cash}
	var last webfishing.Setup
	j.phases = j.phases[:0]
	ranked, switches := math.Inf(1), 0 // ranked is when the XP and catches are in
	for _, b := range o.buys {
		cost := j.shop.Offers[b.offer].Cost
		if so.money < cost {
			f := j.fishing(g, b.way)
			if f.Money <= 0 {
				return math.Inf(1)
			}
			hours := (cost - so.money) / f.Money
			if left := j.needs.hoursToRank(so, &f.Hour); left <= hours {
				ranked = min(ranked, so.hours+left)
			}
			if len(j.phases) == 0 {
				switches += j.firstSwitches(g, f.Usual)
			} else if s := f.Usual; s.Bait != last.Bait || s.Lure != last.Lure || s.Water != last.Water {
				switches++
			}
			last, j.phases = f.Usual, append(j.phases, coupon.Phase{Hours: hours, Rates: j.slotRates(f)})
			so.add(hours, &f.Hour)
		}
		so.money -= cost
		g = j.gearWith(g, b.offer)
	}
	j.saving = so.hours
	end := 0.0
	if len(j.needs.required) > 0 {
		end = so.hours
	}
	if j.stages != nil {
		if !j.ready(g, o.soda) {
			return math.Inf(1)
		}
		end = j.stages.trial.Hours(j.phases)
		j.addStages(&so, max(0, end-so.hours))
	}
	if left := j.hoursToRank(g, &so); left > 0 {
		ranked = so.hours
	}
	if j.needs.xp > 0 || j.needs.catches > 0 {
		end = max(end, min(ranked, so.hours))
	}
	_, cost := j.closingPurchases(g)
	if short := max(cost, j.stillToHold(o.offers())) - so.money; short > 0 {
		end = so.hours + short/j.richestFishing(g).Money
	}
	return end * (1 + switchPrice*float64(switches))
}

// firstSwitches counts a first step's departures from the bait and lure in hand. A save
// does not say where its player fishes, so the richer water stands in for that.
func (j *judge) firstSwitches(g *gear, s webfishing.Setup) int {
	selected := j.Save.Selected
	return firstSwitch * (cpu.Bit(s.Bait != selected.Bait || s.Lure != selected.Lure) + cpu.Bit(s.Water != j.richestFishing(g).Usual.Water))
}

// hoursToRank adds the fishing for XP that is left after the stages, and returns its hours.
func (j *judge) hoursToRank(g *gear, so *progress) float64 {
	if so.xp >= j.needs.xp && so.catches >= j.needs.catches {
		return 0
	}
	h := &j.fishing(g, forXP).Hour
	hours := j.needs.hoursToRank(*so, h)
	so.add(hours, h)
	return hours
}

// addStages adds some hours of the stages, each counted alike.
func (j *judge) addStages(so *progress, hours float64) {
	for i := range j.options {
		so.add(hours/float64(len(j.options)), &j.options[i].Hour)
	}
}

// ready gives the trial a gear's options, and reports whether they fill every slot.
func (j *judge) ready(g *gear, soda string) bool {
	if g != j.gear || soda != j.soda {
		j.gear, j.soda = g, soda
		if j.options = j.optionsFor(g, soda); j.options != nil {
			j.stages.trial.Use(collection.Actions(j.options), mostRain(j.options))
		}
	}
	return j.options != nil
}
