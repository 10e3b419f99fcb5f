package fish

import (
	"cmp"
	"context"
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/question"
)

type enchantAnswer struct {
	SetupView
	Goal         string         `json:"goal" doc:"What per_hour, mean_after, roll_value and the gains count: money or xp."`
	PerHour      float64        `json:"per_hour" doc:"With the present enchant."`
	Advice       string         `json:"advice" doc:"roll if the relics in hand beat the present enchant on average, and otherwise keep. It is for this rod: next_rod says if they do more on another."`
	RollValue    question.Maybe `json:"roll_value" doc:"The mean figure an hour if the player rolls now and stops at the best moment; null with no relics."`
	ChanceBetter question.Maybe `json:"chance_better" doc:"Of ending with a better enchant by that rule; null with no relics."`
	ChanceWorse  question.Maybe `json:"chance_worse"`
	Rule         []rollStage    `json:"rule" doc:"The relics in hand, in the order to roll them."`
	Enchants     []enchantWorth `json:"enchants" doc:"Each on this build at its best spot, the best first."`
	Relics       []relicRoll    `json:"relics" doc:"What one roll does."`
	Shop         []relicDeal    `json:"shop" doc:"The best count of each relic to buy, then a day's whole stock."`
	NextRod      *nextRod       `json:"next_rod" doc:"The rod of the richest build, if that is another; otherwise null."`
	Want         *wantedEnchant `json:"want" doc:"Null unless an enchant was asked for."`
	question.Noted

	game       *fish.Game
	player     player
	enchanting *fishplan.Enchanting
}

type rollStage struct {
	Relic string   `json:"relic"`
	Rolls int      `json:"rolls"`
	Keep  []string `json:"keep" doc:"Stop at any of these; empty for the last roll, which must be kept."`
}

type enchantWorth struct {
	ID           string  `json:"id"`
	Name         string  `json:"name"`
	Rarity       string  `json:"rarity"`
	Spot         string  `json:"spot"`
	MoneyPerHour float64 `json:"money_per_hour"`
	XPPerHour    float64 `json:"xp_per_hour"`
}

type relicRoll struct {
	ID           string  `json:"id"`
	Name         string  `json:"name"`
	InHand       int     `json:"in_hand"`
	ChanceBetter float64 `json:"chance_better"`
	ChanceWorse  float64 `json:"chance_worse"`
	MeanAfter    float64 `json:"mean_after"`
}

type relicDeal struct {
	Relics       map[string]int `json:"relics"`
	Cost         float64        `json:"cost"`
	GainPerHour  float64        `json:"gain_per_hour" doc:"What they add to the mean, rolled with those in hand."`
	PaybackHours question.Maybe `json:"payback_hours" doc:"Null if they add nothing."`
}

type nextRod struct {
	SetupView
	Hours          float64        `json:"hours" doc:"Until the player has it, on the road of the plan."`
	PerHour        float64        `json:"per_hour" doc:"Before any roll."`
	RollValue      question.Maybe `json:"roll_value" doc:"If the relics in hand are rolled on it; null with none."`
	HoldAfterHours question.Maybe `json:"hold_after_hours" doc:"Holding the relics for it wins after fishing this long with it; null if it never does."`
}

type wantedEnchant struct {
	ID           string         `json:"id"`
	Name         string         `json:"name"`
	PerHour      float64        `json:"per_hour"`
	Relics       []wantedRoll   `json:"relics"`
	CaughtRelics question.Maybe `json:"mean_relics" doc:"If only caught relics are rolled, as for the catches and hours."`
	MeanCatches  question.Maybe `json:"mean_catches"`
	HoursView
	ChanceInHand   float64 `json:"chance_in_hand" doc:"From the relics in hand."`
	ChanceFromShop float64 `json:"chance_from_shop" doc:"From a day's whole stock."`
	ShopCost       float64 `json:"shop_cost"`
}

type wantedRoll struct {
	ID         string         `json:"id"`
	Chance     float64        `json:"chance"`
	MeanRelics question.Maybe `json:"mean_relics"`
}

func viewEnchanting(g *fish.Game, p player, goal string, e *fishplan.Enchanting) (*enchantAnswer, error) {
	none := question.Unknown()
	a := &enchantAnswer{
		SetupView: viewSetup(e.Now.Setup), Goal: goal, PerHour: e.Now.PerHour, Advice: "keep", RollValue: none, ChanceBetter: none, ChanceWorse: none,
		Rule: []rollStage{}, Relics: []relicRoll{}, Shop: []relicDeal{}, game: g, player: p, enchanting: e,
	}
	if e.ShouldRoll() {
		a.Advice = "roll"
	}
	if e.Rule != nil {
		a.RollValue, a.ChanceBetter, a.ChanceWorse = question.Maybe(e.Rule.Mean), question.Maybe(e.Rule.Better), question.Maybe(e.Rule.Worse)
		for _, stage := range e.Rule.Stages {
			a.Rule = append(a.Rule, rollStage{stage.Relic.ID, stage.Rolls, lists.Map(stage.Keep, enchantID)})
		}
	}
	for _, roll := range e.Rolls {
		a.Relics = append(a.Relics, relicRoll{roll.Relic.ID, roll.Relic.Name, p.Relics[roll.Relic.ID], roll.Better, roll.Worse, roll.Mean})
	}
	for _, deal := range e.Deals {
		counts := map[string]int{}
		for kind, n := range deal.Counts {
			if n > 0 {
				counts[a.Relics[kind].ID] = n
			}
		}
		a.Shop = append(a.Shop, relicDeal{counts, deal.Cost, deal.Gain, question.Maybe(deal.PaybackHours)})
	}
	for _, w := range e.Worths {
		money, moneyErr := g.PerHour(w.Setup, fish.Money{})
		xp, xpErr := g.PerHour(w.Setup, fish.XP{})
		if err := cmp.Or(moneyErr, xpErr); err != nil {
			return nil, err
		}
		enchant := w.Setup.Build.Enchant
		a.Enchants = append(a.Enchants, enchantWorth{enchant.ID, enchant.Name, enchant.Rarity, w.Setup.Spot.ID, money, xp})
	}
	return a, nil
}

func (a *enchantAnswer) addWanted(g *fish.Game, field *question.Field[string]) error {
	enchant, err := question.Resolve(field, g.Enchant)
	if err != nil {
		return err
	}
	if enchant.ID == fish.None {
		return field.Errorf("a roll always gives an enchant: name the one that you want")
	}
	w, err := fishplan.Want(g, a.player.Player, a.setup, enchant)
	if err != nil {
		return err
	}
	type maybe = question.Maybe
	catches := w.Catches()
	hours := func(catches float64) maybe { return maybe(catches / w.CatchesPerHour) }
	a.Want = &wantedEnchant{
		ID: enchant.ID, Name: enchant.Name, CaughtRelics: maybe(1 / w.PerRelic), MeanCatches: maybe(catches.Mean()),
		HoursView:    HoursView{hours(catches.Mean()), hours(catches.Quantile(0.5)), hours(catches.Quantile(0.9))},
		ChanceInHand: w.InHand, ChanceFromShop: w.FromShop, ShopCost: w.ShopCost,
	}
	for kind, chance := range w.Chances {
		a.Want.Relics = append(a.Want.Relics, wantedRoll{a.Relics[kind].ID, chance, maybe(1 / chance)})
	}
	for _, worth := range a.enchanting.Worths {
		if worth.Setup.Build.Enchant.ID == enchant.ID {
			a.Want.PerHour = worth.PerHour
		}
	}
	return nil
}

func (a *enchantAnswer) addNextRod(ctx context.Context, g *fish.Game, r fishplan.Request, goal fish.Goal) error {
	next, err := a.enchanting.NextRod(ctx, g, r, goal)
	if err != nil || next == nil {
		return err
	}
	a.NextRod = &nextRod{viewSetup(next.Now.Setup), next.Hours, next.Now.PerHour, question.Maybe(math.NaN()), question.Maybe(next.HoldAfterHours)}
	if next.Rule != nil {
		a.NextRod.RollValue = question.Maybe(next.Rule.Mean)
	}
	return nil
}
