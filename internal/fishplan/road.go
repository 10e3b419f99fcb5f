package fishplan

import (
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/prob"
)

// A Goal is where a road leads.
type Goal string

// The goals.
const (
	Gear    Goal = "gear" // the richest build that coins buy
	Level   Goal = "level"
	Indexes Goal = "indexes"
)

// A Request says what to plan.
type Request struct {
	Player     Player
	Goal       Goal
	ToLevel    int
	LaunchOnly bool // buy no gear that came after launch
	Seed       uint64
}

// A Road is the steps to a goal. The last may be a purchase with no fishing after it.
type Road struct {
	Steps []Step
	// Done says that the player is there already. Steps then has their best setup.
	Done bool
	// Richest is the setup that earns the most once all the purchases are made.
	Richest fish.Setup
	// Hours is the spread of the whole time, for the indexes only.
	Hours prob.Sample
	// NextGift is a richer rod that a later level gives, for the gear goal only.
	NextGift *Gift
}

// A Gift is gear that a level brings, some hours after a road's end.
type Gift struct {
	Worth
	Gear  fish.Gear
	Hours float64
}

// A Step is some purchases, and then a stretch of fishing. That lasts until the
// next step's purchases can be paid for, and until the step's own ends are met.
type Step struct {
	Buy   []Purchase
	Setup fish.Setup
	Hours float64
	// What an hour of it brings. Relics are by [fish.Game.Relics].
	Money, XP, Catches float64
	Relics             []float64

	Species  []fish.Species // to catch
	Index    fish.Area      // that they count for, if any
	Finishes int            // the indexes that are complete after this step, and were not before
	Sales    int            // fish to sell
	Level    int            // to reach
	// RollUntil, if set, says to roll every relic until one of these comes. Money
	// and XP are then those before it does.
	RollUntil []fish.Enchant
}

// A Purchase is gear, a boat or the way into an area. A gift costs nothing.
type Purchase struct {
	ID, Name string
	Cost     float64
	Kind     Kind
	Gear     fish.Gear // if it is gear
}

// A Kind is a kind of purchase, by its id in an answer.
type Kind string

// The kinds.
const (
	GearKind Kind = "gear"
	BoatKind Kind = "boat"
	GateKind Kind = "gate"
)

// GearPurchase returns the purchase of some gear.
func GearPurchase(gear fish.Gear) Purchase {
	p := Purchase{ID: gear.ID, Name: gear.Name, Kind: GearKind, Gear: gear}
	if gear.Price != nil {
		p.Cost = *gear.Price
	}
	return p
}

// Cost adds up the prices of purchases.
func Cost(all []Purchase) float64 {
	total := 0.0
	for _, p := range all {
		total += p.Cost
	}
	return total
}

func newStep(g *fish.Game, s fish.Setup, hour fish.Hour) Step {
	step := Step{Setup: s, Money: hour.Money, XP: hour.XP, Catches: hour.Cycle.PerHour()}
	for _, relic := range g.Relics() {
		step.Relics = append(step.Relics, bitesOf(hour, relic.ID))
	}
	return step
}

func stepWith(g *fish.Game, s fish.Setup) (Step, error) {
	hour, err := g.Hour(s)
	return newStep(g, s, hour), err
}

// joinSteps moves the purchases of each step that takes no time into the next.
func joinSteps(steps []Step) []Step {
	var joined []Step
	var bought []Purchase
	for i, step := range steps {
		if bought = append(bought, step.Buy...); step.Hours > 0 || len(step.Species) > 0 || i == len(steps)-1 {
			step.Buy = bought
			joined, bought = append(joined, step), nil
		}
	}
	return joined
}

// Plan finds a quick road to a goal.
func Plan(ctx context.Context, g *fish.Game, r Request) (*Road, error) {
	s := newShop(g, r)
	var road *Road
	var err error
	switch r.Goal {
	case Level:
		road, err = s.levelRoad(ctx, r.ToLevel)
	case Indexes:
		road, err = s.indexRoad(ctx, r.Seed)
	default:
		road, err = s.gearRoad(ctx)
	}
	if err != nil {
		return nil, err
	}
	if road.Steps = joinSteps(road.Steps); !(road.MeanHours() < math.Inf(1)) {
		return nil, message.Errorf("no build earns enough here to reach that goal: check the time, the weather and any overrides")
	}
	road.Done = len(road.Steps) == 1 && len(road.Steps[0].Buy) == 0 && road.Steps[0].Hours == 0
	richest, err := s.bestStep(ctx, fish.Money{}, purchasesOf(road.Steps))
	road.Richest = richest.Setup
	return road, err
}

// MeanHours returns the mean time of the whole road.
func (r *Road) MeanHours() float64 { return totalHours(r.Steps) }

func totalHours(steps []Step) float64 {
	hours := 0.0
	for _, step := range steps {
		hours += step.Hours
	}
	return hours
}

// Progress is where some hours on a road lead, if each step takes its mean time.
type Progress struct {
	Bought  []Purchase
	Money   float64 // in hand
	XP      float64 // gained
	Level   int
	Relics  []float64 // caught, by [fish.Game.Relics]
	Indexes int       // finished on the way
}

// After returns the progress of a player after some hours. Past the road's end
// they fish on with its last setup.
func (r *Road) After(g *fish.Game, p Player, hours float64) Progress {
	at := Progress{Money: p.Money, Relics: make([]float64, len(g.Relics()))}
	for i, step := range r.Steps {
		at.Bought, at.Money = append(at.Bought, step.Buy...), at.Money-Cost(step.Buy)
		finished, spent := hours >= step.Hours*(1-1e-9), min(hours, step.Hours)
		if i == len(r.Steps)-1 {
			spent = hours
		}
		hours, at.Money, at.XP = max(0, hours-spent), at.Money+spent*step.Money, at.XP+spent*step.XP
		for kind, perHour := range step.Relics {
			at.Relics[kind] += spent * perHour
		}
		if !finished {
			break
		}
		at.Indexes += step.Finishes
		at.Money, at.XP = at.Money+float64(step.Finishes)*g.World().IndexCoins, at.XP+float64(step.Finishes)*g.World().IndexXP
	}
	at.Money, at.Level = max(0, at.Money), p.Level
	for at.Level < g.World().MaxLevel && xpBetween(g, p.Level, at.Level+1) <= at.XP*(1+1e-9) {
		at.Level++
	}
	return at
}

// xpBetween returns the XP from the start of one level to the start of another,
// and infinity if there is no such level.
func xpBetween(g *fish.Game, from, to int) float64 {
	start, _ := g.LevelXP(from)
	end, err := g.LevelXP(to)
	if err != nil {
		return math.Inf(1)
	}
	return max(0, end-start)
}

// Last returns the last step.
func (r *Road) Last() Step { return r.Steps[len(r.Steps)-1] }

// HoursToLastRod returns the hours until the player has the rod that the road ends with.
func (r *Road) HoursToLastRod() float64 {
	rod := r.Last().Setup.Build.Rod
	i := slices.IndexFunc(r.Steps, func(s Step) bool {
		return slices.ContainsFunc(s.Buy, func(p Purchase) bool { return p.ID == rod.ID })
	})
	return totalHours(r.Steps[:max(i, 0)])
}
