// Package followfish plays a Fish! plan out cast by cast, with the literal dice.
package followfish

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/sim"
)

// Hours returns how long each of some plays takes to follow the steps.
func Hours(g *fish.Game, p fishplan.Player, steps []fishplan.Step, plays int, seed uint64) (prob.Sample, error) {
	f := follower{game: g, dice: sim.NewDice(seed, 0), players: map[playerKey]sim.Player[fish.Cast]{}}
	for _, step := range steps {
		for _, species := range step.Species {
			f.game = f.game.UntilCaught(species.ID)
		}
	}
	f.species, f.relics = f.game.Datamine().AllSpecies(), g.Relics()
	start, err := g.LevelXP(p.Level)
	all := make(prob.Sample, plays)
	for play := 0; play < plays && err == nil; play++ {
		f.hours, f.money, f.xp, f.sold, f.caught, f.held = 0, p.Money, start, 0, map[string]bool{}, nil
		f.startsAt, f.night, f.weatherDraw = f.dice.Between(0, g.World().DaySeconds), -1, -1
		for kind, relic := range f.relics {
			f.held = append(f.held, slices.Repeat([]int{kind}, p.Relics[relic.ID])...)
		}
		for i := 0; i < len(steps) && err == nil; i++ {
			err = f.follow(steps, i)
		}
		all[play] = f.hours
	}
	slices.Sort(all)
	return all, err
}

type playerKey struct {
	step    int
	enchant string
	fish.Condition
}

type follower struct {
	game    *fish.Game
	dice    *sim.Dice
	species []fish.Species
	relics  []fish.Relic
	players map[playerKey]sim.Player[fish.Cast]

	hours, money, xp float64
	sold             int
	caught           map[string]bool
	held             []int // relics, by kind

	// The day and the weather run on from step to step.
	startsAt, night, weatherDraw, weatherRoll float64
	moonrain                                  bool
}

// now returns the time and weather of a setup's next cast.
func (f *follower) now(w *fish.World, s *fish.Setup) fish.Condition {
	seconds := f.startsAt + 3600*f.hours
	night, ofDay := math.Modf(seconds / w.DaySeconds)
	if night != f.night {
		f.night, f.moonrain = night, f.dice.Pass(w.MoonrainShare)
	}
	if draw := math.Floor(seconds / w.WeatherSeconds); draw != f.weatherDraw {
		f.weatherDraw, f.weatherRoll = draw, 100*f.dice.Float()
	}
	time := cmp.Or(s.Play.Time, fish.Times()[falls(ofDay, w.MorningShare, w.DayShare, w.EveningShare)])
	weather := fish.Weathers()[falls(f.weatherRoll, *s.Spot.ClearPct, *s.Spot.RainyPct, *s.Spot.FoggyPct)]
	if time == fish.Night && f.moonrain {
		weather = fish.Moonrain
	}
	return fish.Condition{Time: time, Weather: cmp.Or(s.Play.Weather, weather)}
}

// falls returns the place of the share in which x falls, or one past the last.
func falls(x float64, shares ...float64) int {
	for i, share := range shares {
		if x -= share; x < 0 {
			return i
		}
	}
	return len(shares)
}

func (f *follower) follow(steps []fishplan.Step, i int) error {
	step, due := steps[i], 0.0
	if f.money -= fishplan.Cost(step.Buy); i+1 < len(steps) {
		due = fishplan.Cost(steps[i+1].Buy)
	}
	xp, _ := f.game.LevelXP(step.Level) // 0 with no level to reach
	open := func(s fish.Species) bool { return !f.caught[s.ID] }
	var player sim.Player[fish.Cast]
	var cast fish.Cast
	var inUse playerKey
	world := f.game.World()
	for f.money < due || f.xp < xp || f.sold < step.Sales || slices.ContainsFunc(step.Species, open) {
		for step.RollUntil != nil && len(f.held) > 0 && !slices.Contains(step.RollUntil, step.Setup.Build.Enchant) {
			step.Setup.Build.Enchant, f.held = f.roll(f.relics[f.held[0]]), f.held[1:]
		}
		if key := (playerKey{i, step.Setup.Build.Enchant.ID, f.now(&world, &step.Setup)}); key != inUse {
			if f.players[key] == nil {
				setup := step.Setup
				setup.Play.Time, setup.Play.Weather = key.Time, key.Weather
				outing, err := f.game.Outing(f.game.Datamine(), setup)
				if err != nil {
					return err
				}
				f.players[key] = outing.Player()
				f.players[key].Start(f.dice)
			}
			player, inUse = f.players[key], key
		}
		outcome := player.Play(&cast)
		f.hours, f.money, f.xp = f.hours+outcome.Seconds/3600, f.money+outcome.Money, f.xp+outcome.XP
		if cast.Species == fish.NoSpecies {
			continue
		}
		species := &f.species[cast.Species]
		if f.caught[species.ID] = true; species.Sellable {
			f.sold++
		} else if kind := slices.IndexFunc(f.relics, func(r fish.Relic) bool { return r.ID == species.ID }); kind >= 0 {
			f.held = append(f.held, kind)
		}
	}
	return nil
}

// roll draws a rarity by the relic's weights, and then one of its enchants.
func (f *follower) roll(r fish.Relic) fish.Enchant {
	rolled := f.dice.Between(0, r.Common+r.Uncommon+r.Rare+r.Epic+r.Legendary)
	name := []string{"common", "uncommon", "rare", "epic", "legendary"}[falls(rolled, r.Common, r.Uncommon, r.Rare, r.Epic)]
	among := slices.DeleteFunc(f.game.Enchants(), func(e fish.Enchant) bool { return e.Rarity != name })
	return among[f.dice.Below(len(among))]
}
