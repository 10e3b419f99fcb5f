package fish

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/fit"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/override"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
	"github.com/creel-calc/creel/internal/report"
)

const (
	// fewestToCorrect is how many catches it takes to change a fish that is in the database.
	fewestToCorrect = 5
	// falseAlarms is the share of logs of right data in which chance may contradict some fish.
	falseAlarms = 0.01
)

// A corrector decides which estimates should replace the database's values.
// An override holds under every rule set, so a value that is right under any of them stays.
type corrector struct {
	// listings are the rule sets, the chosen one first, and supported those that the log does not reject.
	listings, supported []*fish.Rules
	stepKg, doubtUnder  float64
}

// overrides returns the estimates as an override file, with all but the
// corrections commented out, and the names of the fish that it changes.
func (a *fitAnswer) overrides(ctx context.Context, g *fish.Game, rules *fish.Rules) (file override.File, changed []string, err error) {
	supported, _ := a.ruleSets()
	c := corrector{listings: append([]*fish.Rules{rules}, otherRules(g, rules)...), stepKg: a.StepKg, doubtUnder: falseAlarms / float64(len(a.Species))}
	c.supported = slices.DeleteFunc(slices.Clone(c.listings), func(r *fish.Rules) bool { return !slices.Contains(supported, r.ID()) })
	file.Comment = message.Say(ctx, "Estimates from a catch log, going by %s.\nUse them with {--overrides}.", rulesets.Name(a.Rules))
	for i, s := range a.Species {
		fields, err := c.fields(ctx, s)
		if err != nil {
			return file, nil, err
		}
		row := override.Row{Table: "fish.species", Comment: message.Say(ctx, "%s, from %s", s.Name, report.Count(len(s.used), "%s catch", "%s catches"))}
		row.Fields = slices.DeleteFunc(fields[:], func(f override.Field) bool { return f.Value == nil })
		switch {
		case len(row.Fields) == 0:
			continue
		case s.ID != nil:
			row.ID = *s.ID
		default:
			row.ID, row.New = newFishID(s.Name, i), true
			rarity := override.Field{Key: "rarity", Value: rules.Constants().Rarities[0].ID, Comment: message.Say(ctx, "the log does not say: correct it")}
			row.Fields = append([]override.Field{{Key: "name", Value: s.Name}, rarity}, row.Fields...)
		}
		if file.Rows = append(file.Rows, row); slices.ContainsFunc(row.Fields, func(f override.Field) bool { return !f.Off }) {
			changed = append(changed, s.Name)
		}
	}
	return file, changed, nil
}

func noteOfChanges(changed []string) message.Message {
	const mostNamed = 5
	switch {
	case len(changed) == 0:
		return message.New("The override file changes nothing, since the log does not show the database to be wrong: its estimates are commented out.")
	case len(changed) > mostNamed:
		return message.New("The override file changes %s fish. Its other estimates are commented out.", report.Int(len(changed)))
	}
	return message.New("The override file changes %s. Any other estimates in it are commented out.", message.And(changed))
}

// fields returns a fish's four lines, in the order of [fittedFish.values]. One with no estimate has no value.
func (c corrector) fields(ctx context.Context, s fittedFish) (fields [4]override.Field, err error) {
	for i, v := range s.values() {
		fields[i] = override.Field{Key: [4]string{"min_kg", "max_kg", "price_floor", "price_ceil"}[i], Off: true}
		if v.determined() {
			fields[i].Value, fields[i].Comment = fourDecimals(float64(v.Estimate)), message.Say(ctx, "95%%: %.6g to %.6g", v.Low, v.High)
		}
	}
	fitted := fish.Range{Low: float64(s.MinKg.Estimate), High: float64(s.MaxKg.Estimate)}
	coins := fish.Range{Low: float64(s.PriceFloor.Estimate), High: float64(s.PriceCeil.Estimate)}
	weighed, priced := fitted.Low <= fitted.High, coins.Low <= coins.High
	if !weighed || s.ID != nil && len(s.used) < fewestToCorrect {
		return fields, nil
	}
	listed := c.listed(s)
	standing, pricesStand, err := c.standing(ctx, s, listed)
	switch {
	case err != nil, pricesStand:
		return fields, err
	case standing < 0:
		// The prices are those at the fitted weights, so they go with them.
		contradicted := slices.ContainsFunc(listed, func(l fish.Species) bool { return l.MinKg != nil && l.MaxKg != nil })
		for i, v := range s.values() {
			fields[i].Off = i >= 2 && !priced || !contradicted && slices.ContainsFunc(listed, func(l fish.Species) bool {
				known := [4]*float64{l.MinKg, l.MaxKg, l.PriceFloor, l.PriceCeil}[i]
				return known != nil && float64(v.Low) <= *known && *known <= float64(v.High)
			})
		}
	case priced && fitted.Low < fitted.High:
		// Only the prices are wrong or unknown: carry the fitted line to the ends of the known weights.
		kg, _ := listed[standing].Kg()
		for i, end := range []float64{kg.Low, kg.High} {
			price := &fields[2+i]
			price.Value, price.Comment, price.Off = fourDecimals(max(0, coins.At(fitted.Fraction(end)))), message.Say(ctx, "at the known %g kg", end), false
			if standing > 0 {
				fields[i] = override.Field{Key: fields[i].Key, Value: end, Comment: message.Say(ctx, "as in %s", rulesets.Name(c.listings[standing].ID()))}
			}
		}
	}
	return fields, nil
}

// listed returns the fish as each rule set lists it.
func (c corrector) listed(s fittedFish) (listed []fish.Species) {
	for _, rules := range c.listings {
		if s.ID != nil {
			listed = append(listed, listedAs(rules, fish.Species{ID: *s.ID}))
		}
	}
	return listed
}

// standing returns the first listing whose weights the log does not contradict,
// or -1, and whether some known weights and prices together explain it.
func (c corrector) standing(ctx context.Context, s fittedFish, listed []fish.Species) (first int, pricesStand bool, err error) {
	const enough = 5000 // More catches would add time, not certainty.
	prices := []*fish.Range{nil}
	for _, l := range listed {
		if coins, err := l.Coins(); err == nil {
			prices = append(prices, &coins)
		}
	}
	first = -1
	for i, l := range listed {
		kg, unknown := l.Kg()
		if unknown != nil {
			continue
		}
		for _, rules := range c.supported {
			for _, coins := range prices {
				verdict, err := fit.Plausibility(ctx, rules, s.used[:min(len(s.used), enough)], c.stepKg, kg, coins)
				if err != nil {
					return 0, false, err
				}
				if verdict.Weights < c.doubtUnder {
					break
				}
				if first < 0 {
					first = i
				}
				if coins != nil && verdict.Prices >= c.doubtUnder {
					return first, true, nil
				}
			}
		}
	}
	return first, false, nil
}

func fourDecimals(x float64) float64 { return math.Round(x*1e4) / 1e4 }

// newFishID spells a name as the tables spell ids, or numbers one that has no letters.
func newFishID(name string, index int) string {
	var parts []string
	for word := range strings.FieldsSeq(name) {
		if key := names.Key(word); key != "" {
			parts = append(parts, key)
		}
	}
	return cmp.Or(strings.Join(parts, "_"), fmt.Sprintf("unnamed_%d", index+1))
}
