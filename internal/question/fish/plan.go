package fish

import (
	"cmp"
	"context"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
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
		era, play, seed, load := eraField(f), playInputs(playerInputs(f)), planSeed(f), datamineInputs(f)

		return func(ctx context.Context) (*planAnswer, error) {
			g, err := load()
			if err != nil {
				return nil, err
			}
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
			a.note(f)
			return a, a.weighRelics(ctx, g)
		}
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

func (a *planAnswer) note(f *question.Form) {
	if a.player.IsNew() && len(a.player.flags) == 0 {
		f.Note("This is a new player: give your gear with {--own}, and your {--money}, {--level} and {--areas}.")
	}
	a.player.noteLooseEnchants(f)
	for _, step := range a.Steps {
		for _, p := range step.Buy {
			switch {
			case p.unknownWayIn != "" && a.player.Areas == nil:
				f.Note("Nobody knows what opens %s, and its gear rests on one source: {--era launch} plans without it.", p.unknownWayIn)
			case p.Kind == fishplan.GateKind:
				f.Note("%s takes three gems: the green is picked up, the blue bought and the red caught. That they open it is inferred.", p.Name)
			case p.Kind == fishplan.GearKind && p.Cost == 0 && p.Confidence == "single":
				f.Note("The %s is a gift that probably takes 10 fish sold, though it may take 100.", p.Name)
			case p.Kind == fishplan.GearKind && p.Area == nil && p.Cost > 0:
				f.Detail("Where Vlad and the alien are found is not recorded, so a boat is taken to reach them.")
			case p.Kind == fishplan.BoatKind:
				f.Detail("That the other islands take a boat is inferred. A dearer one is only faster, and travel is not counted.")
			}
		}
	}
	if a.Goal != fishplan.Level {
		f.Detail("The hours count no enchant that is yet to be rolled.")
	}
	f.Detail("Bounties, login gifts, scrap and pets are not counted. The next sitting takes each step at its mean time.")
	noteHourly(f, a.player.Play)
}
