// Package purchases is the answer that both games' upgrade questions give.
package purchases

import (
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/shopping"
)

// An Outfit is a game's setup in an answer.
type Outfit interface {
	message.Part
	// Parts names what is in each of the setup's places, always in the same order.
	Parts() []string
}

// Shopping is the part of an answer that says what to buy, in a game whose
// setups are described by S. Embed it in the answer.
type Shopping[S Outfit] struct {
	Goal      string         `json:"goal" doc:"What gains and per_hour count: money or xp."`
	Money     float64        `json:"money" doc:"In hand at the start."`
	Now       Earning[S]     `json:"now" doc:"Today's best setup."`
	Top       Earning[S]     `json:"top" doc:"The best setup that money can buy."`
	Purchases []Purchase[S]  `json:"purchases" doc:"Everything on offer, quickest payback first. Of an upgrade, only the next level."`
	Order     []Step[S]      `json:"order" doc:"The quickest order found to the top setup."`
	Hours     question.Maybe `json:"hours" doc:"How long the order takes; null if nothing can be earned."`
	Optimal   bool           `json:"optimal" doc:"Whether every other order was ruled out, at steady incomes."`

	SteadyHours           question.Maybe `json:"steady_hours" doc:"The order's hours if income came as a steady flow, as the next two take it."`
	CheapestFirstHours    question.Maybe `json:"cheapest_first_hours" doc:"The hours if the cheapest useful thing is always bought next."`
	BestPaybackFirstHours question.Maybe `json:"best_payback_first_hours" doc:"The hours if the quickest payback is always bought next."`
}

// An Earning is a setup and what it gives in an hour.
type Earning[S any] struct {
	Setup   S       `json:"setup"`
	PerHour float64 `json:"per_hour"`
}

// An Item is something that a shop sells.
type Item struct {
	ID    string  `json:"id"`
	Name  string  `json:"name"`
	Level int     `json:"level" doc:"The level or tier bought; 0 for something without levels."`
	Price float64 `json:"price" doc:"Of this alone."`
}

// A Purchase is an item judged on its own against today's best setup.
type Purchase[S any] struct {
	Item
	Needs        []Item         `json:"needs" doc:"What must be bought first."`
	Cost         float64        `json:"cost" doc:"The price with that of all it needs."`
	GainPerHour  float64        `json:"gain_per_hour" doc:"The best setup afterwards less today's best."`
	PaybackHours question.Maybe `json:"payback_hours" doc:"Null if it gains nothing on its own."`
	Setup        S              `json:"setup" doc:"The best setup afterwards."`
	// OtherUse says what it is for, if that is not the goal.
	OtherUse message.Message `json:"-"`
}

// A Step is a time of saving up, then one purchase.
type Step[S any] struct {
	Item
	Earn          Earning[S] `json:"earn" doc:"How to earn the money, and the money an hour."`
	Hours         float64    `json:"hours" doc:"Of saving up for this step."`
	AtHours       float64    `json:"at_hours" doc:"From the start until it is bought."`
	SteppingStone bool       `json:"stepping_stone" doc:"The top setup does not need it, but it saves time."`
}

// NewShopping describes advice. setup describes one of the plan's setups.
func NewShopping[T any, S Outfit](advice shopping.Advice[T], goal string, money float64, setup func(T) S) Shopping[S] {
	earning := func(y shopping.Yield[T]) Earning[S] { return Earning[S]{setup(y.Setup), y.PerHour} }
	s := Shopping[S]{
		Goal: goal, Money: money, Now: earning(advice.Now), Top: earning(advice.Top),
		Purchases: []Purchase[S]{}, Order: []Step[S]{}, Hours: question.Maybe(advice.Hours), SteadyHours: question.Maybe(advice.Hours), Optimal: advice.Optimal,
		CheapestFirstHours: question.Maybe(advice.CheapestFirstHours), BestPaybackFirstHours: question.Maybe(advice.BestPaybackFirstHours),
	}
	for _, p := range advice.Purchases {
		needs := lists.Map(p.First, itemOf)
		s.Purchases = append(s.Purchases, Purchase[S]{itemOf(p.Offer), needs, p.Total, p.Gain, question.Maybe(p.PaybackHours), setup(p.Setup), message.Message{}})
	}
	elapsed := 0.0
	for _, step := range advice.Order {
		elapsed += step.Hours
		s.Order = append(s.Order, Step[S]{itemOf(step.Buy), earning(step.Earn), step.Hours, elapsed, step.Stepping})
	}
	return s
}

// Retime replaces the order's hours with the mean hours until each purchase.
func (s *Shopping[S]) Retime(timeline []float64) {
	before := 0.0
	for i, at := range timeline {
		s.Order[i].Hours, s.Order[i].AtHours, s.Hours, before = at-before, at, question.Maybe(at), at
	}
}

func itemOf(o shopping.Offer) Item { return Item{o.ID, o.Name, o.Level, o.Cost} }
