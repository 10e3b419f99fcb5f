package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/question"
)

func enchantQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/enchant", Title: "Keep or roll", Summary: "What each enchant is worth on your build, and whether to roll your relics",
		Help: "A roll takes one relic and always replaces the rod's enchant, which can never move to another rod. With {--relics} this gives " +
			"the exact rule for when to stop. It also says whether the shop's relics pay back, and with {--want} what one enchant takes.",
		Examples: []string{
			"creel fish enchant --rod slim_rod --line carbon_line --enchant curious --relics old:12,mossy:2",
			"creel fish enchant --rod speedy_rod --line lucky_line --enchant student --goal xp",
			"creel fish enchant --rod alien_rod --want gods_own_luck --relics powerful:3",
		},
	}, func(f *question.Form) question.Func[*enchantAnswer] {
		goal := goalField(f)
		want := f.Text("want", "one enchant that you are after").Choices(enchantChoices).Label("Enchant wanted")
		play := playInputs(playerInputs(f))
		spot, era := spotField(f, "the one place to fish; without it, each enchant's best"), eraField(f).Advanced()

		return withDatamine(f, func(ctx context.Context, g *fish.Game) (*enchantAnswer, error) {
			p, err := play.player(g)
			if err != nil {
				return nil, err
			}
			build, buildErr := p.inHand(f, g)
			places, spotErr := p.spots(g, spot)
			toward, goalID, goalErr := goalOf(goal)
			launch, eraErr := launchOnly(era)
			if err := cmp.Or(buildErr, spotErr, goalErr, eraErr); err != nil {
				return nil, err
			}
			e, err := fishplan.Enchant(ctx, g, p.Player, build, toward, places)
			if err != nil {
				return nil, err
			}
			a, err := viewEnchanting(g, p, goalID, e)
			if err == nil && want.Given() {
				err = a.addWanted(g, want)
			}
			if err == nil {
				err = a.addNextRod(ctx, g, fishplan.Request{Player: p.Player, LaunchOnly: launch}, toward)
			}
			noteEnchanting(f, p, build, e)
			return a, err
		})
	})
}

func noteEnchanting(f *question.Form, p player, build fish.Build, e *fishplan.Enchanting) {
	if loose := looseEnchants(p.Kit); !p.saidGear() {
		f.Note("No gear was given, so this is a new player: name your build with {--rod}, {--line}, {--bobber} and {--enchant}.")
	} else if len(loose) > 0 && !slices.Contains(loose, build.Enchant) {
		f.Note("%s is not counted, as you have not said that it is on this rod: if it is, give {--enchant %s}.", loose[0].Name, loose[0].ID)
	}
	if e.Rule != nil && !e.Rule.Optimal {
		f.Note("With so many relics, not every order of rolling them was tried. The figures are exact for the order shown.")
	}
	f.Detail("Strength and Expertise count for nothing here, since every fish is taken to be landed.")
	f.Detail("Wimblor sells the relics, behind a barrier that probably takes a level; which one is unknown.")
	noteHourly(f, p.Play)
}
