package webfishing

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func speciesQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/species", Title: "Species", Summary: "Every fish and item: search, filter and sort",
		Help: "Lists the species whose name or id contains NAME, or all of them. " +
			"For one species it also gives the price at every size and quality.",
		Examples: []string{
			"creel wf species shark",
			"creel wf species --pool ocean --tier 3 --sort value",
			`creel wf species "golden bass"`,
		},
	}, func(f *question.Form) question.Func[*speciesAnswer] {
		filter := speciesFilter{
			name: f.Text("name", "a name or id, or part of one").Positional().Aliases("species").Search().Choices(speciesChoices),
			pool: f.Text("pool", "the loot table: lake, ocean, rain, junk, meteor, void or metal").Choices(poolChoices),
			tier: f.Int("tier", "the tier as the journal shows it, 1 to 3"),
			rare: f.Switch("rare", "only the rare species that the Golden Hook looks for"),
		}
		order := question.SortInputs(f, func(s speciesRow) string { return s.Name }, map[string]func(speciesRow) float64{
			"value":      func(s speciesRow) float64 { return s.BaseValue },
			"chance":     func(s speciesRow) float64 { return float64(s.Probability) },
			"size":       func(s speciesRow) float64 { return s.AverageSizeCM },
			"difficulty": func(s speciesRow) float64 { return s.Difficulty },
			"xp":         func(s speciesRow) float64 { return s.XP },
			"tier":       func(s speciesRow) float64 { return float64(s.Tier) },
		})
		return withGame(f, func(_ context.Context, game *webfishing.Game) (*speciesAnswer, error) {
			found, err := filter.apply(game)
			if err != nil {
				return nil, err
			}
			a := speciesAnswerOf(game, found, filter.name.Get())
			f.Note("Tiers are as the journal shows them. The price is for a Normal catch of the average size. " +
				"The chance is for a bite on Crickets and the Bare Hook in the species' own water, with rain only for rain fish.")
			return a, order.Sort(a.Species)
		})
	})
}

func poolChoices() []question.Choice {
	return []question.Choice{
		{ID: string(webfishing.LakeTable), Name: "Lake"}, {ID: string(webfishing.OceanTable), Name: "Ocean"},
		{ID: string(webfishing.RainTable), Name: "Rain"}, {ID: string(webfishing.JunkTable), Name: "Junk"},
		{ID: string(webfishing.AlienTable), Name: "Meteor"}, {ID: string(webfishing.VoidTable), Name: "Void"},
		{ID: string(webfishing.MetalTable), Name: "Metal"},
	}
}

func poolName(table string) string {
	for _, pool := range poolChoices() {
		if pool.ID == table {
			return pool.Name
		}
	}
	return table
}

type speciesFilter struct {
	name, pool *question.Field[string]
	tier       *question.Field[int]
	rare       *question.Field[bool]
}

func (in speciesFilter) apply(game *webfishing.Game) ([]webfishing.Species, error) {
	pool, err := question.Word(in.pool)
	if err != nil {
		return nil, err
	}
	top := slices.MaxFunc(game.AllSpecies(), func(a, b webfishing.Species) int { return a.Tier - b.Tier }).Tier + 1
	if tier := in.tier.Or(1); tier < 1 || tier > top {
		return nil, in.tier.Errorf("there is no tier %d: the journal counts them from 1 to %d", tier, top)
	}
	found := slices.DeleteFunc(game.AllSpecies(), func(s webfishing.Species) bool { return !names.Contains(in.name.Get(), s.ID, s.Name) })
	if len(found) == 0 {
		s, err := question.Resolve(in.name, game.Species)
		if err != nil {
			return nil, err
		}
		found = append(found, s)
	}
	return slices.DeleteFunc(found, func(s webfishing.Species) bool {
		return pool != "" && string(s.Table) != pool || in.tier.Or(s.Tier+1) != s.Tier+1 || in.rare.Get() && !s.Rare
	}), nil
}

type speciesAnswer struct {
	Species []speciesRow `json:"species"`
	speciesBands
	question.Noted

	// named is the species that the search picks out, if there is one.
	named *speciesRow
}

type speciesRow struct {
	ID            string         `json:"id"`
	Name          string         `json:"name"`
	Table         string         `json:"table"`
	Tier          int            `json:"tier" doc:"As the game stores it, from 0."`
	ShownTier     int            `json:"shown_tier" doc:"As the journal shows it, from 1."`
	LootWeight    float64        `json:"loot_weight"`
	AverageSizeCM float64        `json:"average_size_cm"`
	Difficulty    float64        `json:"difficulty"`
	XP            float64        `json:"xp"`
	BaseValue     float64        `json:"base_value"`
	Price         int            `json:"price" doc:"Normal, at the average size."`
	Probability   question.Maybe `json:"probability" doc:"A bite on Crickets and the Bare Hook in its own water; null for what never bites."`
	Rare          bool           `json:"rare"`
	Sellable      bool           `json:"sellable"`
	InJournal     bool           `json:"in_journal"`
	Confidence    string         `json:"confidence"`
}

func speciesAnswerOf(game *webfishing.Game, found []webfishing.Species, typed string) *speciesAnswer {
	a := &speciesAnswer{Species: []speciesRow{}, speciesBands: speciesBands{Bands: []priceBand{}}}
	calc := game.Calculator()
	named, _ := game.Species(typed)
	for _, s := range found {
		row := speciesRow{
			s.ID, s.Name, string(s.Table), s.Tier, s.Tier + 1, s.LootWeight, s.AverageSize, s.Difficulty, s.XP, s.BaseValue,
			game.Price(s, s.AverageSize, webfishing.Normal), homeChance(calc, s), s.Rare, s.Sellable, s.InJournal(), string(s.Confidence),
		}
		if len(found) > 1 && s.ID != named.ID {
			a.Species = append(a.Species, row)
			continue
		}
		a.Species, a.named, a.speciesBands = slices.Insert(a.Species, 0, row), &row, bandsOf(game, s)
	}
	return a
}

// homeChance returns the chance of a species where it lives, on plain gear.
func homeChance(calc *webfishing.Calculator, s webfishing.Species) question.Maybe {
	home := hour.Home(s.Table)
	home.Bait = defaultBait
	catch, err := calc.Catch(home)
	if err != nil || !s.Table.Fishable() && s.ID != webfishing.TreasureChest {
		return question.Unknown()
	}
	return question.Maybe(catch.Chance(webfishing.Want{Species: s.ID}))
}

func (a *speciesAnswer) Report() *report.Report {
	r := report.New("Species", "%s.", report.Count(len(a.Species), "%s species matches", "%s species match"))
	if s := a.named; s != nil {
		r = report.New("Species", "%s is worth %s when Normal and of its average size, %s.", s.Name, report.Money(float64(s.Price)), centimetres(s.AverageSizeCM))
	}
	r.Lookup = true
	table := r.Table("", "Species", "Pool", "Tier", "Chance", "Size", "Price", "XP", "Difficulty")
	for _, s := range a.Species {
		chance := report.Percent(float64(s.Probability))
		if chance.Missing {
			chance = report.Missing("no bite")
		}
		table.Row(report.Text(s.Name), report.Text(poolName(s.Table)), report.Int(s.ShownTier), chance,
			centimetres(s.AverageSizeCM), report.Money(float64(s.Price)), report.Short(s.XP), report.Short(s.Difficulty))
	}
	a.describe(r)
	if s := a.named; s != nil && s.InJournal {
		r.Section("").Links = []report.Link{{Text: message.New("How to catch one"), Path: "webfishing/target", Arg: s.ID}}
	}
	return r
}
