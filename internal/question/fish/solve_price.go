package fish

import (
	"cmp"
	"context"
	"math"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/catchlog"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/numeral"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

func solvePriceQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/solve/price", Title: "Solve the price range", Summary: "A species' true price range, from two sales",
		Help: "Price is a straight line in weight, so two sales fix it. Each is KG:COINS, followed by any mutations, as in 200:701:huge:golden. " +
			"A Tiny weighs 0. Prices and weights are rounded, so two catches far apart say the most.",
		Examples: []string{
			"creel fish solve price --catch 0:29 --catch 0.1:31 --min 0.1 --max 0.5",
			"creel fish solve price --catch 12.5:77 --catch 45.0:335:golden --min 10 --max 80",
		},
	}, func(f *question.Form) question.Func[*solvePriceAnswer] {
		catches := f.List("catch", "a sale as KG:COINS; give two").Required().Sample([]string{"0:29", "0.1:31"}).Label("Catches")
		low := kgField(f, "min", "the species' lowest weight").Required().Sample(0.1).Label("Lowest weight")
		high := kgField(f, "max", "the species' top weight").Required().Sample(0.5).Label("Top weight")

		return withRules(gameInputs(f), func(_ context.Context, g *fish.Game, rules *fish.Rules) (*solvePriceAnswer, error) {
			kg := fish.Range{Low: low.Get(), High: high.Get()}
			if kg.Low > kg.High {
				return nil, high.Errorf("{--max %v} is below {--min %v}: swap them", kg.High, kg.Low)
			}
			sales, err := question.Resolve(catches, func(texts []string) ([2]fish.Sale, error) { return parseSales(g, texts, kg) })
			if err != nil {
				return nil, err
			}
			a := &solvePriceAnswer{}
			if a.PricesUnder, err = pricesUnder(rules, kg, sales); err != nil {
				return nil, catches.Blame(err)
			}
			for _, other := range otherRules(g, rules) {
				prices, _ := pricesUnder(other, kg, sales) // unknown where it cannot be solved
				a.Others = append(a.Others, prices)
			}
			a.warn(f, kg, sales)
			return a, nil
		})
	})
}

func parseSales(g *fish.Game, texts []string, normal fish.Range) (sales [2]fish.Sale, err error) {
	if len(texts) != len(sales) {
		return sales, message.Errorf("give {--catch} twice, each as KG:COINS with no comma, not %d times; for more catches, use {creel fish fit}", len(texts))
	}
	for i, text := range texts {
		if sales[i], err = parseSale(g, text, normal); err != nil {
			return sales, message.Errorf("{--catch %.40q}: %w", text, err)
		}
	}
	return sales, nil
}

// parseSale reads KG:COINS and any mutations. 0 kg is a Tiny, unless a normal catch can show as that.
func parseSale(g *fish.Game, text string, normal fish.Range) (fish.Sale, error) {
	parts := append(strings.Split(strings.ToLower(numeral.Narrow(text)), ":"), "")
	weight, weightErr := numeral.Typed(message.New("the weight"), parts[0], numeral.Quantity{Unit: "kg"})
	price, priceErr := numeral.Typed(message.New("the price"), parts[1], numeral.Quantity{Unit: "coins"})
	kg := weight.Value
	if err := cmp.Or(weightErr, priceErr); err != nil {
		return fish.Sale{}, message.Errorf("%w; write a weight of 0 or more and a price, as in 0.3:35", err)
	} else if kg < 0 || kg > mostKg {
		return fish.Sale{}, message.Errorf("write a weight of 0 or more and a price, as in 0.3:35")
	}
	sale := fish.Sale{Weight: shown(kg, weight.Decimals), Coins: price.Value, Size: fish.Normal}
	if kg == 0 && normal.Low >= sale.Weight.Range().High {
		sale.Size = fish.Tiny
	}
	for _, word := range parts[2:] {
		switch size := fish.Size(strings.TrimSpace(word)); {
		case size == fish.Normal, size == fish.Huge, size == fish.Tiny:
			sale.Size = size
		case size == "", catchlog.MeansNoMutation(word):
		default:
			colour, err := g.Mutation(word)
			if err != nil {
				return sale, err
			}
			if sale.Colour != 0 {
				return sale, message.Errorf("a fish has only one colour")
			}
			sale.Colour = colour.Multiplier
		}
	}
	return sale, nil
}

// PricesUnder is a species' price line under one rule set.
type PricesUnder struct {
	Rules      string         `json:"rules"`
	PerKg      question.Maybe `json:"per_kg"`
	PriceFloor question.Maybe `json:"price_floor"`
	PriceCeil  question.Maybe `json:"price_ceil"`
	// The ranges are nil where the line cannot be solved.
	ExactWeights   *priceRanges `json:"exact_weights" doc:"The ranges that the rounding of prices alone allows."`
	RoundedWeights *priceRanges `json:"rounded_weights" doc:"The ranges if the weights were rounded too."`
}

type priceRanges struct {
	PerKg      openRange `json:"per_kg"`
	PriceFloor openRange `json:"price_floor"`
	PriceCeil  openRange `json:"price_ceil"`
}

type openRange struct {
	Low  question.Maybe `json:"low" doc:"Null if there is no limit."`
	High question.Maybe `json:"high" doc:"Null if there is no limit."`
}

func (r openRange) Message() message.Message {
	if math.IsInf(float64(r.Low), 0) && math.IsInf(float64(r.High), 0) {
		return message.New("anything")
	}
	return span(float64(r.Low), float64(r.High), solvedCoins)
}

// solvedCoins shows a price without the binary error of the algebra.
func solvedCoins(coins float64) report.Cell {
	shown := report.Money(coins)
	return shown.Shown("%s", report.Money(math.Round(coins*100)/100))
}

func rangesOf(line fish.PriceLine) *priceRanges {
	open := func(s fish.Solution) openRange {
		return openRange{question.Maybe(s.Range.Low), question.Maybe(s.Range.High)}
	}
	return &priceRanges{open(line.PerKg), open(line.Floor), open(line.Ceil)}
}

func pricesUnder(rules *fish.Rules, kg fish.Range, sales [2]fish.Sale) (PricesUnder, error) {
	rounded, roundedErr := rules.SolvePrice(kg, sales[0], sales[1])
	sales[0].Weight.Step, sales[1].Weight.Step = 0, 0
	exact, exactErr := rules.SolvePrice(kg, sales[0], sales[1])
	if err := cmp.Or(roundedErr, exactErr); err != nil {
		return PricesUnder{Rules: rules.ID(), PerKg: question.Unknown(), PriceFloor: question.Unknown(), PriceCeil: question.Unknown()}, err
	}
	return PricesUnder{
		rules.ID(), question.Maybe(exact.PerKg.Value), question.Maybe(exact.Floor.Value), question.Maybe(exact.Ceil.Value),
		rangesOf(exact), rangesOf(rounded),
	}, nil
}

func (p PricesUnder) opinion() (string, message.Message) {
	if p.ExactWeights == nil {
		return p.Rules, message.New("cannot be solved")
	}
	return p.Rules, span(float64(p.PriceFloor), float64(p.PriceCeil), solvedCoins)
}

type solvePriceAnswer struct {
	PricesUnder
	Others []PricesUnder `json:"others" doc:"The answer under the other rule sets."`
	question.Noted

	warning message.Message // for the headline
}

func (a *solvePriceAnswer) warn(f *question.Form, kg fish.Range, sales [2]fish.Sale) {
	for _, sale := range sales {
		switch {
		case sale.Size == fish.Tiny && a.Rules != fish.Datamine:
			f.Note("This prices a Tiny as if it weighed 0 kg, which is disputed: the game was seen to pay a Tiny its species' lowest price. Two normal catches are safer.")
		case sale.Size == fish.Normal && !sale.Weight.Fits(kg):
			f.Note("Check {--min} and {--max}. If a fish was Huge or Tiny, add :huge or :tiny.")
			a.warning = message.New("Check the sales: %s is outside %s.", kilos(sale.Weight.Kg), span(kg.Low, kg.High, kilos))
		}
	}
	if a.PriceFloor < 0 && a.warning.IsZero() {
		a.warning = message.New("No real price is negative: check the sales, and name any mutation.")
	}
	if math.IsInf(float64(a.RoundedWeights.PerKg.High), 0) {
		f.Note("Once rounded, the two weights could be equal, so the rate has no upper limit. Use catches further apart.")
	}
}

func (a *solvePriceAnswer) Report() *report.Report {
	_, ours := a.opinion()
	r := report.New("The true price range", "The price range is %s, at %s a kg, by %s.", ours, solvedCoins(float64(a.PerKg)), rulesets.Name(a.Rules))
	if a.warning.IsZero() {
		r.Add("Rounded prices alone put the top at %s.", a.ExactWeights.PriceCeil)
	} else {
		r.Add("%s", a.warning)
	}
	r.Paragraph(disagreement(ours, a.Others))
	s := r.Table("", "Figure", "Answer", "With exact weights", "With rounded weights")
	row := func(label message.Text, value question.Maybe, exact, rounded openRange) {
		s.Row(report.Words(label), solvedCoins(float64(value)), report.Words("%s", exact), report.Words("%s", rounded))
	}
	row("Rate a kg", a.PerKg, a.ExactWeights.PerKg, a.RoundedWeights.PerKg)
	row("Base floor", a.PriceFloor, a.ExactWeights.PriceFloor, a.RoundedWeights.PriceFloor)
	row("Base ceiling", a.PriceCeil, a.ExactWeights.PriceCeil, a.RoundedWeights.PriceCeil)
	return r
}
