package webfishing

import (
	"cmp"
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func luresQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/lures", Title: "Species against lures", Summary: "The chance of every species with each lure, in one table",
		Help: "A row is a species where it lives, and a column is a lure, as on the wiki. With {--water}, the rows are all that bites there. " +
			"Each chance is the one that {creel wf odds} gives for that setup.",
		Examples: []string{"creel wf lures", "creel wf lures --water ocean --rain", "creel wf lures --format wiki --links"},
	}, func(f *question.Form) question.Func[*luresAnswer] {
		waterIn := f.Text("water", "the one water to show; by default each species is in its own").Choices(waterChoices)
		baitIn := f.Text("bait", "the bait on the hook").Choices(baitChoices).Default(defaultBait)
		rain := f.Switch("rain", "stand in rain; by default only the rain fish are in it")
		return withGame(f, func(_ context.Context, game *webfishing.Game) (*luresAnswer, error) {
			water, waterErr := question.Word(waterIn)
			bait, baitErr := question.Resolve(baitIn, game.Bait)
			if err := cmp.Or(waterErr, baitErr); err != nil {
				return nil, err
			}
			a := &luresAnswer{Bait: bait.ID, Rain: rain.Get(), Species: []lureOdds{}, baitName: bait.Name, water: webfishing.Water(water)}
			if err := a.fill(game); err != nil {
				return nil, err
			}
			f.Note("These are chances a bite, before the fight.")
			noteTierCap(f, game, bait)
			return a, nil
		})
	})
}

type luresAnswer struct {
	Bait    string       `json:"bait"`
	Rain    bool         `json:"rain"`
	Lures   []lureColumn `json:"lures"`
	Species []lureOdds   `json:"species" doc:"All that some lure brings, table by table."`
	question.Noted

	baitName string
	water    webfishing.Water // the one asked for, if any
}

type lureColumn struct {
	ID   string `json:"id"`
	Name string `json:"name"`

	swapsWater bool
}

type lureOdds struct {
	ID     string             `json:"id"`
	Name   string             `json:"name"`
	Water  webfishing.Water   `json:"water"`
	Rain   bool               `json:"rain"`
	ByLure map[string]float64 `json:"by_lure" doc:"The chance a bite with each lure id."`
}

func (a *luresAnswer) fill(game *webfishing.Game) error {
	for _, lure := range game.Lures() {
		a.Lures = append(a.Lures, lureColumn{lure.ID, lure.Name, lure.ForcedPool != webfishing.NoTable})
	}
	place := func(s webfishing.Species) int { // the Treasure Chest has no table, and comes last
		return slices.IndexFunc(append(poolChoices(), question.Choice{ID: string(s.Table)}), func(c question.Choice) bool { return c.ID == string(s.Table) })
	}
	calc, all := game.Calculator(), game.AllSpecies()
	slices.SortStableFunc(all, func(x, y webfishing.Species) int { return place(x) - place(y) })
	for _, species := range all {
		s := hour.Home(species.Table)
		if a.water != "" {
			s = webfishing.Setup{Water: a.water}
		}
		s.Bait, s.Rain = a.Bait, s.Rain || a.Rain
		row, total := lureOdds{species.ID, species.Name, s.Water, s.Rain, map[string]float64{}}, 0.0
		for _, lure := range a.Lures {
			s.Lure = lure.ID
			catch, err := calc.Catch(s)
			if err != nil {
				return err
			}
			row.ByLure[lure.ID] = catch.Chance(webfishing.Want{Species: species.ID})
			total += row.ByLure[lure.ID]
		}
		if total > 0 {
			a.Species = append(a.Species, row)
		}
	}
	return nil
}

func (a *luresAnswer) Report() *report.Report {
	r := report.New("Species against lures", "The chance a bite of each species where it lives, on %s, with each lure that changes it.", a.baitName)
	if a.water != "" {
		where := SetupView{Water: string(a.water), Rain: a.Rain}.place()
		r = report.New("Species against lures", "The chance a bite of each species %s, on %s, with each lure that changes it.", where, a.baitName)
	}
	r.Lookup = true
	table := r.Table("", "Species", "Where")
	var shown, plain, swapping []string
	for _, lure := range a.Lures {
		switch {
		case lure.swapsWater && a.water == "":
			swapping = append(swapping, lure.Name)
		case lure.ID == webfishing.BareHook || slices.ContainsFunc(a.Species, func(s lureOdds) bool { return s.ByLure[lure.ID] != s.ByLure[webfishing.BareHook] }):
			shown, table.Columns = append(shown, lure.ID), append(table.Columns, message.Name(lure.Name))
		default:
			plain = append(plain, lure.Name)
		}
	}
	for _, s := range a.Species {
		row := []report.Cell{report.Text(s.Name), SetupView{Water: string(s.Water), Rain: s.Rain}.cells()[0]}
		for _, lure := range shown {
			row = append(row, report.Percent(s.ByLure[lure]))
		}
		table.Row(row...)
	}
	others := r.Section("")
	if plain != nil {
		others.Say("The same as the Bare Hook: %s.", message.And(plain))
	}
	if swapping != nil {
		others.Say("Left out, as they bring another water's fish: %s.", message.And(swapping))
	}
	return r
}
