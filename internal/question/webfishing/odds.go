package webfishing

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

func oddsQuestion() question.Question {
	// A server is asked this often. The unmodified game has few pools, so one
	// calculator soon knows them all, and its memory stops growing.
	kept := sync.OnceValue(func() *webfishing.Calculator { return webfishing.Default().Calculator() })
	var inUse sync.Mutex
	return question.New(question.About{
		Path: "webfishing/odds", Title: "What bites", Summary: "The chance of each species on one setup, and what a bite is worth",
		Help: "Gives the chance a bite of every fish, piece of junk and chest, before the fight. " +
			"It follows the game's three draws, the lure's pick among them, the bait's tier cap, and the junk, rain and treasure rolls.",
		Examples: []string{
			"creel wf odds",
			"creel wf odds --water ocean --bait nautilus --lure sparkling --rain",
			"creel wf odds --lure fly_hook --format csv",
		},
	}, func(f *question.Form) question.Func[*oddsAnswer] {
		in, readSaved := playerSetupInputs(f), savedAloneInputs(f)
		return withGame(f, func(ctx context.Context, game *webfishing.Game) (*oddsAnswer, error) {
			saved, savedErr := readSaved(game)
			setup, setupErr := in.forPlayer(ctx, game, saved, cmp.Or(saved, &save.Save{}).Player)
			if err := cmp.Or(savedErr, setupErr); err != nil {
				return nil, err
			}
			catchOn := game.Catch
			if game == webfishing.Default() {
				inUse.Lock()
				defer inUse.Unlock()
				catchOn = kept().Catch
			}
			catch, err := catchOn(setup)
			if err != nil {
				return nil, err
			}
			noteOdds(f, game, setup)
			noteNothing(f.Note, catch)
			return oddsOf(game, setup, catch), nil
		})
	})
}

type oddsAnswer struct {
	SetupView
	MeanValue float64     `json:"mean_value" doc:"The mean sale of a bite with every fight won, counting the Double Hook's copy, and a chest as 0."`
	MeanXP    float64     `json:"mean_xp" doc:"The mean XP of a bite with every fight won, counting the copy and the soda."`
	MeanCash  float64     `json:"mean_cash" doc:"What the lure's and the soda's bonuses add to a bite."`
	Catches   []oddsCatch `json:"catches" doc:"Likeliest first. Where a mod lets a draw fail, the id \"nothing\" holds that chance."`
	question.Noted
}

type oddsCatch struct {
	ID          string             `json:"id"`
	Name        string             `json:"name"`
	Probability float64            `json:"probability"`
	ByQuality   map[string]float64 `json:"by_quality" doc:"The chance a bite at each quality id."`
	MeanValue   float64            `json:"mean_value" doc:"The mean sale of a bite that is this species."`

	tier report.Cell
}

func oddsOf(game *webfishing.Game, setup webfishing.Setup, catch *webfishing.Catch) *oddsAnswer {
	a := &oddsAnswer{SetupView: viewSetup(game, setup), MeanXP: catch.MeanXP(), MeanCash: catch.MeanCash()}
	for _, odds := range catch.Species() {
		s, byQuality := odds.Species, map[string]float64{}
		for q, chance := range odds.ByQuality {
			byQuality[game.Grade(webfishing.Quality(q)).ID] = chance
		}
		value := catch.ValueOf(s.ID)
		a.MeanValue += value
		a.Catches = append(a.Catches, oddsCatch{s.ID, s.Name, odds.Chance, byQuality, value / odds.Chance, report.Int(s.Tier + 1)})
	}
	if nothing := catch.Nothing(); nothing > 0 {
		a.Catches = append(a.Catches, oddsCatch{"nothing", "Nothing", nothing, map[string]float64{}, 0, report.Missing("")})
	}
	// Chances that differ only by rounding stay in the table's order.
	slices.SortStableFunc(a.Catches, func(a, b oddsCatch) int { return cmp.Compare(float32(b.Probability), float32(a.Probability)) })
	return a
}

func noteOdds(f *question.Form, game *webfishing.Game, setup webfishing.Setup) {
	f.Note("These are chances a bite, before the fight. Values leave out the cost of bait, and count a chest as $0, since no shop takes one.")
	bait, _ := game.Bait(setup.Bait)
	noteTierCap(f, game, bait)
	if lure, _ := game.Lure(setup.Lure); lure.ShowerChance > 0 && !setup.Rain {
		f.Note("These are the odds between the %s's clouds: add {--rain} for the odds under one.", lure.Name)
	}
}

// noteNothing warns of a table whose draws can fail.
func noteNothing(note noter, catch *webfishing.Catch) {
	if nothing := catch.Nothing(); nothing > 0 {
		note("%s of bites draw nothing, because too little of their table is within the tier cap. "+
			"What the game then does is unknown: here such a bite spends its bait and gives nothing.", report.Percent(nothing))
	}
}

func (a *oddsAnswer) Report() *report.Report {
	worth := report.Money(a.MeanValue)
	if a.MeanCash > 0 {
		worth = worth.Shown("%s, plus %s in bonus cash,", worth, report.Money(a.MeanCash))
	}
	r := report.New("What bites", "With %s, the average bite is worth %s and %s XP. The likeliest is %s, at %s.",
		a.phrase(), worth, report.Number(a.MeanXP, 1), a.Catches[0].Name, report.Percent(a.Catches[0].Probability))
	r.Lookup = true
	table := r.Table("", "Catch", "Tier", "Chance a bite", "Average sale", "Share of value")
	for _, c := range a.Catches {
		table.Row(report.Text(c.Name), c.tier, report.Chance(c.Probability), report.Money(c.MeanValue), shareOf(c.Probability*c.MeanValue, a.MeanValue))
	}
	table.Links = []report.Link{{Text: message.New("This setup by the hour"), Path: "webfishing/rate", Flags: a.flags()}}
	return r
}

// shareOf shows a part of a whole to a tenth of a percent.
func shareOf(part, whole float64) report.Cell {
	if whole == 0 {
		return report.Missing("")
	}
	return report.Percent(part/whole).Shown("%s%%", report.Number(100*part/whole, 1))
}
