package webfishing

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
)

type scratchAnswer struct {
	Count   int         `json:"count" doc:"The number of tickets bought."`
	Ticket  string      `json:"ticket" doc:"The one whose payouts the report shows."`
	Tickets []ticketRow `json:"tickets"`
	Matches []float64   `json:"matches" doc:"The chance of 0, 1, 2... winning spots on any ticket."`
	question.Noted

	listed bool
}

type ticketRow struct {
	ID                string        `json:"id"`
	Name              string        `json:"name"`
	Cost              int           `json:"cost"`
	CampTier          int           `json:"camp_tier"`
	WinProbability    float64       `json:"win_probability" doc:"Of any prize."`
	ExpectedReturn    float64       `json:"expected_return"`
	ExpectedLoss      float64       `json:"expected_loss"`
	StandardDeviation float64       `json:"standard_deviation"`
	ProfitProbability float64       `json:"profit_probability" doc:"That one ticket pays more than it costs."`
	AheadProbability  float64       `json:"ahead_probability" doc:"That count tickets pay more than they cost, to within 1e-8."`
	Ahead             []ticketRun   `json:"ahead"`
	Prizes            []ticketPrize `json:"prizes" doc:"What one winning spot pays."`
	Payouts           []ticketPrize `json:"payouts" doc:"Every total that a ticket can pay."`
}

type ticketRun struct {
	Tickets     int     `json:"tickets"`
	Probability float64 `json:"probability"`
}

type ticketPrize struct {
	Dollars int     `json:"dollars"`
	Chance  float64 `json:"probability"`
}

func scratchQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/scratch", Title: "Scratch-offs",
		Summary: "What the three scratch-off tickets pay, and the chance of ending ahead",
		Help: "Gives each ticket's whole payout distribution, and the chance that a run of tickets pays more than it cost. " +
			"Name a ticket by its price to see its payouts.",
		Examples: []string{"creel wf scratch", "creel wf scratch --ticket 350 --tickets 20"},
	}, func(f *question.Form) question.Func[*scratchAnswer] {
		count := f.Int("tickets", "how many tickets you buy").Range(1, webfishing.MaxTickets).Default(100).Label("Tickets bought")
		shown := f.Text("ticket", "the ticket whose payouts to show: 25, 75 or 350").Default("scratch_off").Choices(ticketChoices)
		list := f.Switch("payouts", "list every total that the ticket can pay").Label("List every payout")
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*scratchAnswer, error) {
			ticket, err := question.Resolve(shown, game.Ticket)
			if err != nil {
				return nil, err
			}
			a := &scratchAnswer{Count: count.Get(), Ticket: ticket.ID, Matches: game.ScratchMatchOdds(), listed: list.Get()}
			for _, t := range game.Tickets() {
				row, err := viewTicket(ctx, game, t, a.Count)
				if err != nil {
					return nil, err
				}
				a.Tickets = append(a.Tickets, row)
			}
			rules := game.World().Scratch
			f.Detail("A ticket has %d winning numbers out of %d, and %d spots. The game deals a winning number at %g times the weight of any other, and each match pays its own prize.",
				rules.Winning, rules.Numbers, rules.Spots, rules.WinningWeight)
			return a, nil
		})
	})
}

func ticketChoices() []question.Choice {
	return lists.Map(webfishing.Default().Tickets(), func(t webfishing.Ticket) question.Choice { return question.Choice{ID: t.ID, Name: t.Name} })
}

func viewTicket(ctx context.Context, game *webfishing.Game, t webfishing.Ticket, count int) (ticketRow, error) {
	payouts := game.Payouts(t)
	row := ticketRow{
		ID: t.ID, Name: t.Name, Cost: t.Cost, CampTier: t.CampTier,
		WinProbability: payouts.Above(0), ProfitProbability: payouts.Above(t.Cost),
		ExpectedReturn: payouts.Mean(), ExpectedLoss: float64(t.Cost) - payouts.Mean(), StandardDeviation: payouts.StdDev(),
		Prizes: viewPrizes(game.Prizes(t)), Payouts: viewPrizes(payouts),
	}
	runs := []int{1, 3, 10, 30, 100, 300, 1000, count}
	slices.Sort(runs)
	for _, n := range slices.Compact(runs) {
		if err := ctx.Err(); err != nil {
			return row, err
		}
		ahead, err := payouts.Ahead(n, t.Cost)
		switch {
		case err != nil && n <= count:
			return row, err
		case err != nil: // an override has made a ticket too dear for the longer runs
			return row, nil
		case n == count:
			row.AheadProbability = ahead
		}
		row.Ahead = append(row.Ahead, ticketRun{n, ahead})
	}
	return row, nil
}

func viewPrizes(payouts []webfishing.Payout) []ticketPrize {
	return lists.Map(payouts, func(p webfishing.Payout) ticketPrize { return ticketPrize(p) })
}
