package fish

import (
	"context"
	"maps"
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/question"
)

type planAnswer struct {
	Goal    fishplan.Goal `json:"goal"`
	ToLevel *int          `json:"to" doc:"The level to reach; null for another goal."`
	Done    bool          `json:"done" doc:"Whether the player is there already."`
	Now     planNow       `json:"now"`
	Steps   []stepView    `json:"steps" doc:"In order, each with what is bought before it; empty if done."`
	HoursView
	Sitting  planSitting `json:"sitting"`
	Relics   *planRelics `json:"relics" doc:"What the relics held at the road's end can do; null if there are none, or the steps roll them."`
	NextGift *planGift   `json:"next_gift" doc:"A richer rod that a later level gives; null if there is none, and for other goals than gear."`
	Code     string      `json:"player_code"`
	question.Noted

	player player
	road   *fishplan.Road
}

type planNow struct {
	Buy []string `json:"buy" doc:"The ids of what to buy, or take as a gift, before fishing."`
	SetupView
	MoneyPerHour float64 `json:"money_per_hour"`
	XPPerHour    float64 `json:"xp_per_hour"`
}

type planSitting struct {
	Hours   float64  `json:"hours"`
	Buy     []string `json:"buy" doc:"What is bought by its end."`
	Money   float64  `json:"money" doc:"In hand at its end."`
	Level   int      `json:"level"`
	Relics  float64  `json:"relics" doc:"Caught in it, on average."`
	Indexes int      `json:"indexes" doc:"Finished by its end."`
}

type planRelics struct {
	Rod       string         `json:"rod" doc:"The rod to roll them on."`
	Counts    map[string]int `json:"counts" doc:"Those in hand, and those that the road should bring."`
	PerHour   float64        `json:"money_per_hour" doc:"Before any roll."`
	RollValue float64        `json:"roll_value" doc:"The mean money an hour after rolling them, stopping at the best moment."`
}

type planGift struct {
	ID           string  `json:"id"`
	Level        int     `json:"level"`
	Hours        float64 `json:"hours" doc:"After the road's end."`
	MoneyPerHour float64 `json:"money_per_hour"`
}

// purchases lists all that the road buys, in order.
func (a *planAnswer) purchases() (all []purchaseView) {
	for _, step := range a.Steps {
		all = append(all, step.Buy...)
	}
	return all
}

func purchaseIDs(all []fishplan.Purchase) []string {
	return lists.Map(all, func(p fishplan.Purchase) string { return p.ID })
}

func viewPlan(g *fish.Game, p player, r fishplan.Request, road *fishplan.Road, hours float64) *planAnswer {
	first, after := road.Steps[0], road.After(g, r.Player, hours)
	a := &planAnswer{
		Goal: r.Goal, Done: road.Done, Now: planNow{purchaseIDs(first.Buy), viewSetup(first.Setup), first.Money, first.XP},
		Steps: []stepView{}, HoursView: viewHours(road.Hours, question.Unknown()), Code: p.flags.code(), player: p, road: road,
		Sitting: planSitting{hours, purchaseIDs(after.Bought), after.Money, after.Level, 0, min(p.Play.Indexes+after.Indexes, fish.MaxIndexes)},
	}
	a.MeanHours = question.Maybe(road.MeanHours())
	if !road.Done {
		a.Steps = viewSteps(g, road.Steps)
	}
	if r.Goal == fishplan.Level {
		a.ToLevel = &r.ToLevel
	}
	for _, caught := range after.Relics {
		a.Sitting.Relics += caught
	}
	if gift := road.NextGift; gift != nil {
		a.NextGift = &planGift{gift.Gear.ID, gift.Gear.AtLevel, gift.Hours, gift.PerHour}
	}
	return a
}

// weighRelics works out what the relics held at the road's end do for its last build.
func (a *planAnswer) weighRelics(ctx context.Context, g *fish.Game) error {
	if a.Goal == fishplan.Level {
		return nil
	}
	p, last := a.player.Player, a.road.Richest
	caught := a.road.After(g, p, a.road.MeanHours()).Relics
	p.Relics, p.Play = maps.Clone(p.Relics), last.Play
	for kind, relic := range g.Relics() {
		p.Relics[relic.ID] = min(p.Relics[relic.ID]+int(math.Round(min(caught[kind], mostRelics))), mostRelics)
	}
	e, err := fishplan.Enchant(ctx, g, p, last.Build, fish.Money{}, []fish.Spot{last.Spot})
	if err == nil && e.Rule != nil {
		a.Relics = &planRelics{last.Build.Rod.ID, p.Relics, e.Now.PerHour, e.Rule.Mean}
	}
	return err
}
