package main

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/internal/testutil/followfish"
)

// fishPlans holds the Fish! plans against the dice and against upgrade's order, then times the commands.
func fishPlans(b *bench) error {
	if err := fishPlanHours(b); err != nil {
		return err
	}
	b.report.Section("").Say("ALL stands for owning every rod, line and bobber, with an enchant on each rod.")
	return b.timeCommands(anyMemory, []timed{
		{"fish enchant --rod slim_rod --enchant curious --relics old:12,mossy:2", 1},
		{"fish enchant --rod slim_rod --relics old:10000,mossy:10000,powerful:10000", 1},
		{"fish index --rod alien_rod --line lucky_line", 1},
		{"fish index ALL", 1},
		{"fish target --rarity mythic --own slim_rod", 1},
		{"fish plan", 2},
		{"fish plan --goal level --to 1000", 2},
		{"fish plan --goal indexes", 2},
		{"fish plan --goal indexes --own slim_rod,mutator,lazy,patient,dimensional_line,son_of_kriptan --areas coconut_bay", 2},
		{"fish plan --goal indexes ALL", 2},
	})
}

func allFishGear() (owned []string) {
	all := plan.Everything(fish.Default())
	for i, rod := range all.Rods {
		owned = append(owned, rod.ID+":"+all.Enchants[len(all.Enchants)-1-2*i].ID)
	}
	for _, gear := range slices.Concat(all.Lines, all.Bobbers) {
		owned = append(owned, gear.ID)
	}
	return owned
}

func fishPlanHours(b *bench) error {
	g, ctx := fish.Default(), context.Background()
	table := b.report.Table("Mean hours, planned and played", "Player", "Question", "Plan", "Dice", "Dice ÷ plan", "Upgrade's order", "Result")
	for _, who := range []struct {
		name, owns string
		coins      float64
		level      int
	}{
		{"New", "", 0, 1},
		{"Mid-game", "slim_rod:curious carbon_line blue_bobber", 20_000, 40},
		{"Late", "alien_rod:mutator fortunate_rod lucky_line lucky_bobber", 60_000, 450},
	} {
		kit, err := plan.Own(g, strings.Fields(who.owns)...)
		if err != nil {
			return err
		}
		p := fishplan.Player{Kit: kit, Money: who.coins, Level: who.level}
		add := func(question string, steps []fishplan.Step, hours float64, upgrade report.Cell) error {
			played, err := followfish.Hours(g, p, steps, min(int(20_000/hours), 10_000), 1)
			ratio := played.Mean() / hours
			table.Row(report.Text(who.name), report.Text(question), report.Number(hours, 2), report.Number(played.Mean(), 2), report.Number(ratio, 3),
				upgrade, b.verdict(math.Abs(ratio-1) <= 0.05 && (upgrade.Missing || hours <= upgrade.Value+1e-9)))
			return err
		}
		index, err := fishplan.Index(ctx, g, p, fishplan.Indexed(g), 1)
		if err == nil {
			err = add("index", index.Steps, index.Hours.Mean(), report.Missing(""))
		}
		if err != nil {
			return err
		}
		for _, goal := range []fishplan.Goal{fishplan.Gear, fishplan.Level, fishplan.Indexes} {
			road, err := fishplan.Plan(ctx, g, fishplan.Request{Player: p, Goal: goal, ToLevel: 600, Seed: 1})
			upgrade := report.Missing("")
			if err == nil && goal == fishplan.Gear {
				upgrade, err = upgradeHours(ctx, g, p)
			}
			if err == nil {
				err = add("plan --goal "+string(goal), road.Steps, road.MeanHours(), upgrade)
			}
			if err != nil {
				return err
			}
		}
	}
	table.Say("The level is 600. The dice play about 20,000 hours a row.")
	return nil
}

func upgradeHours(ctx context.Context, g *fish.Game, p fishplan.Player) (report.Cell, error) {
	store, err := plan.Shop(ctx, g, plan.Search{Owned: &p.Kit, Budget: &p.Money})
	if err != nil {
		return report.Cell{}, err
	}
	advice, err := store.Advise(ctx)
	if err != nil {
		return report.Cell{}, err
	}
	timeline, err := plan.Timeline(g, p.Money, advice.Order)
	return report.Number(slices.Max(append(timeline, 0)), 2), err
}
