// Package simsave plays WEBFISHING with the literal simulator, and writes the
// saves that the game would write along the way.
package simsave

import (
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/creel-calc/creel/internal/testutil/journey"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

const (
	saveEvery      = 300 // seconds
	collectSeconds = 1.8 // to take a buddy's fish
)

// Play describes a sitting. The player sells everything at once, and collects each buddy's fish between casts.
type Play struct {
	Slot   savetest.Dict // the save to start from, which is changed as play goes on
	Water  webfishing.Water
	Soda   string
	Delay  float64
	Breaks []Break // in order
	Seed   uint64
}

// A Break is time away from the game, which goes on saving.
type Break struct {
	At, Length time.Duration
	Paused     bool // the pause menu writes a save as it begins
}

// A player is a Play under way.
type player struct {
	Play
	game    *webfishing.Game
	species []webfishing.Species
	state   *save.Save
	dice    *sim.Dice
	angler  *webfishing.Angler
	ready   map[string]float64 // when each buddy holds its next fish
}

// Saves yields each save, from the first and for ever, with the time at which it is written.
func (play Play) Saves() iter.Seq2[time.Duration, []byte] {
	return func(yield func(time.Duration, []byte) bool) {
		p, tackle := play.start()
		write := func(at float64) bool { return yield(time.Duration(at*float64(time.Second)), p.encode(at)) }
		var cast webfishing.Cast
		for nextSave := 0.0; ; {
			if len(p.Breaks) > 0 && p.Breaks[0].At.Seconds() <= p.angler.Now() && nextSave > p.angler.Now() {
				if p.Breaks[0].Paused && !write(p.angler.Now()) {
					return
				}
				p.angler.Wait(p.Breaks[0].Length.Seconds())
				p.Breaks = p.Breaks[1:]
			}
			p.angler.Cast(tackle, &cast)
			for ; nextSave < p.angler.Now(); nextSave += saveEvery {
				if !write(nextSave) {
					return
				}
			}
			p.land(&cast)
			p.collect()
		}
	}
}

func (play Play) start() (*player, *webfishing.Tackle) {
	g := webfishing.Default()
	p := &player{Play: play, game: g, species: g.AllSpecies(), dice: sim.NewDice(play.Seed, 0), angler: g.NewAngler(g.NewLobby()), ready: map[string]float64{}}
	p.state = must(save.Read(g, "the first save", savetest.Encode(play.Slot)))
	p.state.Player.Delay = play.Delay
	p.angler.Start(p.dice)
	for _, id := range p.state.Player.Buddies {
		p.ready[id] = p.buddySeconds()
	}
	setup := p.state.Selected
	setup.Water, setup.Soda = play.Water, play.Soda
	return p, must(g.Tackle(setup, p.state.Player))
}

func (p *player) land(c *webfishing.Cast) {
	me := &p.state.Player
	me.Money, me.XP = max(0, me.Money+c.Earned-c.Spent), me.XP+c.XP
	for me.Rank < p.game.TopRank() && me.XP >= p.game.RankXP(me.Rank) {
		me.XP -= p.game.RankXP(me.Rank)
		me.Rank++
	}
	for range c.Landed {
		p.record(p.species[c.Species], c.Quality)
	}
}

// collect takes the fish that buddies hold. Which fish it is matters to no test, so it is their table's first.
func (p *player) collect() {
	for _, id := range p.state.Player.Buddies {
		if p.ready[id] <= p.angler.Now() {
			table := must(p.game.Buddy(id)).Table
			p.record(p.species[slices.IndexFunc(p.species, func(s webfishing.Species) bool { return s.Table == table })], webfishing.Normal)
			p.ready[id] = p.angler.Now() + p.buddySeconds()
			p.angler.Wait(collectSeconds)
		}
	}
}

func (p *player) buddySeconds() float64 {
	return journey.BuddySeconds(p.game, p.game.World().Buddy, &p.state.Player, p.dice)
}

func (p *player) record(s webfishing.Species, q webfishing.Quality) {
	p.state.FishCaught++
	if !s.InJournal() {
		return
	}
	entry, _ := p.Slot.Table(s.Table)[s.ID].(savetest.Dict)
	count, _ := entry["count"].(int)
	qualities, _ := entry["quality"].([]int)
	if !slices.Contains(qualities, int(q)) {
		qualities = append(qualities, int(q))
	}
	p.Slot.Table(s.Table)[s.ID] = savetest.Entry(count+1, s.AverageSize, qualities...)
}

func (p *player) encode(at float64) []byte {
	me := p.state.Player
	slot := maps.Clone(p.Slot.With(savetest.Dict{"money": me.Money, "level": me.Rank, "xp": me.XP, "fish_caught": p.state.FishCaught}))
	if p.Soda != "" {
		const bought = 12 // at a time
		stack := savetest.Item(p.Soda, 1, 0).With(savetest.Dict{"count": bought - int(at/must(p.game.Soda(p.Soda)).Seconds)%bought})
		slot["inventory"] = append([]any{stack}, slot["inventory"].([]any)...)
	}
	return savetest.Encode(slot)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
