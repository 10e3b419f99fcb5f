package wfplan

import (
	"gonum.org/v1/gonum/mathext"

	"github.com/creel-calc/creel/webfishing"
)

// A questBoard follows the rewards that quests pay while a player saves up. They are
// half of a new player's income.
type questBoard struct {
	quests []boardQuest
	// pacedFor is the setup that the quests' paces are from. A better rod hardly changes them.
	pacedFor webfishing.Setup
}

type boardQuest struct {
	webfishing.QuestProgress
	claims []claim
	// caught is the mean of the catches made on the road, and pace is those of an hour.
	caught, pace float64
}

// A claim is a reward for so many catches from now.
type claim struct{ catches, money, xp float64 }

func newQuestBoard(game *webfishing.Game, quests []webfishing.QuestProgress) (b questBoard) {
	const mostClaims = 24
	for _, q := range quests {
		one := boardQuest{QuestProgress: q}
		for i, open := 0, true; open && i < mostClaims; i++ {
			if !q.Claimable() { // a waiting reward is counted as cash
				one.claims = append(one.claims, claim{float64(q.Goal - q.Progress), float64(q.Money), float64(q.XP)})
			}
			q, open = game.Claim(q)
		}
		b.quests = append(b.quests, one)
	}
	return b
}

// rewards returns the mean of all that the quests will have paid after some more hours.
func (b *questBoard) rewards(hours float64) (money, xp float64) {
	for i := range b.quests {
		q := &b.quests[i]
		mean := q.caught + hours*q.pace
		for _, c := range q.claims {
			if mean == 0 || c.catches > 2*mean+8 {
				break
			}
			chance := mathext.GammaIncReg(c.catches, mean) // of at least that many, by Poisson
			money, xp = money+chance*c.money, xp+chance*c.xp
		}
	}
	return money, xp
}

// earn fishes until some money has come in, and returns all that it brought.
func (b *questBoard) earn(f *fishing, money float64) (gained progress) {
	if f.Usual != b.pacedFor {
		b.pacedFor = f.Usual
		for i := range b.quests {
			if q := &b.quests[i]; q.Species != "" {
				q.pace = f.Items(q.Species)
			} else {
				q.pace = f.Quest(q.Repeating)
			}
		}
	}
	paid, paidXP := b.rewards(0)
	low, high := 0.0, money/f.Money
	for range 10 {
		middle := (low + high) / 2
		if rewards, _ := b.rewards(middle); middle*f.Money+rewards-paid < money {
			low = middle
		} else {
			high = middle
		}
	}
	gained.add(high, &f.Hour)
	_, xp := b.rewards(high)
	gained.money, gained.xp = money, gained.xp+xp-paidXP
	for i := range b.quests {
		b.quests[i].caught += high * b.quests[i].pace
	}
	return gained
}
