package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/purchases"
	"github.com/creel-calc/creel/internal/report"
)

func upgradeQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/upgrade", Title: "What to buy next", Summary: "Gear ranked by payback, and the quickest order to buy it in",
		Help: "Ranks every rod, line and bobber on sale by the hours that it takes to pay for itself, and plans the order " +
			"that reaches the best build soonest. List what you have with {--own}; without it, you are a new player.",
		Examples: []string{
			"creel fish upgrade",
			"creel fish upgrade --own sunleaf_rod,lucky_line,money_maker --money 40000",
			"creel fish upgrade --own slim_rod --goal xp --era launch",
		},
	}, func(f *question.Form) question.Func[*upgradeAnswer] {
		play := playInputs(playerInputs(f))
		end := f.Group("Gear", question.AboutQuestion)
		budget := f.Number("budget", "another name for {--money}, as in best and target").Range(0, mostCoins).Unit("coins").Advanced()
		goal, era := goalField(f), eraField(f)
		end()
		spot := spotField(f, "the one place to fish; without it, each build's best")

		return withDatamine(f, func(ctx context.Context, g *fish.Game) (*upgradeAnswer, error) {
			p, err := play.player(g)
			if err != nil {
				return nil, err
			}
			if budget.Given() && play.boosts.player.money.Given() && p.Money != 0 && p.Money != budget.Get() {
				return nil, budget.Errorf("{--budget} and {--money} both give the coins in hand: leave one out")
			}
			search := plan.Search{Owned: &p.Kit, Budget: new(budget.Or(p.Money)), Areas: p.Areas, Play: p.Play}
			var goalID string
			var errs [3]error
			search.Goal, goalID, errs[0] = goalOf(goal)
			search.LaunchOnly, errs[1] = launchOnly(era)
			search.Spots, errs[2] = p.spots(g, spot)
			if err := cmp.Or(errs[:]...); err != nil {
				return nil, err
			}
			if !p.saidGear() {
				f.Note("No gear was given, so this is a new player: list yours with {--own}.")
			}
			p.noteLooseEnchants(f)
			if p.Areas == nil {
				f.Note("Every area is taken to be open: keep to yours with {--areas}.")
			}
			f.Detail("Enchants are rolled, not bought, and a new rod comes without one.")
			f.Detail("The times are averages. A steady income would be a little quicker, but much of the money comes in rare large catches.")
			if !search.LaunchOnly {
				f.Detail("The stats and prices of gear added since launch rest on one source: {--era launch} leaves it out.")
			}
			if goalID == "xp" {
				f.Detail("Payback counts a price as the XP that today's best build gives in the time that it takes to earn.")
			}
			noteHourly(f, search.Play)
			a, err := adviseUpgrades(ctx, g, p, search, goalID)
			if err == nil {
				noteQuests(f, a.Where, len(a.BuyNow)+1)
			}
			return a, err
		})
	})
}

func adviseUpgrades(ctx context.Context, g *fish.Game, p player, search plan.Search, goal string) (*upgradeAnswer, error) {
	store, err := plan.Shop(ctx, g, search)
	if err != nil {
		return nil, err
	}
	advice, err := store.Advise(ctx)
	if err != nil {
		return nil, err
	}
	a := &upgradeAnswer{Shopping: purchases.NewShopping(advice, goal, *search.Budget, viewOutfit), NotSold: []reward{}, player: p}
	timeline, err := plan.Timeline(g, *search.Budget, advice.Order)
	if err != nil {
		return nil, err
	}
	a.Retime(timeline)
	var order []fishplan.Purchase
	all := slices.Concat(g.Rods(), g.Lines(), g.Bobbers())
	for _, step := range advice.Order {
		order = append(order, fishplan.GearPurchase(all[slices.IndexFunc(all, func(gear fish.Gear) bool { return gear.ID == step.Buy.ID })]))
	}
	a.Where = viewPurchases(g, order)
	a.BuyNow = a.Where[:len(slices.DeleteFunc(timeline, func(hours float64) bool { return hours > 0 }))]
	for _, r := range store.Rewards {
		a.NotSold = append(a.NotSold, reward{r.Gear.ID, r.Gear.Name, r.Gear.Price, r.Gear.Obtained, r.Gain, viewOutfit(r.Setup)})
	}
	return a, nil
}

type upgradeAnswer struct {
	purchases.Shopping[outfit]
	NotSold []reward       `json:"not_sold" doc:"Gear that coins alone cannot buy. The order leaves it out."`
	BuyNow  []purchaseView `json:"buy_now" doc:"The start of the order, which the coins in hand pay for."`
	Where   []purchaseView `json:"where" doc:"Where each purchase of the order is sold."`
	question.Noted

	player player
}

type reward struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Price       *float64 `json:"price" doc:"The coins that it takes as well; null if none are known."`
	Obtained    string   `json:"obtained"`
	GainPerHour float64  `json:"gain_per_hour"`
	Setup       outfit   `json:"setup" doc:"The best setup once it is owned."`
}

// An outfit is a setup that can name its parts.
type outfit struct{ SetupView }

func viewOutfit(s fish.Setup) outfit { return outfit{viewSetup(s)} }

// Parts names the gear and the spot.
func (o outfit) Parts() []string {
	b := o.setup.Build
	return []string{b.Rod.Name, b.Line.Name, b.Bobber.Name, b.Enchant.Name, o.setup.Spot.Name}
}

func (o outfit) Message() message.Message {
	return message.New("%s at %s", o.phrase(), o.setup.Spot.Name)
}

// lead names all that is bought now, or else the first purchase, and where.
func (a *upgradeAnswer) lead() (lead, below message.Message) {
	named := a.BuyNow
	now := message.New("Buy %s now.", shoppingList(named))
	if len(named) == 0 {
		named = a.Where[:1]
		now = message.New("Buy %s after %s of fishing.", shoppingList(named), report.Hours(a.Order[0].Hours))
	}
	left := len(a.Order) - len(named)
	if left == 0 {
		return message.Sentences(now, message.New("That completes the top setup.")), below
	}
	rest := message.New(message.Plural(left, "The top setup is %d more purchase and %s away.", "The top setup is %d more purchases and %s away."), left, report.Hours(float64(a.Hours)))
	return leadFor(len(named), now, message.Sentences(rest, a.player.shopWarning(a.Where, len(named))))
}

func (a *upgradeAnswer) Report() *report.Report {
	r := a.Shopping.Report()
	if len(a.Order) > 0 {
		var below message.Message
		if r.Lead, below = a.lead(); !below.IsZero() {
			r.Sections[0].Say("%s", below)
		}
		r.Sections[1].Brief = 3 // The paybacks leave the order room on a screen.
		where := r.Table("Where they are sold", "Gear", "Where", "Confidence")
		for _, p := range a.Where {
			where.Row(report.Text(p.Name), report.Words("%s", p.Where), report.Words("%s", message.Prose(string(p.Confidence))))
		}
		where.Detail = true
	}
	r.Lead = message.Sentences(r.Lead, playWarning(a.player.Play))
	table := new(report.Report).Table("Not for sale", "Gear", "Gain an hour", "How to get it")
	for _, gear := range a.NotSold {
		how := message.Prose(gear.Obtained)
		if gear.Price != nil {
			how = message.New("%s (%s)", how, report.Money(*gear.Price))
		}
		table.Row(report.Text(gear.Name), a.PerHour(gear.GainPerHour).Signed(), report.Words("%s", how))
	}
	if table.Detail = true; len(table.Rows) > 0 {
		r.Sections = append(r.Sections, table.Say("The order leaves these out. Once you have one, add it to your gear and ask again."))
	}
	return r
}
