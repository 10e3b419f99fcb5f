package explain

import (
	"errors"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

func earningTopics() []topic {
	return []topic{{
		id: "economy-engine", title: "Price by weight", summary: "A species' price runs in a straight line from its lightest weight to its heaviest.",
		terms:   []string{"5. The Economy Engine (Solving True Prices)", "base floor", "base ceil", "scaling rate", "appraise", "coins", "base sell range"},
		related: []string{"mutations", "reverse-algebra"}, source: fishSources, fish: priceLine,
		confidence: "the straight line is confirmed; most species' prices are disputed, and real catches favour the game's table",
		explore:    []report.Link{try("Price a catch", "fish/appraise", "alligator_gar", "weight", "45")},
	}, {
		id: "mutations", title: "Mutations", summary: "A catch can have one size mutation, Tiny or Huge, and one colour, each of which changes its price.",
		terms:   []string{"7. Mutation Mechanics (Tiny & Huge)", "tiny and huge", "colour", "color", "golden", "shiny", "normal"},
		names:   namesIn(fish.Default, (*fish.Game).Mutations, func(m fish.Mutation) string { return m.Name }),
		related: []string{"economy-engine", "rule-sets"}, source: fishSources, fish: mutations,
		confidence: "the colours are confirmed; Tiny and Huge are disputed, and real catches favour the game's logic",
		explore:    []report.Link{try("Price a Huge one", "fish/appraise", "alligator_gar", "weight", "200", "size", "huge", "mutation", "golden")},
	}, {
		id: "luck-engine", title: "Luck", summary: "Luck reweights the rarities, each by its own power of one multiplier.",
		terms:   []string{"8. The Luck Engine (Exponential Scaling)", "Luck & Drop Rate Analyzer", "rarity probabilities", "expected catch yields", "expected yield", "the scale factors"},
		names:   namesIn(fish.Default, func(g *fish.Game) []fish.Rarity { return g.Datamine().Constants().Rarities }, func(r fish.Rarity) string { return r.Name }),
		related: []string{"cycle-time"}, source: fishSources, fish: luck,
		confidence: "the form is confirmed; the weights and exponents are disputed, the Appraiser's being fitted to developers' remarks",
		explore:    []report.Link{try("Odds at your luck", "fish/luck", "", "luck", "250")},
	}, {
		id: "cycle-time", title: "Cycle time", summary: "One catch takes a wait, a reel and a cast, and that sets everything by the hour.",
		terms: []string{"9. Cycle Time & Expected Yields", "XP Efficiency & Farm Forecaster", "Cycle Visualizer (Average)", "XP / Hour", "XP / Minute",
			"catch XP", "perfect XP", "catches per hour", "attraction", "wait", "reel time", "cast delay"},
		related: []string{"luck-engine"}, source: fishSources, fish: cycleTime,
		confidence: "the wait is disputed, and the cast is an allowance, not a constant of the game",
		explore:    []report.Link{try("XP an hour", "fish/xp", "", "luck", "100", "attraction", "50")},
	}, {
		id: "scrap", title: "Scrap rolls", summary: "A piece of scrap buys one roll for coins, XP, a potion or a relic.",
		terms:   []string{"Scrap Loot Simulator", "drop rate", "expected yield", "simulated results"},
		related: []string{"enchanting"}, source: "the game's own table of 2026-03-04, and two samples of players' rolls kept by the Fish! Appraiser", fish: scrap,
		confidence: "confirmed for the game's own data; a single source for the Appraiser's",
		explore:    []report.Link{try("Roll some", "fish/scrap", "", "rolls", "100")},
	}}
}

func priceLine(s *report.Section, g *fish.Game) error {
	s.Say("The lightest weight sells for the floor and the heaviest for the ceiling. So two sales give the coins per kilogram, and with the weight limits both ends follow. " +
		"Divide out any colour first. A sale is rounded to a coin, so two fish of nearly one weight say little, as the ranges here show.")
	s.Say("The example is a 0.1 to 0.5 kg fish: a Tiny, taken to weigh nothing, sold for $29, and one of 0.1 kg for $31.")
	line, err := documented(g).SolvePrice(fish.Range{Low: 0.1, High: 0.5},
		fish.Sale{Size: fish.Tiny, Coins: 29}, fish.Sale{Weight: fish.Shown{Kg: 0.1}, Coins: 31})
	s.Figure("Per kg", solved(line.PerKg, report.Money)).Figure("Floor", solved(line.Floor, report.Money)).Figure("Ceiling", solved(line.Ceil, report.Money))
	return err
}

func mutations(s *report.Section, g *fish.Game) error {
	page, game := documented(g).Constants(), g.Datamine().Constants()
	s.Say("By the Appraiser's page, a Tiny weighs nothing and is priced on the line carried below the floor, which can go negative. A Huge is rolled on %s the weights, at %s the prices.",
		report.Times(page.HugeStretch), report.Times(page.HugePrice))
	s.Say("In the game's logic a Tiny sells for the floor, and a Huge weighs %s to %s the top weight and sells for %s the ceiling. A colour multiplies the price under every rule set.",
		report.Times(game.HugeLow), report.Times(game.HugeHigh), report.Times(game.HugePrice))
	s.Figure("Catches that mutate, in the game's logic", report.Percent(1-g.MutationOdds(fish.Enchant{}, fish.Pool{}).Chance(fish.Normal, fish.None)))
	golden, err := g.Mutation("golden")
	if err != nil {
		return err
	}
	return byRules(s, g, "A Golden Alligator Gar", []report.Cell{report.Words("45 kg"), report.Words("Huge, 200 kg"), report.Words("Tiny")}, func(rules *fish.Rules) (cells []report.Cell, _ error) {
		gar, errGar := rules.Species("alligator_gar")
		weights, errKg := gar.Kg()
		coins, errCoins := gar.Coins()
		for _, catch := range []fish.Catch{{Kg: 45}, {Kg: 200, Size: fish.Huge}, {Size: fish.Tiny}} {
			catch.Colour = golden.Multiplier
			appraisal, err := rules.Appraise(weights, coins, catch)
			if err := errors.Join(errGar, errKg, errCoins, err); err != nil {
				return nil, err
			}
			cells = append(cells, report.Money(appraisal.Coins))
		}
		return cells, nil
	})
}

func luck(s *report.Section, g *fish.Game) error {
	s.Say("The multiplier is 1 + luck ÷ 100, with buffs and pools scaling the luck, and it never falls to 0. Each rarity's base weight is multiplied by it raised to that rarity's exponent, " +
		"and the odds are the shares of the total. Common rarities have negative exponents, so good luck thins them out and bad luck brings more of them.")
	s.Say("The table goes by the Appraiser's page. Its calculator and the game hold relics at a flat chance, and the game also holds each top rarity below the one beneath it.")
	s.Headed("Rarity", "Exponent")
	for _, rarity := range documented(g).Constants().Rarities {
		s.Row(report.Text(rarity.Name), report.Short(rarity.Exponent))
	}
	for _, points := range []float64{-50, 0, 500, 1000} {
		odds, err := documented(g).RarityOdds(fish.Luck{Points: points})
		if err != nil {
			return err
		}
		s.Columns = append(s.Columns, message.New("Luck %s", report.Short(points)))
		for i, chance := range odds {
			s.Rows[i] = append(s.Rows[i], report.Percent(chance))
		}
	}
	return nil
}

func cycleTime(s *report.Section, g *fish.Game) error {
	page := documented(g).Constants()
	s.Say("The wait falls in a straight line from %s at no attraction to nothing at 100; the game's logic starts from %s. The reel is the mean over the rarities that your luck brings, "+
		"and %s is allowed for the cast. An hour holds 3,600 seconds' worth of such cycles.",
		report.Seconds(page.WaitSeconds), report.Seconds(g.Datamine().Constants().WaitSeconds), report.Seconds(page.CastSeconds))
	s.Say("A catch's XP goes by its rarity, and is higher for a perfect one, where the fish never leaves the bar. The table goes by the Appraiser's page, with no luck and no perfect catches.")
	s.Headed("Attraction", "Wait", "Reel", "Cycle", "Catches an hour", "XP an hour")
	for _, attraction := range []float64{0, 50, 100} {
		forecast, err := documented(g).Forecast(fish.Farm{Attraction: attraction})
		if err != nil {
			return err
		}
		cycle := forecast.Cycle
		s.Row(report.Short(attraction), report.Seconds(cycle.Wait), report.Seconds(cycle.Reel), report.Seconds(cycle.Seconds()),
			report.Number(cycle.PerHour(), 1), report.Number(forecast.XPPerHour, 0))
	}
	return nil
}

func scrap(s *report.Section, g *fish.Game) error {
	s.Say("Each roll gives one prize, whatever came before. The game's own data has the true odds. The Appraiser's rest on samples, " +
		"which may overlap and so are not added together. The smaller was padded with one Powerful Relic that nobody rolled.")
	for _, rules := range g.AllRules() {
		if rolls := rules.ScrapSample(); rolls > 0 {
			s.Figure("Rolls behind %s", report.Int(rolls), rulesets.Name(rules.ID()))
		}
	}
	return nil
}
