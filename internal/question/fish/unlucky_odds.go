package fish

import (
	"cmp"
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/discrete"
	"github.com/creel-calc/creel/internal/question/shared/logs"
)

// A loggedSetup is a setup with the odds of its catches under one rule set.
type loggedSetup struct {
	fish.Setup
	rules *fish.Rules
	odds  map[string]float64 // a catch, by species
	// rarities holds the same by rarity, in the game's order.
	rarities []rarityChance
}

type rarityChance struct {
	id     string
	chance float64
}

func oddsOn(g *fish.Game, rules *fish.Rules, setup fish.Setup) (loggedSetup, error) {
	s := loggedSetup{Setup: setup, rules: rules, odds: map[string]float64{}}
	outing, exact, err := prepareOuting(g, rules, setup)
	if err != nil {
		return s, err
	}
	catches, byRarity := 0.0, map[string]float64{}
	for _, chance := range exact.Chances {
		catches += chance
	}
	for i, species := range outing.Species() {
		if exact.Chances[i] > 0 {
			s.odds[species.ID] = exact.Chances[i] / catches
			byRarity[species.Rarity] += s.odds[species.ID]
		}
	}
	for _, r := range g.Datamine().Constants().Rarities {
		s.rarities = append(s.rarities, rarityChance{r.ID, byRarity[r.ID]})
	}
	return s, nil
}

// chance returns the share of the setup's catches that are wanted. The rule sets
// differ in what bites; how often a bite mutates is the game's own under all.
func (s loggedSetup) chance(g *fish.Game, want fish.Want) (float64, error) {
	mutated := func(bites fish.Want, chance float64) (float64, error) {
		if chance == 0 || want.Size == "" && want.Colour == "" {
			return chance, nil
		}
		whole, wholeErr := g.PerHour(s.Setup, bites)
		bites.Size, bites.Colour = want.Size, want.Colour
		part, partErr := g.PerHour(s.Setup, bites)
		if whole == 0 {
			return 0, cmp.Or(wholeErr, partErr)
		}
		return chance * part / whole, cmp.Or(wholeErr, partErr)
	}
	if want.Species != "" {
		return mutated(fish.Want{Species: want.Species}, s.odds[want.Species])
	}
	sum := 0.0
	for _, r := range s.rarities {
		if want.Rarity == "" || want.Rarity == r.id {
			chance, err := mutated(fish.Want{Rarity: r.id}, r.chance)
			if err != nil {
				return 0, err
			}
			sum += chance
		}
	}
	return min(1, sum), nil
}

// settle completes a group's setup from the flags. With no spot anywhere, it
// takes the one where its catches are likeliest.
func (in unluckyInput) settle(g *fish.Game, rules *fish.Rules, group *gearGroup) (best loggedSetup, logLikelihood float64, err error) {
	usual, buildErr := in.setup.build.get(g)
	places, spotErr := spots(g, in.setup.spot)
	play, playErr := in.setup.play.get(g)
	gear := group.first.Gear
	build, err := g.Build(cmp.Or(gear.Rod, usual.Rod.ID), cmp.Or(gear.Line, usual.Line.ID), cmp.Or(gear.Bobber, usual.Bobber.ID), cmp.Or(gear.Enchant, usual.Enchant.ID))
	if err = cmp.Or(buildErr, spotErr, playErr, err); err != nil {
		return best, 0, err
	}
	if spot, err := g.Spot(gear.Spot); gear.Spot != "" && err == nil {
		places = []fish.Spot{spot}
	}
	logLikelihood = math.Inf(-1)
	for _, spot := range places {
		s, err := oddsOn(g, rules, fish.Setup{Build: build, Spot: spot, Play: play})
		if err != nil {
			return best, 0, in.run.Log.Errorf("%s: %s: %w", in.run.Log.Get().Name, group.first.Row.Place(), err)
		}
		const impossible = 1e-12 // A stray row must not rule out every spot.
		sum := 0.0
		for _, got := range group.got {
			sum += float64(got.count) * math.Log(max(s.odds[got.id], impossible))
		}
		if sum > logLikelihood {
			best, logLikelihood = s, sum
		}
	}
	return best, logLikelihood, nil
}

// look sets what the log has of a kind of catch beside that kind's odds.
func (l *biteLog) look(g *fish.Game, setups []loggedSetup, s sought) (logs.Look, error) {
	look := logs.Look{ID: s.id(), Name: s.name}
	for is, count := range l.got {
		if (fish.Want{Species: cmp.Or(s.Species, is.Species), Rarity: cmp.Or(s.Rarity, is.Rarity), Size: cmp.Or(s.Size, is.Size), Colour: cmp.Or(s.Colour, is.Colour)}) == is {
			look.Got += count
		}
	}
	for i, setup := range setups {
		chance, err := setup.chance(g, s.Want)
		if err != nil {
			return look, err
		}
		look.Trials = append(look.Trials, discrete.Trials{N: l.groups[i].catches, Chance: chance})
	}
	return look, nil
}
