package webfishing

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func qualityQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/quality", Title: "Quality odds", Summary: "The odds of each quality, for one bait or for all",
		Help: "A bait has a chance for each quality. The game rolls them all and keeps the highest that passes. " +
			"Only the bait and a ripple matter. Without {--bait}, this gives the table of all baits.",
		Examples: []string{"creel wf quality", "creel wf quality --bait gildedworm --ripple", "creel wf quality --format wiki"},
	}, func(f *question.Form) question.Func[*qualityAnswer] {
		in := openSetupInputs(f, "")
		in.water.Default(string(webfishing.Lake)).Advanced()
		in.lure.Default(webfishing.BareHook).Advanced()
		in.soda.Default("none").Advanced()
		in.rain.Advanced()
		return withGame(f, func(_ context.Context, game *webfishing.Game) (*qualityAnswer, error) {
			baits := game.Baits()
			if in.bait.Given() {
				bait, err := question.Resolve(in.bait, game.Bait)
				if err != nil {
					return nil, err
				}
				baits = []webfishing.Bait{bait}
			}
			setup, err := in.with(game, baits[0])
			if err != nil {
				return nil, err
			}
			a := &qualityAnswer{Ripple: setup.Ripple, Qualities: []qualityOdds{}}
			for _, bait := range baits {
				a.Baits = append(a.Baits, baitQualitiesOf(game, bait, setup.Ripple))
				noteTierCap(f, game, bait)
			}
			if in.bait.Given() {
				a.Qualities = a.Baits[0].Qualities
			}
			f.Note("Water, lure, rain and soda do not change quality. A Treasure Chest is always Normal.")
			return a, nil
		})
	})
}

type qualityAnswer struct {
	Ripple    bool            `json:"ripple"`
	Qualities []qualityOdds   `json:"qualities" doc:"The odds of the bait asked for; empty if none was."`
	Baits     []baitQualities `json:"baits"`
	question.Noted
}

type baitQualities struct {
	ID             string        `json:"id"`
	Name           string        `json:"name"`
	MeanMultiplier float64       `json:"mean_multiplier"`
	Qualities      []qualityOdds `json:"qualities"`
}

type qualityOdds struct {
	ID          string  `json:"id"`
	Name        string  `json:"name"`
	Stars       int     `json:"stars"`
	Probability float64 `json:"probability"`
	Multiplier  float64 `json:"multiplier" doc:"Of price and XP."`
	Rung        float64 `json:"rung" doc:"The chance that this quality's own roll passes."`
}

func baitQualitiesOf(game *webfishing.Game, bait webfishing.Bait, ripple bool) baitQualities {
	b := baitQualities{ID: bait.ID, Name: bait.Name}
	ladder, grades := game.Ladder(bait, ripple), game.Grades()
	for q, chance := range ladder.Odds() {
		b.Qualities = append(b.Qualities, qualityOdds{grades[q].ID, grades[q].Name, q, chance, grades[q].Worth, ladder[q]})
		b.MeanMultiplier += chance * grades[q].Worth
	}
	return b
}

// noteTierCap warns of a bait that some species are above.
func noteTierCap(f *question.Form, game *webfishing.Game, bait webfishing.Bait) {
	baits := game.Baits()
	i := slices.IndexFunc(baits, func(other webfishing.Bait) bool { return other.MaxTier > bait.MaxTier })
	if i >= 0 {
		f.Note("With %s nothing above tier %d bites, as the journal counts tiers. For Normal fish of a higher tier, use %s.",
			bait.Name, bait.MaxTier+1, baits[i].Name)
	}
}

func (a *qualityAnswer) Report() *report.Report {
	where := ""
	if a.Ripple {
		where = " in a ripple"
	}
	if len(a.Qualities) == 0 {
		return a.allBaitsReport(where)
	}
	bait := a.Baits[0]
	likeliest := slices.MaxFunc(a.Qualities, func(x, y qualityOdds) int { return cmp.Compare(x.Probability, y.Probability) })
	var chart report.Bars
	for _, q := range a.Qualities {
		chart.Rows = append(chart.Rows, report.Bar{Label: message.Name(q.Name), Values: []report.Cell{report.Percent(q.Probability)}})
	}
	r := report.New("Quality odds", "With %s%s, %s of catches are %s. Quality multiplies price and XP by %s on average.",
		bait.Name, where, report.Percent(likeliest.Probability), likeliest.Name, report.Short(bait.MeanMultiplier))
	table := r.Table("", "Quality", "Stars", "Chance", "Its own roll", "Price and XP")
	table.Chart = chart
	for _, q := range a.Qualities {
		table.Row(report.Text(q.Name), report.Int(q.Stars).Shown("%s", strings.Repeat("★", q.Stars)),
			report.Chance(q.Probability), report.Percent(q.Rung), report.Times(q.Multiplier))
	}
	return r
}

func (a *qualityAnswer) allBaitsReport(where string) *report.Report {
	best := slices.MaxFunc(a.Baits, func(x, y baitQualities) int { return cmp.Compare(x.MeanMultiplier, y.MeanMultiplier) })
	var chart report.Bars
	for _, q := range best.Qualities {
		chart.Series = append(chart.Series, message.Name(q.Name))
	}
	r := report.New("Quality odds", "The best bait for quality is %s, which%s multiplies price and XP by %s on average.",
		best.Name, where, report.Short(best.MeanMultiplier))
	table := r.Section("Chance of each quality%s", where).Headed("Bait")
	table.Columns = append(append(table.Columns, chart.Series...), message.New("Average"))
	for _, bait := range a.Baits {
		var chances []report.Cell
		for _, q := range bait.Qualities {
			chances = append(chances, report.Percent(q.Probability))
		}
		chart.Rows = append(chart.Rows, report.Bar{Label: message.Name(bait.Name), Values: chances})
		table.Row(slices.Concat([]report.Cell{report.Text(bait.Name)}, chances, []report.Cell{report.Times(bait.MeanMultiplier)})...)
	}
	table.Chart = chart
	worth := r.Table("What each quality is worth", "Quality", "Stars", "Price and XP")
	for _, q := range best.Qualities {
		worth.Row(report.Text(q.Name), report.Int(q.Stars).Shown("%s", strings.Repeat("★", q.Stars)), report.Times(q.Multiplier))
	}
	return r
}
