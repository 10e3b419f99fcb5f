// Package shopping holds the advice on what to buy next that both games' plan
// packages give: each offer ranked by payback, and the order of purchases that
// reaches the top setup soonest. S is the game's own type for a setup.
//
// Purchases interact, so the two can disagree. An offer that gains nothing on
// its own may be in the order, and one that pays back quickly may not.
package shopping

// Advice says what to buy.
type Advice[S any] struct {
	Now, Top  Yield[S]      // toward the goal: today, and at the end of Order
	Purchases []Purchase[S] // what is on offer today, quickest payback first
	Order     []Step[S]     // empty if the top setup is owned, or out of reach
	// Hours is how long Order takes. It is infinite when the player can neither
	// afford the top setup nor earn anything.
	Hours   float64
	Optimal bool // every other order was ruled out
	// The hours that two rules of thumb take to the same top setup.
	CheapestFirstHours, BestPaybackFirstHours float64
}

// A Purchase is an offer judged on its own, against today's best setup.
type Purchase[S any] struct {
	Offer
	First []Offer // prerequisites not yet owned
	Total float64 // the cost with those prerequisites
	Setup S       // the best toward the goal afterwards
	Gain  float64 // an hour, toward the goal
	// PaybackHours is how long the gain takes to repay Total; infinite without
	// a gain. For a goal other than money, Total counts as what today's best
	// setup gives in the hours that it takes to earn.
	PaybackHours float64
}

// A Step is a time of earning, then one purchase.
type Step[S any] struct {
	Earn     Yield[S] // the best income while saving up
	Hours    float64  // of saving up; 0 if the money is in hand
	Buy      Offer
	Stepping bool // the top setup doesn't need it, but it saves time
}

// An Offer is something that can be bought once. The levels of one upgrade are
// offers with the same ID.
type Offer struct {
	ID    string
	Name  string // with its level, if it has one
	Level int    // 0 for something without levels
	Cost  float64
}

// A Yield is a way to play, of type S, and what it gives in an hour.
type Yield[S any] struct {
	Setup   S
	PerHour float64
}
