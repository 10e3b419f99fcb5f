package webfishing

import (
	"slices"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestPublishedTicketFigures(t *testing.T) {
	g := Default()
	for matches, want := range strings.Fields("0.56521739 0.34777338 0.07850429 0.00811492 0.00038341 0.00000661") {
		shows(t, "the chance of some matches", g.ScratchMatchOdds()[matches], want)
	}
	steps := strings.Fields("0.30000000 0.33250000 0.22279688 0.10197048 0.03326803 0.00789241 0.00137633 0.00017757 0.00001830")
	for name, want := range map[string]struct {
		mean, deviation, profit string
		prizes                  []int
	}{
		"25":            {"24.250779", "81.3950", "0.207751", []int{10, 25, 50, 100, 200, 500, 1000, 5000, 10000}},
		"scratch_off_2": {"61.068086", "203.5923", "0.207531", []int{25, 65, 125, 250, 500, 1250, 2500, 12500, 25000}},
		"$350":          {"242.507790", "813.9501", "0.191870", []int{100, 250, 500, 1000, 2000, 5000, 10000, 50000, 100000}},
	} {
		ticket, err := g.Ticket(name)
		if err != nil {
			t.Fatal(err)
		}
		payouts := g.Payouts(ticket)
		shows(t, name+" total chance", payouts.Above(-1), "1.000000000000")
		shows(t, name+" any win", payouts.Above(0), "0.43478261")
		shows(t, name+" return", payouts.Mean(), want.mean)
		shows(t, name+" deviation", payouts.StdDev(), want.deviation)
		shows(t, name+" profit", payouts.Above(ticket.Cost), want.profit)
		var prizes []int
		for step, prize := range g.Prizes(ticket) {
			shows(t, name+" step", prize.Chance, steps[step])
			prizes = append(prizes, prize.Dollars)
		}
		if !slices.Equal(prizes, want.prizes) {
			t.Errorf("%s has the prizes %v, want %v", name, prizes, want.prizes)
		}
	}
}

func TestAheadMatchesAddingTicketsOneByOne(t *testing.T) {
	const most = 25
	g := Default()
	for _, ticket := range g.Tickets() {
		payouts := g.Payouts(ticket)
		totals := make([]float64, most*ticket.Cost+1)
		totals[0] = 1
		for n := 1; n <= most; n++ {
			next, behind := make([]float64, len(totals)), 0.0
			for total, chance := range totals {
				for i := 0; chance > 0 && i < len(payouts) && total+payouts[i].Dollars < len(next); i++ {
					next[total+payouts[i].Dollars] += chance * payouts[i].Chance
				}
			}
			totals = next
			for _, chance := range totals[:n*ticket.Cost+1] {
				behind += chance
			}
			if got, err := payouts.Ahead(n, ticket.Cost); err != nil || !near.Within(got, 1-behind, 1e-8) {
				t.Errorf("ahead after %d of %s: %v, %v; want %v", n, ticket.ID, got, err, 1-behind)
			}
		}
		if _, err := payouts.Ahead(MaxTickets+1, ticket.Cost); err == nil {
			t.Error("too many tickets were accepted")
		}
	}
}
