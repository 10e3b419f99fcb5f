package explain

import (
	"errors"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

const (
	fishSources   = "the Fish! Appraiser's page and calculator, and the game's own data of 2026-03-04"
	disputedCurve = "disputed; the game's logic has a power curve with no floor or ceiling, though a patch may have come between"
)

func weightTopics() []topic {
	const trueRange = "True 0% to 100% Range"
	return []topic{{
		id: "sine-curve", title: "The weight curve", summary: "A hidden roll, moved by Big Catch, picks a point on a curve between a species' lightest and heaviest weights.",
		terms:   []string{"1. The Core Equation (Sine Curve)", "big catch", "resulting percentile", "specific roll weight", "effective roll", "hidden roll", "shift", "weight range"},
		related: []string{"ceiling-effect", "floor-effect", "hardware-cap", "rule-sets"}, source: fishSources, confidence: disputedCurve, fish: weightCurve,
		explore: []report.Link{try("Move the roll yourself", "fish/weight", "", "big-catch", "45", "roll", "0.5")},
	}, {
		id: "ceiling-effect", title: "The ceiling effect", summary: "Negative Big Catch puts the heaviest fish out of reach.",
		terms:   []string{`2. The "Ceiling Effect" (Negative Penalties)`, "big catch", "true max", trueRange},
		related: []string{"sine-curve", "reverse-algebra"}, source: fishSources, confidence: disputedCurve, fish: ceilingEffect,
		explore: []report.Link{try("The curve at -90", "fish/weight", "", "big-catch", "-90")},
	}, {
		id: "floor-effect", title: "The floor effect", summary: "Positive Big Catch rules the lightest fish out.",
		terms:   []string{`3. The "Floor Effect" (Positive Buffs)`, "big catch", "true min", trueRange},
		related: []string{"sine-curve", "reverse-algebra"}, source: fishSources, confidence: disputedCurve, fish: floorEffect,
		explore: []report.Link{try("The curve at +90", "fish/weight", "", "big-catch", "90")},
	}, {
		id: "reverse-algebra", title: "Solving for true weights", summary: "Your heaviest or lightest catch gives a species' true limit, if it really was the extreme.",
		terms:   []string{"4. Reverse-Algebra (Solving for True Stats)", "solve", "true max", "true min", "fit", "catch log"},
		related: []string{"ceiling-effect", "floor-effect", "economy-engine"}, source: fishSources, fish: reverseAlgebra,
		confidence: "from the Appraiser's page; it does not hold under the game's logic, where Big Catch moves neither limit",
		explore:    []report.Link{try("Solve for a top weight", "fish/solve/max", "", "observed", "1.00", "min", "0.1", "big-catch", "-90")},
	}, {
		id: "hardware-cap", title: "The rod's weight limit", summary: "No normal catch weighs more than the rod can hold, which can hide a species' true range.",
		terms:   []string{"6. The Hardware Cap (Rod Weight Limits)", "hardware physical limits", "max weight", "rod cap"},
		related: []string{"sine-curve", "reverse-algebra"}, source: fishSources, fish: hardwareCap,
		confidence: "disputed; the page cuts weights off, and the game's logic squeezes them",
		explore:    []report.Link{try("A heavy fish on a weak rod", "fish/weight", "alligator_gar", "big-catch", "0", "rod-max", "50")},
	}}
}

// byRules fills a table with a column for each rule set. cells gives one set's column.
func byRules(s *report.Section, g *fish.Game, heading message.Text, rows []report.Cell, cells func(*fish.Rules) ([]report.Cell, error)) error {
	s.Headed(heading)
	for _, row := range rows {
		s.Row(row)
	}
	for _, rules := range g.AllRules() {
		column, err := cells(rules)
		if err != nil {
			return err
		}
		s.Columns = append(s.Columns, rulesets.Heading(rules.ID()))
		for i, cell := range column {
			s.Rows[i] = append(s.Rows[i], cell)
		}
	}
	return nil
}

// curveTable shows one figure of the weight curve at some Big Catch values.
func curveTable(s *report.Section, g *fish.Game, heading message.Text, figure func(fish.Curve) float64, bigCatches ...float64) error {
	var rows []report.Cell
	for _, points := range bigCatches {
		rows = append(rows, report.Words("Big Catch %s", report.Short(points).Signed()))
	}
	return byRules(s, g, heading, rows, func(rules *fish.Rules) (cells []report.Cell, _ error) {
		for _, points := range bigCatches {
			curve, err := rules.Curve(points)
			if err != nil {
				return nil, err
			}
			cells = append(cells, report.Percent(figure(curve)))
		}
		return cells, nil
	})
}

func documented(g *fish.Game) *fish.Rules { return g.AllRules()[0] }

func kg(weight float64) report.Cell { return report.Quantity(weight, 2, "kg") }

func weightCurve(s *report.Section, g *fish.Game) error {
	s.Say("By the Appraiser's page, the game rolls a number from 0 to 1, adds Big Catch ÷ %s, and keeps the sum within 0 to 1. "+
		"The sine of that many right angles is how far up its range the fish weighs. The curve flattens at the top, so heavy fish are commoner than light ones.",
		report.Short(documented(g).Constants().BigCatchScale))
	s.Say("The Appraiser's calculator stops counting Big Catch past a limit. The game's logic uses the sine only at exactly 0, and otherwise raises the roll to a power, " +
		"so there a little Big Catch gives lighter fish than none.")
	return curveTable(s, g, "Mean place in the range", fish.Curve.Mean, -90, 0, 20, 90, 150)
}

func ceilingEffect(s *report.Section, g *fish.Game) error {
	s.Say("A penalty is taken off every roll, so even the best roll stops short of the top of the curve, and the worst rolls pile up on the lightest weight. " +
		"The ceiling is a share of the way from the lightest weight to the heaviest, not a share of the heaviest.")
	return curveTable(s, g, "Ceiling", func(c fish.Curve) float64 { return c.At(1) }, -30, -90, -150)
}

func floorEffect(s *report.Section, g *fish.Game) error {
	s.Say("A bonus is added to every roll, so even the worst roll starts part of the way up the curve, and the best rolls pile up on exactly the heaviest weight. " +
		"The floor is a share of the way from the lightest weight to the heaviest.")
	return curveTable(s, g, "Floor", func(c fish.Curve) float64 { return c.At(0) }, 30, 90, 150)
}

func solved(solution fish.Solution, show func(float64) report.Cell) report.Cell {
	value := show(solution.Value)
	return value.Shown("%s (%s to %s)", value, report.Short(solution.Range.Low), report.Short(solution.Range.High))
}

func reverseAlgebra(s *report.Section, g *fish.Game) error {
	s.Say("With the ceiling c known from Big Catch, top = bottom + (heaviest seen − bottom) ÷ c. With the floor f, bottom = (lightest seen − top × f) ÷ (1 − f). " +
		"A shown weight is rounded, so each answer comes with the range that the rounding allows.")
	s.Say("Real logs seldom hold the true extreme, so this gives too narrow a range. A fit to all your catches does not have that bias.")
	top, errTop := documented(g).SolveMax(fish.Shown{Kg: 1, Step: 0.01}, 0.1, -90)
	bottom, errBottom := documented(g).SolveMin(fish.Shown{Kg: 0.56, Step: 0.01}, 1.11, 90)
	s.Figure("Top, from 1.00 kg at -90 and a bottom of 0.1 kg", solved(top, kg))
	s.Figure("Bottom, from 0.56 kg at +90 and a top of 1.11 kg", solved(bottom, kg))
	return errors.Join(errTop, errBottom)
}

func hardwareCap(s *report.Section, g *fish.Game) error {
	s.Say("By the Appraiser's page, any heavier roll is recorded at the rod's limit, so a log shows one weight again and again, and solving from it finds the rod instead of the fish. " +
		"The game's logic fits the whole curve under the limit instead, and a species far too heavy for the rod does not bite. Either way, measure with a rod well above the fish.")
	starter, err := g.Build("", "", "", "")
	if err != nil {
		return err
	}
	s.Figure("Limit of the %s", kg(starter.Rod.MaxKg), starter.Rod.Name)
	const limit = 50
	return byRules(s, g, "A 10 to 80 kg fish on a 50 kg rod", []report.Cell{report.Words("Mean weight"), report.Words("Caught at exactly 50 kg")}, func(rules *fish.Rules) ([]report.Cell, error) {
		weights, err := rules.Weights(fish.Range{Low: 10, High: 80}, fish.Normal, 0, limit)
		piled := 0.0
		for _, atom := range weights.Atoms() {
			piled += atom.Chance
		}
		return []report.Cell{kg(weights.Mean()), report.Percent(piled)}, err
	})
}
