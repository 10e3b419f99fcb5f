package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/logs"
)

func indexQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/index", Title: "Area indexes", Summary: "The species that your indexes lack, where and with what to catch them, and how long it takes",
		Help: "Five areas have an index, which takes one catch of each of its species and gives 15 luck. Tick what you have with {--caught} " +
			"or from a catch log, or name only what is left with {--missing}. It uses the gear that you own: {creel fish plan} also buys more.",
		Examples: []string{
			"creel fish index tanglewood --rod alien_rod --line lucky_line",
			"creel fish index --own speedy_rod,lucky_bobber --caught coconut_bay,frog,bowfin",
			"creel fish index luxian_dunes --missing shellonodon,humpback_gar --rod rustfang_rod",
		},
	}, func(f *question.Form) question.Func[*indexAnswer] {
		area := f.Text("area", "the one area to plan; without it, all five").Positional().Choices(func() []question.Choice {
			return lists.Map(fishplan.Indexed(fish.Default()), areaChoice)
		})
		missing := f.List("missing", "the only species left, in place of those caught").Choices(missingChoices).Label("Only these are missing").Advanced()
		log, play, seed := caughtLogInput(f), playInputs(playerInputs(f)), planSeed(f)

		return withDatamine(f, func(ctx context.Context, g *fish.Game) (*indexAnswer, error) {
			p, playerErr := play.player(g)
			areas, areaErr := indexedAreas(g, area)
			if err := cmp.Or(playerErr, areaErr); err != nil {
				return nil, err
			}
			if err := p.tickLog(ctx, g, log); err != nil {
				return nil, err
			}
			planned := p.Player
			if missing.Given() {
				var err error
				if planned.Caught, areas, err = allBut(g, areas, missing); err != nil {
					return nil, err
				}
			} else {
				planned = p.withFinishedIndexes(f, g)
			}
			plan, err := fishplan.Index(ctx, g, planned, areas, uint64(seed.Get()))
			if err != nil {
				return nil, err
			}
			if !p.saidGear() {
				f.Note("No gear was given, so this is a new player: list yours with {--own}.")
			}
			p.noteLooseEnchants(f)
			for _, step := range plan.Steps {
				if len(areas) > 1 && planned.MayBeShutOut(g, step.Index) {
					f.Note("%s is taken to be open: keep to your own with {--areas}.", step.Index.Name)
				}
			}
			f.Detail("Size, colour and place do not matter, secret fish are not needed, and a pet's catches do not count.")
			f.Detail("The lists are the game's on 2026-03-04. Mudskipper and Soft Shelled Turtle have probably joined Tanglewood's since.")
			f.Detail("The hours come from thousands of simulated players, and are good to about 1%%. Each finished index adds its luck to the later steps.")
			noteHourly(f, p.Play)
			return viewIndex(g, p, planned, areas, plan), nil
		})
	})
}

// indexedAreas returns the one area that a field names, or else all that have an index.
func indexedAreas(g *fish.Game, field *question.Field[string]) ([]fish.Area, error) {
	all := fishplan.Indexed(g)
	if !field.Given() || names.Key(field.Get()) == "all" {
		return all, nil
	}
	area, err := findArea(g, field.Get())
	if err == nil && !slices.Contains(all, area) {
		err = message.Errorf("%s has no index with a known reward: choose %s", area.Name, message.Or(lists.Map(all, areaName)))
	}
	return []fish.Area{area}, field.Blame(err)
}

// allBut returns the species caught by a player who lacks only those that a field
// names, and the areas that still need one.
func allBut(g *fish.Game, areas []fish.Area, field *question.Field[[]string]) (caught map[string]bool, open []fish.Area, err error) {
	caught = map[string]bool{}
	for _, s := range g.Datamine().AllSpecies() {
		caught[s.ID] = true
	}
	for _, name := range field.Get() {
		species, err := findFish(g, name)
		if err != nil {
			return nil, nil, field.Blame(err)
		}
		if !slices.ContainsFunc(areas, func(area fish.Area) bool { return needs(g, area, species.ID) }) {
			return nil, nil, field.Errorf("%s is not needed for the index of %s: for any one fish, see {creel fish target}", species.Name, message.Or(lists.Map(areas, areaName)))
		}
		delete(caught, species.ID)
	}
	left := fishplan.Player{Caught: caught}
	return caught, slices.DeleteFunc(areas, func(area fish.Area) bool { return len(left.Missing(g, area)) == 0 }), nil
}

func needs(g *fish.Game, area fish.Area, species string) bool {
	return slices.ContainsFunc(g.Index(area), func(s fish.Species) bool { return s.ID == species })
}

// withFinishedIndexes returns the player with every index ticked if their count
// says that all are finished. A lower count does not say which are.
func (p player) withFinishedIndexes(f *question.Form, g *fish.Game) fishplan.Player {
	all, planned := fishplan.Indexed(g), p.Player
	switch {
	case p.Play.Indexes >= len(all):
		planned.Caught = map[string]bool{}
		for _, s := range g.Datamine().AllSpecies() {
			planned.Caught[s.ID] = true
		}
	case p.Play.Indexes > len(p.Finished(g)):
		f.Note("You have finished %d of the indexes, but not said which, so they are planned again. Name them as in {--caught %s}.", p.Play.Indexes, all[0].ID)
	}
	return planned
}

func caughtLogInput(f *question.Form) logs.LogInput {
	return logs.DeclareLog(f, "a catch log, whose species count as caught")
}

// tickLog marks the species of a log as caught, if there is one.
func (p *player) tickLog(ctx context.Context, g *fish.Game, in logs.LogInput) error {
	if !in.Given() {
		return nil
	}
	log, err := logs.Read(ctx, in, g, catchlog.ReadFishBites)
	if err != nil {
		return err
	}
	var unknown catchlog.Tally
	example, known := "", false
	for _, bite := range log.Entries {
		if bite.Species.ID == "" {
			unknown.Add(bite.Row)
			example = cmp.Or(example, bite.Species.Name)
		} else {
			p.Caught[bite.Species.ID], known = true, true
		}
	}
	if !known {
		return in.Errorf("%s has no fish of this game, starting with %q: check that it uses the game's own names", in.Get().Name, example)
	}
	in.Note(unknown.Note("Not ticked, being misspelt or newer than the game's own data, like %[2]q: %[1]s.", example))
	p.tick()
	p.Play.Indexes = max(p.Play.Indexes, min(len(p.Finished(g)), fish.MaxIndexes))
	return nil
}
