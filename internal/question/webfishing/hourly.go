package webfishing

import (
	"math"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

// A HourlyView is a setup with what it earns, in an answer.
type HourlyView struct {
	SetupView
	NetMoneyPerHour    float64      `json:"net_money_per_hour"`
	XPPerHour          float64      `json:"xp_per_hour"`
	CatchesPerHour     float64      `json:"catches_per_hour" doc:"Fights won; the Double Hook's copies count only in items_per_hour."`
	ItemsPerHour       float64      `json:"items_per_hour"`
	BitesPerHour       float64      `json:"bites_per_hour"`
	LandingProbability float64      `json:"landing_probability"`
	RainShare          float64      `json:"rain_share" doc:"The part of the bites that come in rain."`
	Income             hourlyIncome `json:"income_per_hour"`
	Costs              hourlyCosts  `json:"costs_per_hour"`
	Cast               castSeconds  `json:"seconds_per_cast"`
}

type hourlyIncome struct {
	Sales    float64 `json:"sales"`
	LureCash float64 `json:"lure_cash"`
	SodaCash float64 `json:"soda_cash"`
	CoinBags float64 `json:"coin_bags"`
}

type hourlyCosts struct {
	Bait float64 `json:"bait"`
	Soda float64 `json:"soda"`
}

type castSeconds struct {
	Wait  float64 `json:"wait"`
	Reel  float64 `json:"reel"`
	Fixed float64 `json:"fixed" doc:"Animations and dialogue."`
	Delay float64 `json:"delay"`
}

func viewHourly(game *webfishing.Game, s webfishing.Setup, r webfishing.Rate) HourlyView {
	return HourlyView{
		viewSetup(game, s), r.NetMoney, r.XP, r.Catches, r.Items, r.Bites, r.Landing, r.RainShare,
		hourlyIncome(r.Income), hourlyCosts(r.Costs), castSeconds(r.Cast),
	}
}

// dollars shows an hourly figure, which is too uncertain for cents.
func dollars(amount float64) report.Cell {
	return report.Money(amount).Shown("%s", report.Money(math.Round(amount)))
}

// withBuddies says beside a figure that it counts the buddies' fish, if it does.
func withBuddies(figure report.Cell, counted bool) report.Cell {
	if counted {
		return figure.Shown("%s with buddies", figure)
	}
	return figure
}

// earningHours is about what a new player takes to earn the top setup.
const earningHours = 8

// shoppingPays reports whether some hours on a player's own gear are far more than
// those with everything bought, even after the time that it takes to earn it.
func shoppingPays(own, withEverything float64) bool {
	return own > 1.5*(withEverything+earningHours)
}

// warning goes in a headline whose figures need a meteor, a ripple or rain at every cast.
func (v HourlyView) warning() message.Message {
	if v.Water == string(webfishing.Meteor) || v.Ripple || v.Rain {
		return message.New("That cannot be kept up.")
	}
	return message.Message{}
}

// describeMoney adds where the money comes from and goes.
func (v HourlyView) describeMoney(r *report.Report, title string) *report.Section {
	table := r.Section("%s", title).Headed("Money", "An hour", "Of income")
	gross := webfishing.Income(v.Income).Total()
	for i, line := range []struct {
		label  string
		amount float64
	}{
		{"Sales", v.Income.Sales}, {"Cash from the lure", v.Income.LureCash}, {"Cash from the soda", v.Income.SodaCash},
		{"Coin Bags", v.Income.CoinBags}, {"Bait", -v.Costs.Bait}, {"Soda", -v.Costs.Soda},
	} {
		if i == 0 || line.amount != 0 {
			table.Row(report.Text(line.label), dollars(line.amount), shareOf(line.amount, gross))
		}
	}
	return table.Row(report.Words("Net"), dollars(v.NetMoneyPerHour), shareOf(v.NetMoneyPerHour, gross))
}

// A noter is a form's Note or its Detail.
type noter func(message.Text, ...any)

// noteIf notes what bears on the headline, and leaves the rest to the details.
func noteIf(f *question.Form, bears bool) noter {
	if bears {
		return f.Note
	}
	return f.Detail
}

// noteHourly states what one setup's figures assume, beyond the player's pace.
func noteHourly(note noter, calc *webfishing.Calculator, s webfishing.Setup) {
	game := calc.Game()
	lure, _ := game.Lure(s.Lure)
	if lure.StarShare > 0 {
		note("The %s's cash assumes that you click every star as it shows, without slowing the reel.", lure.Name)
	}
	if lure.ShowerChance > 0 && !s.Rain {
		note("The %s's own rain is counted, for a player who stays under its clouds.", lure.Name)
	}
	if s.Water == webfishing.Void {
		note("The wait for a Void portal is not counted ({creel wf events}). That you can stay after it closes is inferred.")
	}
	if s.Water == webfishing.Meteor || s.Ripple {
		note("A meteor or a ripple gives one bite and is gone, but this counts as if another were always at hand.")
	}
	if s.Rain {
		note("This is for standing in rain all the time, which no cloud allows for long.")
	}
	if catch, err := calc.Catch(s); err == nil {
		noteNothing(note, catch)
	}
}
