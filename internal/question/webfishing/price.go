package webfishing

import (
	"context"
	"fmt"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/numeral"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func priceQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/price", Title: "Price of a catch", Summary: "One item's price and XP, step by step",
		Help: "A price is the species' base value, times its size band, times its quality, rounded up once at the end. " +
			"The result matches the game to the dollar.",
		Examples: []string{
			`creel wf price "golden bass" --size 140 --quality alpha`,
			"creel wf price koi --size 3.5 --quality glistening",
		},
	}, func(f *question.Form) question.Func[*priceAnswer] {
		in := itemInputs(f)
		in.species.Required().Sample("Golden Bass")
		in.size.Sample(100).Until("species")
		sodaField := f.Text("soda", "the soda that is active, for its XP").Default("none").Choices(sodaChoices).Advanced()
		return withGame(f, func(_ context.Context, game *webfishing.Game) (*priceAnswer, error) {
			item, err := in.get(game)
			if err != nil {
				return nil, err
			}
			soda, err := question.Resolve(sodaField, game.Soda)
			if err != nil {
				return nil, err
			}
			notePrice(f, game, item)
			return priceOf(game, item, soda), nil
		})
	})
}

type priceAnswer struct {
	Species           string         `json:"species"`
	Name              string         `json:"name" doc:"In full, with quality and size prefix."`
	SizeCM            float64        `json:"size_cm" doc:"As the game stores it."`
	Quality           string         `json:"quality"`
	Price             int            `json:"price"`
	Sellable          bool           `json:"sellable"`
	XP                int            `json:"xp"`
	SizePrefix        string         `json:"size_prefix" doc:"An id; \"none\" for a size that adds no word."`
	BaseValue         float64        `json:"base_value"`
	SizeRatio         float64        `json:"size_ratio" doc:"The size over the species' average."`
	SizeMultiplier    float64        `json:"size_multiplier"`
	QualityMultiplier float64        `json:"quality_multiplier"`
	Difficulty        float64        `json:"difficulty" doc:"Of the fight."`
	AtLeastAsLarge    question.Maybe `json:"at_least_as_large" doc:"The chance that one size roll is this large or larger; null for an item whose size is not rolled."`
	speciesBands
	question.Noted

	item appraisedItem
	soda webfishing.Soda
}

func priceOf(game *webfishing.Game, item appraisedItem, soda webfishing.Soda) *priceAnswer {
	s := item.species
	a := &priceAnswer{
		Species: s.ID, Name: item.Name, SizeCM: item.Size, Quality: item.Grade.ID,
		Price: item.Price, Sellable: s.Sellable, XP: game.XP(s, item.Size, item.quality, soda.XPMult), SizePrefix: item.Prefix.ID,
		BaseValue: s.BaseValue, SizeRatio: item.Ratio, SizeMultiplier: item.Band.Multiplier, QualityMultiplier: item.Grade.Worth,
		Difficulty: item.Difficulty, AtLeastAsLarge: question.Unknown(), speciesBands: bandsOf(game, s), item: item, soda: soda,
	}
	if rollsSize(s) {
		a.AtLeastAsLarge = question.Maybe(game.ChanceOfSizeAtLeast(s, item.Size))
	}
	return a
}

func notePrice(f *question.Form, game *webfishing.Game, item appraisedItem) {
	s := item.species
	if float64(item.Price)-s.BaseValue*item.Band.Multiplier*item.Grade.Worth > 1-1e-9 {
		f.Note("The game's binary arithmetic puts this product a hair above a whole number, so it rounds up to the next dollar.")
	}
	usual := item.Size == s.LeastSize(1)
	switch {
	case s.Unobtainable:
		f.Note("This fish is marked unobtainable: landing it gives a Normal Salmon of 60 cm, which sells for $%d.", game.Sale(s, item.Size, item.quality))
	case s.ID == webfishing.CoinBag, s.Table == webfishing.MetalTable:
		f.Note("This item gives no XP in play: the figure is only what the formula yields.")
	case s.ID == webfishing.TreasureChest && (!usual || item.quality != webfishing.Normal):
		f.Note("In play a chest is always Normal and %s.", centimetres(s.AverageSize))
	case s.Table == webfishing.JunkTable && !usual:
		f.Note("In play this junk is always %s.", centimetres(s.AverageSize))
	case rollsSize(s):
		f.Note("The Fly Hook and the Large Lure change how common each size is.")
	}
}

func (a *priceAnswer) Report() *report.Report {
	lead := message.Text("%s, %s, sells for %s and gives %s XP.")
	if !a.Sellable {
		lead = "%s, %s, shows a worth of %s, though no shop takes it, and gives %s XP."
	}
	r := report.New("Price of a catch", lead, a.Name, centimetres(a.SizeCM), report.Money(float64(a.Price)), report.Int(a.XP))
	s, item := a.item.species, a.item
	base := "Base value (fixed)"
	if s.PriceKind == webfishing.GeneratedPrice {
		base = fmt.Sprintf("Base value (tier %d, loot weight %s)", s.Tier+1, report.Short(s.LootWeight))
	}
	steps := r.Table("Step by step", "Step", "Price", "XP")
	steps.Row(report.Text(base), report.Money(a.BaseValue).Shown("$%s", numeral.Trimmed(a.BaseValue, 4)), report.Short(s.XP))
	steps.Row(report.Words("Size (%s of the average, %s)", report.Times(a.SizeRatio), centimetres(s.AverageSize)),
		report.Times(a.SizeMultiplier), report.Times(item.XPFactor))
	if a.soda.XPMult != 1 {
		steps.Row(report.Text(a.soda.Name), report.Times(1), report.Times(a.soda.XPMult))
	}
	steps.Row(report.Words("Quality (%s)", item.Grade.Name), report.Times(a.QualityMultiplier), report.Times(a.QualityMultiplier))
	steps.Row(report.Words("Rounded up"), report.Money(float64(a.Price)), report.Int(a.XP))

	var marks []report.Mark
	if chance := float64(a.AtLeastAsLarge); chance > 0 {
		steps.Figure("Catches this large or larger", report.Chance(chance))
		marks = append(marks, report.Mark{Label: message.New("This one"), At: a.SizeCM})
	}
	a.describe(r, marks...)
	return r
}
