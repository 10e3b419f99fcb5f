package fish

import (
	"cmp"
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/internal/report"
)

// A statWorth is what more of one stat would bring a setup.
type statWorth struct {
	ID           string         `json:"id"`
	Total        float64        `json:"total" doc:"The build's own, with its enchant active."`
	More         float64        `json:"more"`
	MoneyPerHour question.Maybe `json:"money_per_hour" doc:"The gain; null where it depends on the player's skill."`
	XPPerHour    question.Maybe `json:"xp_per_hour"`
}

// statWorths tries ten more points of each stat, and twice the weight limit.
func statWorths(g *fish.Game, s fish.Setup) ([]statWorth, error) {
	const step = 10
	total := s.Build.Stats()
	var worths []statWorth
	for _, stat := range []struct {
		id          string
		total, more float64
		extra       fish.Stats
	}{
		{"luck", total.Luck, step, fish.Stats{Luck: step}},
		{"attraction", total.Attraction, step, fish.Stats{Attraction: step}},
		{"big_catch", total.BigCatch, step, fish.Stats{BigCatch: step}},
		{"max_kg", total.MaxKg, total.MaxKg, fish.Stats{MaxKg: total.MaxKg}},
	} {
		money, moneyErr := plan.Gain(g, s, fish.Money{}, stat.extra)
		xp, xpErr := plan.Gain(g, s, fish.XP{}, stat.extra)
		if err := cmp.Or(moneyErr, xpErr); err != nil {
			return nil, err
		}
		worths = append(worths, statWorth{stat.id, stat.total, stat.more, question.Maybe(money), question.Maybe(xp)})
	}
	unknown := question.Unknown()
	return append(worths, statWorth{"strength", total.Strength, step, unknown, unknown}, statWorth{"expertise", total.Expertise, step, unknown, unknown}), nil
}

func addWorths(r *report.Report, heading message.Text, worths []statWorth) *report.Section {
	s := r.Table(heading, "Stat", "Now", "Added", "Money an hour", "XP an hour")
	for _, w := range worths {
		name := cmp.Or(map[string]string{"max_kg": "Max Weight (kg)"}[w.ID], title(w.ID))
		s.Row(report.Words("%s", message.Prose(name)), report.Short(w.Total), report.Short(w.More).Signed(),
			wholeCoins(float64(w.MoneyPerHour)).Signed(), report.Number(math.Round(float64(w.XPPerHour)), 0).Signed())
	}
	return s
}

// wholeCoins shows money without cents.
func wholeCoins(coins float64) report.Cell { return report.Money(math.Round(coins)) }
