package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
)

func planQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/plan", Title: "Your plan", Summary: "What to buy and where to fish now, and the road to the richest build, a level or all five indexes",
		Help: "Plans from the gear, coins and areas that you have; with none given, you are a new player. It counts a boat, the gems " +
			"that open the volcano, the gift rods and your relics.",
		Examples: []string{
			"creel fish plan",
			"creel fish plan --own slim_rod:curious,carbon_line --money 50000 --level 40 --relics old:12 --era launch",
			"creel fish plan --goal level --to 500 --rod speedy_rod --level 120",
			"creel fish plan --goal indexes --own speedy_rod,lucky_line --caught coconut_bay --hours 3",
		},
	}, func(f *question.Form) question.Func[*planAnswer] {
		goal := f.Text("goal", "where to get to: gear (the richest build that coins buy), level or indexes").Default(string(fishplan.Gear)).Choices(func() []question.Choice {
			return []question.Choice{{ID: string(fishplan.Gear), Name: "Gear"}, {ID: string(fishplan.Level), Name: "Level"}, {ID: string(fishplan.Indexes), Name: "Indexes"}}
		})
		to := f.Int("to", "the level to reach; without it, the next that gives a rod, or the highest").Range(1, mostStat).Label("To level")
		hours := f.Number("hours", "the length of the next sitting").Range(0.01, 1000).Default(2).Unit("hours").Label("Next sitting")
		era, play, seed := eraField(f), playInputs(playerInputs(f)), planSeed(f)

		return withDatamine(f, func(ctx context.Context, g *fish.Game) (*planAnswer, error) {
			p, playerErr := play.player(g)
			goalID, goalErr := question.Word(goal)
			launch, eraErr := launchOnly(era)
			if err := cmp.Or(playerErr, goalErr, eraErr); err != nil {
				return nil, err
			}
			r := fishplan.Request{Player: p.Player, Goal: fishplan.Goal(goalID), LaunchOnly: launch, Seed: uint64(seed.Get())}
			if to.Given() && !goal.Given() {
				r.Goal = fishplan.Level
			}
			switch {
			case r.Goal == fishplan.Level:
				r.ToLevel = to.Or(nextMilestone(g, p.Level))
				if _, err := g.LevelXP(r.ToLevel); err != nil {
					return nil, to.Blame(err)
				}
			case to.Given():
				f.Note("{--to} counts only with {--goal level}.")
			}
			if r.Goal == fishplan.Indexes {
				r.Player = p.withFinishedIndexes(f, g)
			}
			road, err := fishplan.Plan(ctx, g, r)
			if err != nil {
				return nil, err
			}
			a := viewPlan(g, p, r, road, hours.Get())
			err = a.weighRelics(ctx, g)
			a.note(f, g)
			return a, err
		})
	})
}

// nextMilestone returns the next level that gives a rod, or else the highest.
func nextMilestone(g *fish.Game, level int) int {
	next := g.World().MaxLevel
	for _, rod := range g.Rods() {
		if rod.AtLevel > level {
			next = min(next, rod.AtLevel)
		}
	}
	return next
}

func (a *planAnswer) note(f *question.Form, g *fish.Game) {
	if a.player.IsNew() && len(a.player.flags) == 0 {
		f.Note("This is a new player: give your {--own}, {--money}, {--level} and {--areas}.")
	}
	a.player.noteLooseEnchants(f)
	noteQuests(f, a.purchases(), len(a.Now.Buy)+1)
	buysBoat := false
	for _, p := range a.purchases() {
		switch {
		case p.unknownWayIn != "" && a.player.Areas == nil:
			f.Note("Nobody knows what opens %s: {--era launch} plans without it.", p.unknownWayIn)
		case p.Kind == fishplan.GateKind:
			f.Note("Three gems probably open %s: one found, one bought, one caught.", p.Name)
		case p.gear.AfterSales > 0:
			f.Note("The %s probably takes %d fish sold, but may take 100.", p.Name, p.gear.AfterSales)
		case p.Kind == fishplan.GearKind && p.Area == nil && p.Cost > 0:
			f.Detail("Where Vlad and the alien are found is not recorded, so a boat is taken to reach them.")
		case p.Kind == fishplan.BoatKind:
			buysBoat = true
			f.Detail("That the other islands take a boat is inferred. A dearer one is only faster, and travel is not counted.")
		}
	}
	switch beyond := a.areasBeyond(g); {
	case buysBoat || len(beyond) == 0:
	case a.player.Areas == nil:
		f.Note("You are taken to have a boat: if you have none, give your {--areas}.")
	default:
		f.Note("The plan also goes to %s, since any boat gets there.", message.And(beyond))
	}
	if a.Goal != fishplan.Level {
		f.Detail("The hours count no enchant that is yet to be rolled.")
	}
	if a.Relics != nil {
		f.Detail("The relics counted are those in hand and those that the road should bring: %s.",
			relicsPhrase(g, a.Relics.Counts))
	}
	f.Detail("Bounties, login gifts, scrap, pets and the shop's relics are not counted. The next sitting takes each step at its average time.")
	noteHourly(f, a.player.Play)
}

// areasBeyond names the areas where the road fishes or shops, and that the player did not list.
func (a *planAnswer) areasBeyond(g *fish.Game) []string {
	visited := map[string]bool{}
	for _, step := range a.road.Steps {
		visited[step.Setup.Spot.Area] = true
		for _, p := range step.Buy {
			visited[p.Gear.Area] = true
		}
	}
	beyond := lists.Filter(g.Areas(), func(area fish.Area) bool {
		return visited[area.ID] && !area.Gated() && (a.player.Areas != nil || area.NeedsBoat) && !slices.Contains(a.player.Areas, area.ID)
	})
	return lists.Map(beyond, areaName)
}
