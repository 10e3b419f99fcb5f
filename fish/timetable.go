package fish

// mostRemembered bounds a timetable's memory, at a few megabytes with the game's own tables.
const mostRemembered = 512

// A timetable gives the mean catch in each of some phases, and remembers it for
// the next build that has the same luck and tackle.
type timetable struct {
	game   *Game
	goal   Goal
	play   Play
	phases []phase
	minKgs reaches

	rolls   map[float64][]float64 // by luck multiplier
	byTier  map[tierKey][]meanCatch
	overall map[luckKey][]meanCatch

	catches []meanCatch // scratch, one a species
	scratch []float64
}

type (
	tierKey struct {
		tackle
		passed   int
		moonrain bool
	}
	luckKey struct {
		tackle
		luck float64
	}
)

// A meanCatch is a goal's amounts and the reel time, averaged over species.
type meanCatch struct {
	terms
	reel float64
}

func newTimetable(g *Game, goal Goal, play Play, phases []phase) *timetable {
	species := len(g.data.DatamineSpecies)
	t := &timetable{
		game: g, goal: goal, play: play, phases: phases,
		rolls: map[float64][]float64{}, byTier: map[tierKey][]meanCatch{}, overall: map[luckKey][]meanCatch{},
		catches: make([]meanCatch, species), scratch: make([]float64, species*len(g.tierBelow)),
	}
	for i := range phases {
		t.minKgs = append(t.minKgs, phases[i].minKgs...)
	}
	t.minKgs = t.minKgs.sorted()
	return t
}

// means returns the mean catch of each phase.
func (t *timetable) means(with tackle, luck float64) []meanCatch {
	key := luckKey{with, luck}
	if means, ok := t.overall[key]; ok {
		return means
	}
	if len(t.overall) >= mostRemembered {
		clear(t.overall)
		clear(t.byTier)
	}
	if len(t.rolls) >= 8*mostRemembered {
		clear(t.rolls)
	}
	g, means := t.game, make([]meanCatch, len(t.phases))
	// Moonrain is the one weather that changes luck.
	for _, weather := range []Weather{Clear, Moonrain} {
		multiplier := g.data.Datamine.luckMultiplier(g.Luck(luck, t.play, weather))
		rolls, ok := t.rolls[multiplier]
		if !ok {
			rolls = g.data.Datamine.rarityOdds(multiplier)
			t.rolls[multiplier] = rolls
		}
		moonrain := weather == Moonrain
		tiers := t.tierMeans(with, g.data.World.Reach(with.limitKg, multiplier), moonrain)
		for p := range t.phases {
			if t.phases[p].moonrain == moonrain {
				means[p], tiers = blend(rolls, tiers), tiers[len(rolls):]
			}
		}
	}
	t.overall[key] = means
	return means
}

// blend returns the mean of the first catches, with these weights. The sums are
// separate variables so that they stay in registers.
func blend(weights []float64, catches []meanCatch) meanCatch {
	var base, rise, huge, plainBase, plainRise, reel float64
	for i, w := range weights {
		c := &catches[i]
		base, rise, huge = base+w*c.base, rise+w*c.rise, huge+w*c.huge
		plainBase, plainRise, reel = plainBase+w*c.plainBase, plainRise+w*c.plainRise, reel+w*c.reel
	}
	return meanCatch{terms{base, rise, huge, plainBase, plainRise}, reel}
}

// tierMeans returns the mean catch when each tier is rolled, for one phase after
// another: those with moonrain, or those without.
func (t *timetable) tierMeans(with tackle, reach float64, moonrain bool) []meanCatch {
	key := tierKey{with, t.minKgs.passed(reach), moonrain}
	if means, ok := t.byTier[key]; ok {
		return means
	}
	g, tiers := t.game, t.game.data.Datamine.Rarities
	for i := range t.catches {
		if s := &g.data.DatamineSpecies[i]; s.Live {
			t.catches[i] = meanCatch{t.goal.amounts(g, s, &tiers[g.tierOf[i]], with, &t.play), g.data.World.ReelSeconds(s.Difficulty)}
		}
	}
	var phases []*phase
	for i := range t.phases {
		if t.phases[i].moonrain == moonrain {
			phases = append(phases, &t.phases[i])
		}
	}
	means := make([]meanCatch, len(phases)*len(tiers))
	for i, p := range phases {
		for _, portion := range p.portionsAt(g, reach, with.anyArea, t.scratch) {
			mean, c, w := &means[i*len(tiers)+int(portion.rolled)], &t.catches[portion.species], portion.chance
			mean.base, mean.rise, mean.huge = mean.base+w*c.base, mean.rise+w*c.rise, mean.huge+w*c.huge
			mean.plainBase, mean.plainRise, mean.reel = mean.plainBase+w*c.plainBase, mean.plainRise+w*c.plainRise, mean.reel+w*c.reel
		}
	}
	t.byTier[key] = means
	return means
}
