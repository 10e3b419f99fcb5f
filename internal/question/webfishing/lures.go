package webfishing

import (
	"cmp"
	"context"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func luresQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/lures", Title: "Species against lures", Summary: "One table of every species' chance a bite with every lure",
		Help:     "A row is a species in a water, and a column is a lure. Each chance is the one that {creel wf odds} gives for that setup.",
		Examples: []string{"creel wf lures --water ocean", "creel wf lures --bait nautilus --format wiki --links"},
	}, func(f *question.Form) question.Func[*luresAnswer] {
		waterIn := f.Text("water", "the one water to show; without it, the lake and the ocean").Choices(waterChoices)
		baitIn := f.Text("bait", "the bait on the hook").Choices(baitChoices).Default(defaultBait)
		rain := f.Switch("rain", "fishing under a rain cloud")
		return withGame(f, func(_ context.Context, game *webfishing.Game) (*luresAnswer, error) {
			water, waterErr := question.Word(waterIn)
			bait, baitErr := question.Resolve(baitIn, game.Bait)
			if err := cmp.Or(waterErr, baitErr); err != nil {
				return nil, err
			}
			waters := []webfishing.Water{webfishing.Lake, webfishing.Ocean}
			if water != "" {
				waters = []webfishing.Water{webfishing.Water(water)}
			}
			a := &luresAnswer{Bait: bait.ID, Rain: rain.Get(), Species: []lureOdds{}, baitName: bait.Name}
			for _, lure := range game.Lures() {
				a.Lures = append(a.Lures, lureColumn{lure.ID, lure.Name})
			}
			for _, water := range waters {
				if err := a.add(game, water); err != nil {
					return nil, err
				}
			}
			f.Note("These are chances a bite, before the fight.")
			if !a.Rain {
				f.Note("The Shower Lure's are those between its clouds: add {--rain} for the odds under one.")
			}
			noteTierCap(f, game, bait)
			return a, nil
		})
	})
}

type luresAnswer struct {
	Bait    string       `json:"bait"`
	Rain    bool         `json:"rain"`
	Lures   []lureColumn `json:"lures"`
	Species []lureOdds   `json:"species" doc:"All that some lure brings, water by water."`
	question.Noted

	baitName string
}

type lureColumn struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

type lureOdds struct {
	ID     string             `json:"id"`
	Name   string             `json:"name"`
	Water  webfishing.Water   `json:"water"`
	ByLure map[string]float64 `json:"by_lure" doc:"The chance a bite with each lure id."`
}

// add adds a water's rows.
func (a *luresAnswer) add(game *webfishing.Game, water webfishing.Water) error {
	calc, chances := game.Calculator(), map[string]map[string]float64{}
	for _, lure := range a.Lures {
		catch, err := calc.Catch(webfishing.Setup{Water: water, Bait: a.Bait, Lure: lure.ID, Rain: a.Rain})
		if err != nil {
			return err
		}
		chances[lure.ID] = map[string]float64{}
		for _, odds := range catch.Species() {
			chances[lure.ID][odds.Species.ID] = odds.Chance
		}
	}
	for _, species := range game.AllSpecies() {
		row, total := lureOdds{species.ID, species.Name, water, map[string]float64{}}, 0.0
		for lure, bySpecies := range chances {
			row.ByLure[lure], total = bySpecies[species.ID], total+bySpecies[species.ID]
		}
		if total > 0 {
			a.Species = append(a.Species, row)
		}
	}
	return nil
}

func (a *luresAnswer) Report() *report.Report {
	lead := message.Text("The chance a bite of each species with each of the %d lures, on %s, in dry weather.")
	if a.Rain {
		lead = "The chance a bite of each species with each of the %d lures, on %s, in rain."
	}
	r := report.New("Species against lures", lead, len(a.Lures), a.baitName)
	r.Lookup = true
	table := r.Table("", "Species", "Water")
	for _, lure := range a.Lures {
		table.Columns = append(table.Columns, message.Name(lure.Name))
	}
	for _, s := range a.Species {
		row := []report.Cell{report.Text(s.Name), report.Text(waterName(s.Water))}
		for _, lure := range a.Lures {
			row = append(row, report.Percent(s.ByLure[lure.ID]))
		}
		table.Row(row...)
	}
	return r
}
