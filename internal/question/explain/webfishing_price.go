package explain

import (
	"cmp"
	"math"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func priceTopics() []topic {
	salmon := try("One catch, step by step", "webfishing/price", "salmon", "size", "140", "quality", "radiant")
	return []topic{{
		id: "size-value-bands", title: "Size value bands", summary: "A catch's size, next to its species' average, picks one of a few price multipliers.",
		terms:   []string{"sale price", "sell value", "average size", "worth"},
		related: []string{"size-prefixes", "loot-weight"}, source: gameScripts, confidence: confirmed, webfishing: sizeBands, explore: []report.Link{salmon},
	}, {
		id: "size-prefixes", title: "Size prefixes", summary: "The size word in a catch's name has its own steps, which are not the price's.",
		terms:   []string{"size names", "no size name", "microscopic", "tiny", "small", "large", "huge", "massive", "gigantic", "colossal"},
		related: []string{"size-value-bands"}, source: gameScripts, confidence: confirmed, webfishing: sizePrefixes,
		explore: []report.Link{try("How long a Colossal takes", "webfishing/target", "salmon", "size-prefix", "colossal")},
	}, {
		id: "loot-weight", title: "Loot weight", summary: "Loot weight is a species' share of its table, and most prices are worked out from it.",
		terms:   []string{"Loot weight & weight stacks", "loot weight and weight stacks", "base value", "generated price", "fixed price", "sale price", "rarity"},
		related: []string{"fish-tier", "size-value-bands"}, source: gameScripts, confidence: confirmed, webfishing: lootWeight,
		explore: []report.Link{try("Every species", "webfishing/species", "")},
	}, {
		id: "favored-sell", title: "Favored sell", summary: "No item sells at a favored price: the bonus has no effect in the game.",
		terms:   []string{"favoured sell", "favored-item sale bonus", "selling"},
		related: []string{"shop-rotation", "size-value-bands"}, source: gameScripts, confidence: confirmed, webfishing: favoredSell, explore: []report.Link{salmon},
	}}
}

// shareBetween returns the chance that one roll's size, in average sizes, is from one ratio up to another.
func shareBetween(g *webfishing.Game, from, to float64) report.Cell {
	// So large an average makes the game's 0.01 cm steps vanish.
	s := webfishing.Species{AverageSize: 1e5}
	return report.Percent(g.ChanceOfSizeAtLeast(s, max(from*s.AverageSize, 0.01)) - g.ChanceOfSizeAtLeast(s, to*s.AverageSize))
}

func sizeBands(s *report.Section, g *webfishing.Game) error {
	size := g.Rules().Size
	s.Say("A price is the base value, times the band's multiplier, times the quality's, rounded up once at the end. A band includes its lower edge, "+
		"and within a band size changes nothing. Sizes are rolled on a bell curve around %s average sizes, with a standard deviation of %s, so most fish are above \"average\".",
		report.Short(size.Mean), report.Short(size.Deviation))
	s.Headed("From average size", "Price", "Share of rolls")
	bands := append(g.SizeBands(), webfishing.SizeBand{From: math.Inf(1)})
	for i, band := range bands[:len(bands)-1] {
		s.Row(report.Times(band.From), report.Times(band.Multiplier), shareBetween(g, band.From, bands[i+1].From))
	}
	return nil
}

func sizePrefixes(s *report.Section, g *webfishing.Game) error {
	s.Say("The word goes by the catch's size over its species' average. Where a word spans two price bands, two fish of the same name can sell for different sums. " +
		"The very smallest have no word at all.")
	s.Headed("From average size", "Word", "Share of rolls", "Price")
	prefixes := append(g.SizePrefixes(), webfishing.SizePrefix{From: math.Inf(1)})
	for i, prefix := range prefixes[:len(prefixes)-1] {
		to := prefixes[i+1].From
		var multipliers []string
		for _, band := range g.SizeBands() {
			if band.From <= prefix.From {
				multipliers = nil
			}
			if band.From < to {
				multipliers = append(multipliers, report.Times(band.Multiplier).Text)
			}
		}
		s.Row(report.Times(prefix.From), report.Text(cmp.Or(prefix.Name, "none")), shareBetween(g, prefix.From, to), report.Words("%s", message.Or(multipliers)))
	}
	return nil
}

func lootWeight(s *report.Section, g *webfishing.Game) error {
	r := g.Rules().Price
	s.Say("One draw picks a species in proportion to its loot weight. Some items have a fixed base value. For the rest it is "+
		"(%s + %s × tier) to the power of (%s − loot weight), with the tier counted from 0.", report.Short(r.Base), report.Short(r.PerTier), report.Short(r.Exponent))
	s.Say("Low weights then earn bonuses that stack: %s under %s, a further %s under %s, and a further %s under %s. The table has the base values that result.",
		report.Times(r.UncommonBonus), report.Short(r.UncommonBelow), report.Times(r.ScarceBonus), report.Short(r.ScarceBelow),
		report.Times(r.RarestBonus), report.Short(r.RarestBelow))
	s.Headed("Loot weight", "Tier 1", "Tier 2", "Tier 3")
	for _, weight := range []float64{1.5, 1, 0.5, 0.3, 0.1, 0.02} {
		row := []report.Cell{report.Short(weight)}
		for tier := range 3 {
			row = append(row, report.Money(r.GeneratedValue(tier, weight)))
		}
		s.Row(row...)
	}
	return nil
}

func favoredSell(s *report.Section, g *webfishing.Game) error {
	s.Say("The game has a routine for favored items, but it does nothing and no price reads it. " +
		"A catch sells for the same sum in every shop and at every hour, set by its species, size and quality alone.")
	salmon, err := g.Species("salmon")
	s.Figure("A Normal Salmon of average size, always", dollars(g.Price(salmon, salmon.AverageSize, webfishing.Normal)))
	return err
}
