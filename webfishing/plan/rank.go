package plan

import (
	"context"

	"github.com/creel-calc/creel/webfishing"
)

// A Climb is the way up the ranks on one setup, without shopping.
type Climb struct {
	Setup webfishing.Setup
	// XPPerHour is from catches, and QuestXPPerHour what the Quests add to it.
	XPPerHour, QuestXPPerHour float64
	Quests                    []QuestPay
}

// A QuestPay is what a repeating quest brings in an hour, counted as it builds up.
type QuestPay struct {
	Quest              webfishing.Quest
	Catches, XP, Money float64
}

// BestClimb returns the climb on a player's best setup for XP.
func BestClimb(ctx context.Context, calc *webfishing.Calculator, p webfishing.Player, c Conditions) (Climb, error) {
	ranking, err := Best(ctx, calc, p, XP, c)
	if err != nil {
		return Climb{}, err
	}
	climb := Climb{Setup: ranking[0].Setup, XPPerHour: ranking[0].Rate.XP}
	landings, err := calc.Landings(climb.Setup, p)
	if err != nil {
		return Climb{}, err
	}
	for _, q := range calc.Game().World().Quests {
		catches := landings.QuestPace(q.ID)
		pay := QuestPay{q, catches, catches * float64(q.XP) / float64(q.Goal), catches * float64(q.Money) / float64(q.Goal)}
		climb.Quests, climb.QuestXPPerHour = append(climb.Quests, pay), climb.QuestXPPerHour+pay.XP
	}
	return climb, nil
}

// Hours returns the time that some XP takes from catches alone, and with quests.
func (c Climb) Hours(xp int) (alone, withQuests float64) {
	if xp == 0 {
		return 0, 0
	}
	return float64(xp) / c.XPPerHour, float64(xp) / (c.XPPerHour + c.QuestXPPerHour)
}
