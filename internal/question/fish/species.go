package fish

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/question/shared/rulesets"
)

func speciesQuestion() question.Question {
	return question.New(question.About{
		Path: "fish/species", Title: "Fish database", Summary: "Every species: rarity, weights, prices and XP",
		Help: "Search by any part of a name, then filter and sort. One match, or a whole name, shows where and when it bites, and its figures under every rule set.",
		Examples: []string{
			"creel fish species shark",
			"creel fish species --rarity mythic --sort price --rules datamine",
			"creel fish species --spot tanglewood --size huge --mutation golden",
		},
	}, func(f *question.Form) question.Func[*speciesAnswer] {
		name := f.Text("name", "a species, or part of a name").Positional().Aliases("fish", "species").Search().Choices(fishChoices)
		filters := speciesFilters{
			rarity:  f.Text("rarity", "only this rarity").Choices(rarityChoices),
			spot:    f.Text("spot", "only those that live at this spot").Choices(allSpotChoices),
			water:   f.Text("water", "only those of this water: fresh, salt, swamp or lava").OneOf("fresh", "salt", "swamp", "lava"),
			era:     f.Text("era", "only those of this era: launch, later, event or all").OneOf("launch", "later", "event", "all").Default("all").Advanced(),
			time:    f.Text("time", "only those that prefer this time of day").Label("Time of day").OneOf(words(fish.Times()...)...).Advanced(),
			weather: f.Text("weather", "only those that prefer this weather").OneOf(words(fish.Weathers()...)...).Advanced(),
		}
		order := question.SortInputs(f, func(s speciesRow) string { return s.Name }, map[string]func(speciesRow) float64{
			"rarity": func(s speciesRow) float64 { return float64(s.tier) },
			"weight": func(s speciesRow) float64 { return float64(s.MaxKg) },
			"price":  func(s speciesRow) float64 { return float64(s.PriceCeil) },
			"xp":     func(s speciesRow) float64 { return float64(s.XP) },
		})
		size := sizeField(f, "a size mutation to show the weights and prices with").Advanced()
		colour := mutationField(f, "a colour mutation to show the prices with").Advanced()

		return withRules(gameInputs(f), func(_ context.Context, g *fish.Game, rules *fish.Rules) (*speciesAnswer, error) {
			keep, filterErr := filters.get(g, rules)
			sized, sizeErr := sizeOf(size)
			mutation, colourErr := colourOf(g, colour)
			found, nameErr := matching("fish", name, rules.AllSpecies(), func(s fish.Species) []string { return []string{s.ID, s.Name} })
			if s, err := findFish(g, name.Get()); nameErr != nil && err == nil {
				nameErr = name.Errorf("%s does not list %s: try other {--rules}", rulesets.Name(rules.ID()), s.Name)
			}
			if err := cmp.Or(nameErr, filterErr, sizeErr, colourErr); err != nil {
				return nil, err
			}

			a := &speciesAnswer{Rules: rules.ID(), Species: []speciesRow{}, Others: []speciesUnder{}, size: sized, colour: mutation}
			for _, s := range found {
				if keep(s) {
					a.Species = append(a.Species, viewSpecies(rules, s, sized, mutation))
				}
			}
			slices.SortStableFunc(a.Species, func(a, b speciesRow) int { return a.tier - b.tier })
			if a.feature(name.Get()); a.featured != nil {
				for _, other := range otherRules(g, rules) {
					a.Others = append(a.Others, speciesUnder{other.ID(), viewSpecies(other, listedAs(other, a.featured.species), sized, mutation).SpeciesFigures})
				}
			}
			a.note(f)
			return a, order.Sort(a.Species)
		})
	})
}

type speciesFilters struct {
	rarity, spot, water, era, time, weather *question.Field[string]
}

// get returns the test that a species must pass.
func (in speciesFilters) get(g *fish.Game, rules *fish.Rules) (func(fish.Species) bool, error) {
	var rarity fish.Rarity
	var spot fish.Spot
	water, waterErr := question.Word(in.water)
	era, eraErr := question.Word(in.era)
	time, timeErr := question.Word(in.time)
	weather, weatherErr := question.Word(in.weather)
	err := cmp.Or(lookUp(in.rarity, rules.Rarity, &rarity), lookUp(in.spot, g.Spot, &spot), waterErr, eraErr, timeErr, weatherErr)
	is := func(wanted, actual string) bool { return wanted == "" || wanted == actual }
	return func(s fish.Species) bool {
		return is(rarity.ID, s.Rarity) && is(time, string(s.PrefersTime)) && is(weather, string(s.PrefersWeather)) &&
			(era == "all" || fish.Era(era) == cmp.Or(s.Era, fish.Launch)) &&
			(water == "" || slices.Contains(s.Water, water)) && (spot.ID == "" || s.LivesAt(spot))
	}, err
}

// SpeciesFigures is what a rule set says of a species, with any mutations asked for.
type SpeciesFigures struct {
	MinKg      question.Maybe `json:"min_kg"`
	MaxKg      question.Maybe `json:"max_kg"`
	PriceFloor question.Maybe `json:"price_floor"`
	PriceCeil  question.Maybe `json:"price_ceil"`
	XP         question.Maybe `json:"xp"`
	PerfectXP  question.Maybe `json:"perfect_xp"`
	Sellable   bool           `json:"sellable"`
}

type speciesRow struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Rarity string `json:"rarity"`
	SpeciesFigures
	Areas          []string        `json:"areas"`
	Water          []string        `json:"water"`
	PrefersTime    fish.Time       `json:"prefers_time"`
	PrefersWeather fish.Weather    `json:"prefers_weather"`
	Era            fish.Era        `json:"era"`
	Confidence     fish.Confidence `json:"confidence"`

	species    fish.Species
	tier       int
	rarityName string
	dormant    bool // in the game's files, but not biting
}

func viewSpecies(rules *fish.Rules, s fish.Species, size fish.Size, colour fish.Mutation) speciesRow {
	tiers := rules.Constants().Rarities
	row := speciesRow{
		ID: s.ID, Name: s.Name, Rarity: s.Rarity, Areas: append([]string{}, s.Areas...), Water: append([]string{}, s.Water...),
		PrefersTime: cmp.Or(s.PrefersTime, fish.None), PrefersWeather: cmp.Or(s.PrefersWeather, fish.None),
		Era: cmp.Or(s.Era, fish.Launch), Confidence: s.Confidence,
		SpeciesFigures: SpeciesFigures{maybe(s.MinKg), maybe(s.MaxKg), maybe(s.PriceFloor), maybe(s.PriceCeil), maybe(s.XP), maybe(s.PerfectXP), !unsellable(s)},
		species:        s, tier: slices.IndexFunc(tiers, func(r fish.Rarity) bool { return r.ID == s.Rarity }),
		dormant: rules.ID() == fish.Datamine && !s.Live,
	}
	if row.tier < 0 {
		return row
	}
	tier := tiers[row.tier]
	if row.rarityName = tier.Name; s.Live && s.XP == nil {
		ordinary, perfect := rules.TierXP(tier, 0)
		row.XP, row.PerfectXP = question.Maybe(ordinary), question.Maybe(perfect)
	}
	if !tier.NeverMutates && (size != fish.Normal || colour.ID != fish.None) {
		row.mutate(rules, s, size, colour)
	}
	if !row.Sellable {
		row.PriceFloor, row.PriceCeil = question.Unknown(), question.Unknown()
	}
	return row
}

// mutate replaces the figures with those of the lightest and heaviest mutated catch.
func (f *SpeciesFigures) mutate(rules *fish.Rules, s fish.Species, size fish.Size, colour fish.Mutation) {
	f.PriceFloor, f.PriceCeil = question.Unknown(), question.Unknown()
	if size != fish.Normal {
		f.MinKg, f.MaxKg = question.Unknown(), question.Unknown()
	}
	normal, err := s.Kg()
	if err != nil {
		return
	}
	kg := normal // where the rules give this size no weights, they price it on the normal ones
	if w, err := rules.Weights(normal, size, 0, 0); err == nil {
		kg = w.Kg
		f.MinKg, f.MaxKg = question.Maybe(kg.Low), question.Maybe(kg.High)
	}
	price := func(kg float64) question.Maybe {
		p, _ := priceUnder(rules, s, fish.Catch{Kg: kg, Size: size, Colour: colour.Multiplier}) // the tables were checked
		return p.Price
	}
	f.PriceFloor, f.PriceCeil = price(kg.Low), price(kg.High)
}

type speciesUnder struct {
	Rules string `json:"rules"`
	SpeciesFigures
}

type speciesAnswer struct {
	Rules   string         `json:"rules"`
	Species []speciesRow   `json:"species"`
	Others  []speciesUnder `json:"others" doc:"With one species, or one named in full, its figures under the other rule sets."`
	question.Noted

	size     fish.Size
	colour   fish.Mutation
	featured *speciesRow // the one to show in detail, if any
}

// feature puts first the only species found, or the one named in full: "eel"
// finds several, but is also one's whole name.
func (a *speciesAnswer) feature(typed string) {
	i := slices.IndexFunc(a.Species, func(s speciesRow) bool { return len(a.Species) == 1 || isWholeName(typed, s.Name) })
	if i >= 0 {
		a.featured = new(a.Species[i])
		a.Species = slices.Insert(slices.Delete(a.Species, i, i+1), 0, *a.featured)
	}
}

func (a *speciesAnswer) note(f *question.Form) {
	for _, s := range a.Species {
		if s.Confidence == "disputed" {
			f.Note(disputedPrices)
		}
		if s.species.Source == "wiki" {
			f.Note("Later and event fish come from the wiki: their weights are extremes that players saw, and may be of Tiny or Huge fish.")
		}
		if s.dormant {
			f.Note("Those with no price or XP were in the game's files on 2026-03-04, but did not bite.")
		}
		if s.PriceFloor < 0 {
			f.Note("A negative price is only what the formula gives at 0 kg. The game was seen to pay a Tiny its species' lowest price.")
		}
	}
}
