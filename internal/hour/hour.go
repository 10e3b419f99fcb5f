// Package hour says what an hour of WEBFISHING brings: journal slots, money, XP
// and quest progress, for a player with some [Habits] in the lobby's [Weather].
// Every plan is a search over it, so no two disagree.
//
// [Model.Hour] gives an hour of the clock. A planner that changes setups as it
// goes takes the parts of that: [Model.Rod], [Model.BetweenClouds] and
// [Model.Buddies].
package hour

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/creel-calc/creel/webfishing"
)

// An Hour is what an hour brings on average. Quest rewards are not in it, as
// they depend on the save. The zero Hour brings nothing.
type Hour struct {
	Money float64 // net of bait and soda, with the buddies' fish
	XP    float64
	// The rod's bites, the fights won, and the items with the Double Hook's copies.
	Bites, Catches, RodItems float64
	Bait, BaitCost           float64
	BuddyFish, BuddyMoney    float64
	// Collecting is the part of the hour that goes on collecting buddies' fish.
	Collecting float64
	// ExtraRain, from [Model.BetweenClouds], is the hours that this one adds to
	// fishing in rain. RainLag is [Weather.RainLag] with any clouds of one's own.
	ExtraRain, RainLag float64

	// overrun is the part of an hour between clouds that is in fact fished with the
	// rain's setup, whose last cast outlasts the cloud.
	overrun float64
	model   *Model
	parts   []part
}

// A part is some hours of one setup or one buddy.
type part struct {
	*webfishing.Landings
	hours float64
}

// Add adds a share of another hour, apart from its ExtraRain and RainLag.
func (h *Hour) Add(share float64, other Hour) {
	if share == 0 {
		return
	}
	h.Money += share * other.Money
	h.XP += share * other.XP
	h.Bites += share * other.Bites
	h.Catches += share * other.Catches
	h.RodItems += share * other.RodItems
	h.Bait += share * other.Bait
	h.BaitCost += share * other.BaitCost
	h.BuddyFish += share * other.BuddyFish
	h.BuddyMoney += share * other.BuddyMoney
	h.Collecting += share * other.Collecting
	h.model = cmp.Or(h.model, other.model)
	h.parts = slices.Grow(slices.Clip(h.parts), len(other.parts))
	for _, p := range other.parts {
		h.parts = append(h.parts, part{p.Landings, share * p.hours})
	}
}

// With returns an hour of the rod with buddies tended as well.
func (h Hour) With(buddies Hour) Hour {
	both := buddies
	both.Add(1-buddies.Collecting, h)
	both.ExtraRain, both.RainLag = h.ExtraRain, h.RainLag
	return both
}

// sum adds up a figure by the hour over the parts.
func (h Hour) sum(perHour func(*webfishing.Landings) float64) (total float64) {
	for _, p := range h.parts {
		total += p.hours * perHour(p.Landings)
	}
	return max(0, total)
}

// Hooked returns how many bites are of the kind wanted, won or lost.
func (h Hour) Hooked(w webfishing.Want) float64 {
	return h.sum(func(l *webfishing.Landings) float64 { return l.Rate.Bites * l.Hooked(w) })
}

// Landed returns how many catches are of the kind wanted. A double counts once.
func (h Hour) Landed(w webfishing.Want) float64 {
	return h.sum(func(l *webfishing.Landings) float64 { return l.Rate.Bites * l.Chance(w) })
}

// Items returns how many of a species come in. A double counts twice.
func (h Hour) Items(species string) float64 {
	return h.sum(func(l *webfishing.Landings) float64 {
		if l.Rate.Landing == 0 {
			return 0
		}
		return l.Rate.Items * l.Chance(webfishing.Want{Species: species}) / l.Rate.Landing
	})
}

// Quest returns how many items count toward a repeating quest.
func (h Hour) Quest(id webfishing.QuestID) float64 {
	return h.sum(func(l *webfishing.Landings) float64 { return l.QuestPace(id) })
}

// Rates returns [Hour.Landed] for many wants at once. Each must name a species,
// and no size.
func (h Hour) Rates(wants []webfishing.Want) []float64 {
	rates := make([]float64, len(wants))
	if h.model == nil {
		return rates
	}
	slots := h.model.slots
	clear(slots)
	for _, p := range h.parts {
		p.AddCatches(slots, p.hours*p.Rate.Bites)
	}
	var byQuality *[webfishing.QualityCount]float64
	for i, w := range wants {
		if i == 0 || w.Species != wants[i-1].Species {
			byQuality = &slots[h.model.speciesIndex[w.Species]]
		}
		for left := uint(cmp.Or(w.Qualities&webfishing.AllQualities, webfishing.AllQualities)); left != 0; left &= left - 1 {
			if rate := byQuality[bits.TrailingZeros(left)]; rate > 0 {
				rates[i] += rate
			}
		}
	}
	return rates
}
