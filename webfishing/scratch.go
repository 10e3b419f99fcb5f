package webfishing

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/discrete"
	"github.com/creel-calc/creel/internal/names"
)

// MaxTickets is the most tickets that [Payouts.Ahead] adds up.
const MaxTickets = 10_000

// A Ticket is a scratch-off. Tickets differ only in price and prizes.
type Ticket struct {
	ID         string     `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Cost       int        `csv:"cost" toml:"cost"`
	CampTier   int        `csv:"camp_tier" toml:"camp_tier"`
	PrizeMult  float64    `csv:"prize_mult" toml:"prize_mult"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// ScratchRules deal a ticket. Its spots take distinct numbers, and each that
// holds a winning number pays its own prize.
type ScratchRules struct {
	Numbers int `toml:"numbers"`
	Winning int `toml:"winning"`
	Spots   int `toml:"spots"`
	// WinningWeight is a winning number's chance of being dealt to a spot, next
	// to that of any other number.
	WinningWeight float64 `toml:"winning_weight"`
	// A spot climbs from prize j to the next with ClimbChance × ClimbDecay^j,
	// until it fails.
	ClimbChance float64 `toml:"climb_chance"`
	ClimbDecay  float64 `toml:"climb_decay"`
	// Prizes are multiplied by the ticket's PrizeMult, and rounded half up to a
	// multiple of Rounding.
	Prizes   []int `toml:"prizes"`
	Rounding int   `toml:"rounding"`
}

// Tickets returns the scratch-offs, cheapest first.
func (g *Game) Tickets() []Ticket { return slices.Clone(g.data.World.Tickets) }

// Ticket finds a scratch-off by its id, name or price.
func (g *Game) Ticket(name string) (Ticket, error) {
	return names.Find("ticket", name, g.data.World.Tickets, func(t Ticket) []string {
		return []string{t.ID, t.Name, fmt.Sprint(t.Cost)}
	})
}

// ScratchMatchOdds returns the chance that a ticket has 0, 1, 2... winning spots.
func (g *Game) ScratchMatchOdds() []float64 {
	r := &g.data.World.Scratch
	odds := make([]float64, r.Winning+1)
	odds[0] = 1
	for dealt := range r.Spots {
		for m := min(dealt, r.Winning-1); m >= 0; m-- {
			winning := r.WinningWeight * float64(r.Winning-m)
			others := float64(max(0, r.Numbers-r.Winning-(dealt-m)))
			matched := odds[m] * winning / (winning + others)
			odds[m] -= matched
			odds[m+1] += matched
		}
	}
	return odds
}

// A Payout is an amount with its chance.
type Payout struct {
	Dollars int
	Chance  float64
}

// Prizes returns what one winning spot of a ticket can pay, in climbing order.
func (g *Game) Prizes(t Ticket) []Payout {
	r := &g.data.World.Scratch
	prizes := make([]Payout, len(r.Prizes))
	reached := 1.0
	for j, base := range r.Prizes {
		climb := r.ClimbChance * math.Pow(r.ClimbDecay, float64(j))
		if j == len(prizes)-1 {
			climb = 0
		}
		prizes[j] = Payout{roundTo(float64(base)*t.PrizeMult, r.Rounding), reached * (1 - climb)}
		reached *= climb
	}
	return prizes
}

// Payouts are every total that a ticket can pay, ascending.
type Payouts []Payout

// Payouts returns the whole distribution of what a ticket pays.
func (g *Game) Payouts(t Ticket) Payouts {
	prizes, total := g.Prizes(t), map[int]float64{}
	given := Payouts{{0, 1}} // the total, given the number of matches
	for _, matches := range g.ScratchMatchOdds() {
		next := map[int]float64{}
		for _, sum := range given {
			total[sum.Dollars] += matches * sum.Chance
			for _, prize := range prizes {
				next[sum.Dollars+prize.Dollars] += sum.Chance * prize.Chance
			}
		}
		given = sortedPayouts(next)
	}
	return sortedPayouts(total)
}

func sortedPayouts(chances map[int]float64) Payouts {
	var payouts Payouts
	for _, dollars := range slices.Sorted(maps.Keys(chances)) {
		if chances[dollars] > 0 {
			payouts = append(payouts, Payout{dollars, chances[dollars]})
		}
	}
	return payouts
}

// Mean returns the expected payout.
func (p Payouts) Mean() float64 {
	mean := 0.0
	for _, payout := range p {
		mean += float64(payout.Dollars) * payout.Chance
	}
	return mean
}

// StdDev returns the standard deviation of the payout.
func (p Payouts) StdDev() float64 {
	mean, variance := p.Mean(), 0.0
	for _, payout := range p {
		off := float64(payout.Dollars) - mean
		variance += off * off * payout.Chance
	}
	return math.Sqrt(variance)
}

// Above returns the chance of a payout of more than so many dollars.
func (p Payouts) Above(dollars int) float64 {
	chance := 0.0
	for _, payout := range p {
		if payout.Dollars > dollars {
			chance += payout.Chance
		}
	}
	return chance
}

// Ahead returns the chance, to within 1e-8, that so many tickets pay more than
// they cost at a price each.
func (p Payouts) Ahead(tickets, price int) (float64, error) {
	const mostSteps = 1 << 20
	var c validator
	c.whole("the number of tickets", tickets, 1, MaxTickets)
	c.whole("a ticket's price", price, 0, largestValue)
	if c.err != nil {
		return 0, c.err
	}
	step := 0 // every payout is a multiple of it
	for _, payout := range p {
		for rest := payout.Dollars; rest != 0; {
			step, rest = rest, step%rest
		}
	}
	if step == 0 {
		return 0, nil
	}
	limit := tickets * price / step
	if limit > mostSteps {
		return 0, fmt.Errorf("%d tickets at $%d have too many totals to add up: ask about fewer", tickets, price)
	}
	chances := make([]float64, limit+1)
	for _, payout := range p {
		if k := payout.Dollars / step; k <= limit {
			chances[k] = payout.Chance
		}
	}
	return 1 - discrete.SumAtMost(chances, tickets, limit), nil
}
