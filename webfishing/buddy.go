package webfishing

import (
	"cmp"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/names"
)

// A Buddy fishes by itself from one table, wherever it stands.
type Buddy struct {
	ID         string     `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Cost       int        `csv:"cost" toml:"cost"`
	CampTier   int        `csv:"camp_tier" toml:"camp_tier"`
	Table      Table      `csv:"table" toml:"table"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// BuddyRules time a buddy and grade its fish. Once a second it takes a step
// with StepChance, plus MissBonus for each miss since its last step.
type BuddyRules struct {
	StepChance float64 `toml:"step_chance"`
	MissBonus  float64 `toml:"miss_bonus"`
	// Ladders are the baits whose rungs a buddy rolls, from [BuddyLevel] 1. Its
	// quality is the number of rungs that pass, not the highest.
	Ladders []string `toml:"ladders"`
}

// Buddies returns the fishing buddies.
func (g *Game) Buddies() []Buddy { return slices.Clone(g.data.World.Buddies) }

// Buddy finds a buddy by its id or name.
func (g *Game) Buddy(name string) (Buddy, error) {
	return names.Find("buddy", name, g.data.World.Buddies, func(b Buddy) []string { return []string{b.ID, b.Name} })
}

// A BuddyYield is what one buddy brings in. Its fish give no XP.
type BuddyYield struct {
	// Seconds is the mean time from one fish being collected to the next.
	Seconds   float64
	Qualities [QualityCount]float64
	MeanValue float64
}

// FishPerHour returns the mean number of fish an hour.
func (y BuddyYield) FishPerHour() float64 { return secondsPerHour / y.Seconds }

// MoneyPerHour returns the mean sale value an hour.
func (y BuddyYield) MoneyPerHour() float64 { return y.MeanValue * y.FishPerHour() }

// BuddyYield returns what a buddy brings in at a player's buddy levels. A buddy
// stops while it holds a fish: visitEvery is the seconds between the player's
// visits, or 0 if they collect each fish at once.
func (g *Game) BuddyYield(b Buddy, p Player, visitEvery float64) (BuddyYield, error) {
	const wholeBands = 10 // a slice's width, when there is no fight to follow
	l, err := g.calculator(resolution{sliceWidth: wholeBands, healthStep: 1}).BuddyLandings(b, p, visitEvery)
	if err != nil {
		return BuddyYield{}, err
	}
	return BuddyYield{l.Rate.Cast.Wait, l.shares[0].byQuality, l.Rate.NetMoney / l.Rate.Bites}, nil
}

// BuddyLandings returns what a buddy lands, as [Game.BuddyYield] times it.
func (c *Calculator) BuddyLandings(b Buddy, p Player, visitEvery float64) (*Landings, error) {
	var check validator
	if visitEvery != 0 {
		check.between("the time between visits", visitEvery, 1, largestValue)
	}
	g := c.game
	if err := cmp.Or(check.err, g.checkLevel(BuddyLevel, p.BuddyLevel), g.checkLevel(BuddySpeed, p.BuddySpeed)); err != nil {
		return nil, err
	}
	catch := Catch{calc: c, shares: []share{{
		c.pool(source{table: b.Table, maxTier: highestTier, pick: PickLast}),
		g.buddyQualities(int(g.upgrades[BuddyLevel][p.BuddyLevel].Value)),
	}}}
	seconds := g.data.World.Buddy.seconds(int(g.upgrades[BuddySpeed][p.BuddySpeed].Value), visitEvery)
	fish := secondsPerHour / seconds
	sales := fish * catch.MeanValue()
	rate := Rate{NetMoney: sales, Bites: fish, Catches: fish, Items: fish, Landing: 1, Income: Income{Sales: sales}, Cast: CastTime{Wait: seconds}}
	return &Landings{Rate: rate, calc: c, shares: catch.shares}, nil
}

func (g *Game) buddyQualities(level int) (odds [QualityCount]float64) {
	passed := []float64{1}
	if level > 0 {
		bait, _ := g.Bait(g.data.World.Buddy.Ladders[level-1]) // New has checked it
		for _, rung := range bait.rungs()[Shining:] {
			passed = withCoin(passed, rung)
		}
	}
	copy(odds[:], passed)
	return odds
}

// stepTimes returns the chance that a step takes 0, 1, 2... seconds.
func (r *BuddyRules) stepTimes() []float64 {
	times := []float64{0}
	for misses, waiting := 0, 1.0; waiting > stillWaiting; misses++ {
		chance := min(1, r.StepChance+r.MissBonus*float64(misses))
		times = append(times, waiting*chance)
		waiting *= 1 - chance
	}
	return times
}

// seconds returns the mean time to the first visit that finds a fish.
func (r *BuddyRules) seconds(steps int, visitEvery float64) float64 {
	step, mean := r.stepTimes(), 0.0
	if visitEvery == 0 {
		for seconds, chance := range step {
			mean += float64(steps*seconds) * chance
		}
		return mean
	}
	times := []float64{1}
	for range steps {
		next := make([]float64, len(times)+len(step)-1)
		for i, sofar := range times {
			for j, chance := range step {
				next[i+j] += sofar * chance
			}
		}
		times = next
	}
	for seconds, chance := range times {
		mean += chance * visitEvery * math.Ceil(float64(seconds)/visitEvery)
	}
	return mean
}
