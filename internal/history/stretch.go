package history

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// mostStretches keeps the pace to the last 40 hours or so.
const mostStretches = 500

// A stretch is the play between two saves.
type stretch struct {
	Row
	model  *castModel // nil if the setup is not known
	broken bool       // it holds a break
}

type stretches []stretch

// follows reports whether a row's play began as another's ended. A spreadsheet may have dropped the seconds.
func (r Row) follows(before Row) bool {
	return r.Time.Add(-r.Elapsed).Sub(before.Time).Abs() < time.Minute && r.Slot == before.Slot
}

// stretches returns the latest play, with the breaks marked that the times of the saves show.
func (h History) stretches(ctx context.Context, g *webfishing.Game, hours *hour.Model, style Style) (stretches, error) {
	var all stretches
	var lengths []time.Duration
	for _, row := range slices.Backward(h.Rows) {
		if row.Event == Played && row.Elapsed > 0 && len(all) < mostStretches {
			all, lengths = append(all, stretch{Row: row}), append(lengths, row.Elapsed)
		}
	}
	slices.Reverse(all)
	slices.SortStableFunc(all, func(a, b stretch) int { return a.Slot - b.Slot })
	slices.Sort(lengths)
	models := castModels{g, hours, style, map[string]*castModel{}}
	for i := range all {
		s := &all[i]
		// An early save came from the pause menu, and a late one from a game that was closed.
		early, late := s.Elapsed < min(saveEvery, lengths[len(lengths)/2])*9/10, s.Elapsed > saveEvery*3/2
		if s.broken = early || late || s.Catches == 0 && s.Elapsed >= saveEvery*9/10; late || s.Setup.Bait == "" {
			continue
		}
		var err error
		if s.model, err = models.of(s.Row); err != nil {
			return nil, message.Errorf("the history's row for %s cannot be used: %w", s.Time.Format(time.RFC3339), err)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// A castModel is one setup's hour as it changes with the delay.
type castModel struct {
	cast, buddy line    // seconds to a bite, and to any buddy's fish
	items       float64 // that a bite brings
	soda        bool

	itemsVariance, waitVariance float64 // of one bite
	endVariance                 float64 // of the catches, from the casts that a stretch's two ends cut
}

// A line is some seconds with no delay, and with slowDelay. They grow in a straight line.
type line struct{ quick, slow float64 }

const slowDelay = 30

func (l line) at(delay float64) float64 { return l.quick + (l.slow-l.quick)*delay/slowDelay }

func (m *castModel) catches(seconds, delay float64) float64 {
	return m.items*seconds/m.cast.at(delay) + m.buddyFish(seconds, delay)
}

func (m *castModel) buddyFish(seconds, delay float64) float64 {
	if m.buddy == (line{}) {
		return 0
	}
	return seconds / m.buddy.at(delay)
}

// variance returns that of the catches, by renewal theory. A buddy is too regular to add much.
func (m *castModel) variance(seconds, delay float64) float64 {
	cast := m.cast.at(delay)
	return seconds / cast * (m.itemsVariance + m.items*m.items*m.waitVariance/(cast*cast))
}

// castModels makes each model once.
type castModels struct {
	game  *webfishing.Game
	hours *hour.Model
	style Style
	made  map[string]*castModel
}

// of returns a row's model, or nil if its setup lands nothing.
func (c castModels) of(row Row) (*castModel, error) {
	saved, err := save.FromCode(c.game, row.Player)
	if err != nil {
		return nil, err
	}
	p, setup := saved.Player, row.Setup
	p.HitsPerSecond, setup.Soda = c.style.HitsPerSecond, *cmp.Or(c.style.Soda, &setup.Soda)
	key := fmt.Sprint(setup, p.RodPower, p.RodSpeed, p.RodChance, p.BuddySpeed, p.Buddies)
	if _, found := c.made[key]; !found {
		c.made[key], err = c.make(p, setup)
	}
	return c.made[key], err
}

func (c castModels) make(p webfishing.Player, setup webfishing.Setup) (*castModel, error) {
	routine := hour.Routine{Usual: setup, InRain: setup}
	quick, quickErr := c.hours.Hour(p, routine)
	p.Delay = slowDelay
	slow, slowErr := c.hours.Hour(p, routine)
	rig, rigErr := c.game.Rig(setup, p)
	if err := cmp.Or(rigErr, quickErr, slowErr); err != nil || quick.RodItems == 0 {
		return nil, err
	}
	seconds := time.Hour.Seconds()
	m := &castModel{
		cast: line{seconds / quick.Bites, seconds / slow.Bites}, items: quick.RodItems / quick.Bites,
		soda: setup.Soda != "", waitVariance: waitVariance(&rig, c.game.Rules().Bite),
	}
	landed := quick.Catches / quick.Bites
	doubled := m.items - landed
	m.itemsVariance, m.endVariance = landed+3*doubled-m.items*m.items, m.items*m.items/6
	if quick.BuddyFish > 0 {
		m.buddy = line{seconds / quick.BuddyFish, seconds / slow.BuddyFish}
		m.endVariance += float64(len(p.Buddies)) / 6
	}
	return m, nil
}

// waitVariance returns that of the wait for a bite, which is nearly all of a cast's.
func waitVariance(rig *webfishing.Rig, rules webfishing.BiteRules) float64 {
	var mean, meanSquare float64
	for misses, waiting := 0, 1.0; waiting > 1e-9; misses++ {
		mean, meanSquare = mean+waiting, meanSquare+waiting*float64(2*misses+1)
		waiting *= 1 - rig.BiteChance(misses)
	}
	gap := (rules.MinGap + rules.MaxGap) / 2
	return (meanSquare - mean*mean) * gap * gap
}
