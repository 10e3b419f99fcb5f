package fish

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/discrete"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/logs"
)

// A loggedSetup is the catches that a log has on one setup.
type loggedSetup struct {
	fish.Setup
	bites []*catchlog.FishBite
	odds  map[string]float64 // a catch, by species
}

func (in unluckyInput) fromLog(ctx context.Context, g *fish.Game, wanted sought) (*logs.Luck, error) {
	all := g.Datamine().AllSpecies()
	rarities := map[string]string{}
	for _, s := range all {
		rarities[s.ID] = s.Rarity
	}
	bites, err := in.readBites(g, rarities)
	if err != nil {
		return nil, err
	}
	marked := slices.ContainsFunc(bites, catchlog.FishBite.MarksMutations)
	if !marked && (wanted.Size != "" || wanted.Colour != "") {
		return nil, in.run.Log.Errorf(`%s has no column headed "size" or "mutation": add one, or ask about a fish or a rarity`, in.run.Log.Get().Name)
	}
	setups, err := in.setupsOf(g, bites)
	if err != nil {
		return nil, err
	}
	counter := catchCounter{g, setups, map[fish.Want]int{}}
	for _, b := range bites {
		counter.got[fish.Want{Species: b.Species.ID, Rarity: rarities[b.Species.ID], Size: b.Size, Colour: b.Mutation.ID}]++
	}
	var kinds []sought
	for _, s := range all {
		kinds = append(kinds, sought{fish.Want{Species: s.ID}, message.Name(s.Name)})
	}
	for _, r := range g.Datamine().Constants().Rarities {
		kinds = append(kinds, sought{fish.Want{Rarity: r.ID}, message.New("Any %s", r.Name)})
	}
	if marked {
		kinds = append(kinds, sought{fish.Want{Size: fish.Huge}, message.New("Any Huge")}, sought{fish.Want{Size: fish.Tiny}, message.New("Any Tiny")})
	}
	looks := make([]logs.Look, len(kinds))
	for i, kind := range kinds {
		if looks[i], err = counter.look(kind); err != nil {
			return nil, err
		}
	}
	var asked *logs.Look
	if wanted.Want != (fish.Want{}) {
		look, err := counter.look(wanted)
		if err != nil {
			return nil, err
		}
		asked = &look
	}
	where := message.New("on the log's setups")
	if view := viewSetup(setups[0].Setup); len(setups) == 1 {
		where = view.with()
	}
	return in.run.FromLog(ctx, len(bites), asked, looks, where)
}

// readBites returns the log's catches of known odds, of which there is at least one.
func (in unluckyInput) readBites(g *fish.Game, rarities map[string]string) ([]catchlog.FishBite, error) {
	log := in.run.Log
	bites, err := logs.Read(log, func(src catchlog.Source) (catchlog.Log[catchlog.FishBite], error) {
		return catchlog.ReadFishBites(src, g)
	})
	if err != nil {
		return nil, err
	}
	var unknown catchlog.Tally
	example := ""
	bites = slices.DeleteFunc(bites, func(b catchlog.FishBite) bool {
		_, known := rarities[b.Species.ID]
		if !known {
			unknown.Add(b.Row)
			example = cmp.Or(example, b.Species.Name)
		}
		return !known
	})
	if len(bites) == 0 {
		return nil, log.Errorf("%s has no fish whose odds are known, starting with %q: check that it is a log of this game", log.Get().Name, example)
	}
	log.Note(unknown.Note(`Not counted, being misspelt or newer than the game's tables, like "` + example + `"`))
	return bites, nil
}

func (in unluckyInput) setupsOf(g *fish.Game, bites []catchlog.FishBite) ([]*loggedSetup, error) {
	var setups []*loggedSetup
	byGear := map[catchlog.FishGear]*loggedSetup{}
	for i := range bites {
		gear := bites[i].Gear
		if byGear[gear] == nil {
			if len(setups) == logs.MostSetups {
				return nil, in.run.TooManySetups()
			}
			byGear[gear] = &loggedSetup{}
			setups = append(setups, byGear[gear])
		}
		byGear[gear].bites = append(byGear[gear].bites, &bites[i])
	}
	var misfits catchlog.Tally
	for _, s := range setups {
		if err := in.settle(g, s); err != nil {
			return nil, err
		}
		for _, b := range s.bites {
			if s.odds[b.Species.ID] == 0 {
				misfits.Add(b.Row)
			}
		}
	}
	in.run.Log.Note(misfits.Note("Impossible on their setup, so check the rod and the spot"))
	return setups, nil
}

// settle completes a setup from the flags. With no spot anywhere, it takes the
// one where these catches are likeliest.
func (in unluckyInput) settle(g *fish.Game, s *loggedSetup) error {
	usual, buildErr := in.setup.build.get(g)
	places, spotErr := spots(g, in.setup.spot)
	play, playErr := in.setup.play.get(g)
	gear := s.bites[0].Gear
	build, err := g.Build(cmp.Or(gear.Rod, usual.Rod.ID), cmp.Or(gear.Line, usual.Line.ID), cmp.Or(gear.Bobber, usual.Bobber.ID), cmp.Or(gear.Enchant, usual.Enchant.ID))
	if err = cmp.Or(buildErr, spotErr, playErr, err); err != nil {
		return err
	}
	if spot, err := g.Spot(gear.Spot); gear.Spot != "" && err == nil {
		places = []fish.Spot{spot}
	}
	if len(places) > 1 {
		in.form.Note("Rows with no spot are taken to be from the one that best explains them: name it with {--spot}, or in a spot column.")
	}
	if gear.Rod == "" && !in.setup.build.rod.Given() {
		in.form.Note("Rows with no rod are taken to be on the %s: name yours with {--rod}, or in a rod column.", build.Rod.Name)
	}
	best := math.Inf(-1)
	for _, spot := range places {
		setup := fish.Setup{Build: build, Spot: spot, Play: play}
		odds, err := oddsBySpecies(g, setup)
		if err != nil {
			return in.run.Log.Errorf("%s: %s: %w", in.run.Log.Get().Name, s.bites[0].Row.Place(), err)
		}
		const impossible = 1e-12 // A stray row must not rule out every spot.
		likelihood := 0.0
		for _, b := range s.bites {
			likelihood += math.Log(max(odds[b.Species.ID], impossible))
		}
		if likelihood > best {
			s.Setup, s.odds, best = setup, odds, likelihood
		}
	}
	return nil
}

func oddsBySpecies(g *fish.Game, setup fish.Setup) (map[string]float64, error) {
	hour, err := g.Hour(setup)
	odds, catches := map[string]float64{}, 0.0
	for _, haul := range hour.Hauls {
		catches += haul.Bites
	}
	for _, haul := range hour.Hauls {
		odds[haul.Species.ID] = haul.Bites / catches
	}
	return odds, err
}

// A catchCounter sets what a log has of a kind of catch beside that kind's odds.
type catchCounter struct {
	game   *fish.Game
	setups []*loggedSetup
	got    map[fish.Want]int // by catch, with every field set
}

func (c catchCounter) look(s sought) (logs.Look, error) {
	look := logs.Look{ID: s.id(), Name: s.name}
	for is, count := range c.got {
		if (fish.Want{Species: cmp.Or(s.Species, is.Species), Rarity: cmp.Or(s.Rarity, is.Rarity), Size: cmp.Or(s.Size, is.Size), Colour: cmp.Or(s.Colour, is.Colour)}) == is {
			look.Got += count
		}
	}
	for _, setup := range c.setups {
		chance := setup.odds[s.Species]
		if s.Want != (fish.Want{Species: s.Species}) {
			var err error
			if chance, err = chanceOfCatch(c.game, setup.Setup, s.Want); err != nil {
				return look, err
			}
		}
		look.Trials = append(look.Trials, discrete.Trials{N: len(setup.bites), Chance: chance})
	}
	return look, nil
}
