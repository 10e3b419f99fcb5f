package webfishing

import "testing"

func TestPublishedRankFigures(t *testing.T) {
	g := Default()
	for rank, want := range map[int]int{0: 0, 1: 100, 2: 200, 5: 600, 10: 1700, 25: 8350, 30: 11700, 49: 29500, 50: 0} {
		if got := g.RankXP(rank); got != want {
			t.Errorf("rank %d takes %d XP, want %d", rank, got, want)
		}
	}
	for i, want := range []int{1050, 5900, 17350, 38250, 71350, 119450, 185400, 272050, 382150, 518500, 518500} {
		if got := g.XPToRank(g.NewPlayer(), 5*(i+1)); got != want {
			t.Errorf("reaching rank %d takes %d XP, want %d", 5*(i+1), got, want)
		}
	}
}

func TestXPToRankCountsXPInHand(t *testing.T) {
	for _, c := range []struct{ rank, xp, want int }{{49, 500, 29000}, {50, 1e6, 0}, {99, 0, 0}} {
		if got := Default().XPToRank(Player{Rank: c.rank, XP: c.xp}, 50); got != c.want {
			t.Errorf("from rank %d with %d XP: %d, want %d", c.rank, c.xp, got, c.want)
		}
	}
}

func TestQuestPayMatchesClaimingOneByOne(t *testing.T) {
	for _, q := range Default().World().Quests {
		stage, progress, money, xp := q, 0, 0, 0
		for catches := 1; catches <= 12000; catches++ {
			if progress++; progress == stage.Goal {
				progress, money, xp = 0, money+stage.Money, xp+stage.XP
				if stage.Doublings > 0 {
					stage = Quest{Goal: 2 * stage.Goal, Money: 2 * stage.Money, XP: 2 * stage.XP, Doublings: stage.Doublings - 1}
				}
			}
			if gotMoney, gotXP := q.Paid(catches); gotMoney != money || gotXP != xp {
				t.Fatalf("%s after %d catches: $%d and %d XP, want $%d and %d XP", q.ID, catches, gotMoney, gotXP, money, xp)
			}
		}
	}
}
