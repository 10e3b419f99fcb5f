package fishplan

import (
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/builds"
)

// levelRoad buys gear for as long as that brings the level nearer, and then fishes for XP.
func (s *shop) levelRoad(ctx context.Context, level int) (*Road, error) {
	var best []Step
	for _, goal := range []fish.Goal{fish.XP{}, fish.Money{}} {
		order, err := s.quickestOrder(ctx, goal, 0)
		if err != nil {
			return nil, err
		}
		// The first way to try buys nothing, not even what an order starts with.
		order = slices.Insert(order, 0, Step{})
		left := xpBetween(s.game, s.player.Level, level)
		for i := 0; i < len(order) && (left > 0 || i == 0); i++ {
			last, err := s.bestStep(ctx, fish.XP{}, purchasesOf(order[:i+1]))
			if err != nil {
				return nil, err
			}
			last.Buy, last.Level, last.Hours = order[i].Buy, level, left/last.XP
			if steps := append(slices.Clone(order[:i]), last); best == nil || exceeds(totalHours(best), totalHours(steps)) {
				best = steps
			}
			left -= order[i].Hours * order[i].XP
		}
	}
	return s.finishLevel(ctx, best)
}

// finishLevel speeds up the last of some steps with relics, and with a rod that a
// level on the way gives.
func (s *shop) finishLevel(ctx context.Context, steps []Step) (*Road, error) {
	g, p := s.game, s.player
	start, last := steps[:len(steps)-1], steps[len(steps)-1]
	relics := make([]float64, len(g.Relics()))
	for kind, relic := range g.Relics() {
		relics[kind] = float64(p.Relics[relic.ID])
		for _, step := range start {
			if step.Hours > 0 {
				relics[kind] += step.Hours * step.Relics[kind]
			}
		}
	}
	whole, _, err := withRolls(ctx, g, last, relics)
	if err != nil {
		return nil, err
	}
	best := []Step{whole}
	for _, rod := range g.Rods() {
		afterGift := xpBetween(g, rod.AtLevel, last.Level)
		if rod.AtLevel == 0 || s.after(purchasesOf(steps)).Kit.Has(rod.ID) || afterGift == 0 || afterGift >= last.Hours*last.XP {
			continue
		}
		first := last
		first.Level, first.Hours = rod.AtLevel, last.Hours-afterGift/last.XP
		first, spare, err := withRolls(ctx, g, first, relics)
		if err != nil {
			return nil, err
		}
		owner := s.after(purchasesOf(steps))
		owner.Kit.Rods = []fish.Gear{rod}
		setup, _, err := owner.Best(ctx, g, fish.XP{}, owner.Spots(g))
		if err != nil {
			return nil, err
		}
		second, err := stepWith(g, setup)
		if err != nil {
			return nil, err
		}
		second.Buy, second.Level, second.Hours = []Purchase{GearPurchase(rod)}, last.Level, afterGift/second.XP
		if second, _, err = withRolls(ctx, g, second, spare); err != nil {
			return nil, err
		}
		if first.Hours+second.Hours < totalHours(best) {
			best = []Step{first, second}
		}
	}
	return &Road{Steps: slices.Concat(start, best)}, nil
}

// withRolls returns a step that gains the same XP, rolling every relic until one
// of the best few enchants comes if that is clearly quicker. It also returns the
// relics left at its end.
func withRolls(ctx context.Context, g *fish.Game, step Step, relics []float64) (best Step, spare []float64, err error) {
	space := everyEnchantOn(g, step.Setup.Build, []fish.Spot{step.Setup.Spot}, step.Setup.Play)
	var ranked []builds.Scored
	if err := space.Each(ctx, g, fish.XP{}, plan.MaxBuilds, func(b builds.Scored) { ranked = append(ranked, b) }); err != nil {
		return step, nil, err
	}
	slices.SortFunc(ranked, builds.Scored.Compare)

	const worthTheTrouble = 0.98
	best, xp, unspent := step, step.Hours*step.XP, 1.0
	var keep []fish.Enchant
	for _, candidate := range ranked {
		if !exceeds(candidate.PerHour, step.XP) {
			break
		}
		keep = append(keep, space.Enchants[candidate.Enchant])
		if hours, keeping := hoursRolling(g, step, xp, relics, ranked, len(keep)); hours < min(best.Hours, worthTheTrouble*step.Hours) {
			best.Hours, best.RollUntil, unspent = hours, slices.Clone(keep), keeping
		}
	}
	for kind, n := range relics {
		if best.RollUntil != nil {
			n = 0
		}
		spare = append(spare, n+unspent*step.Hours*step.Relics[kind])
	}
	return best, spare, nil
}

// A rollOdds is the chance that a roll is kept, with the mean hours that one XP
// takes afterwards if it is, and if it is not.
type rollOdds struct{ kept, ifKept, ifNot float64 }

func rollOddsOf(odds []float64, ranked []builds.Scored, keep int) (r rollOdds) {
	for place, b := range ranked {
		if chance := odds[b.Enchant]; place < keep {
			r.kept, r.ifKept = r.kept+chance, r.ifKept+chance/b.PerHour
		} else if chance > 0 {
			r.ifNot += chance / b.PerHour
		}
	}
	const tiny = 1e-300 // so that what never happens counts as 0
	return rollOdds{r.kept, r.ifKept / max(r.kept, tiny), r.ifNot / max(1-r.kept, tiny)}
}

// hoursRolling returns the mean hours to gain some XP for a player who rolls each
// relic, held or caught, until one of the first few ranked enchants comes. It also
// returns the share of the XP that is gained with that enchant. Relics come at a
// steady rate by XP, since both go by the catch.
func hoursRolling(g *fish.Game, step Step, xp float64, relics []float64, ranked []builds.Scored, keep int) (hours, keeping float64) {
	caught, perXP := make([]float64, len(ranked)), 0.0
	for _, perHour := range step.Relics {
		perXP += perHour / step.XP
	}
	searching, pace := 1.0, 1/step.XP // the chance of no kept enchant yet, and the hours an XP then
	for kind, relic := range g.Relics() {
		odds := g.EnchantOdds(relic)
		for e, chance := range odds {
			caught[e] += chance * step.Relics[kind] / step.XP / perXP
		}
		r := rollOddsOf(odds, ranked, keep)
		found := searching * (1 - math.Pow(1-r.kept, relics[kind]))
		hours, keeping, searching = hours+found*xp*r.ifKept, keeping+found, searching-found
		pace += min(1, relics[kind]) * (r.ifNot - pace)
	}
	// xpUntil is the mean XP, of some left to gain, that passes before an event.
	xpUntil := func(perXP, left float64) float64 {
		if perXP == 0 {
			return left
		}
		return -math.Expm1(-perXP*left) / perXP
	}
	r, first := rollOddsOf(caught, ranked, keep), xpUntil(perXP, xp)
	poor := (1 - r.kept) * xpUntil(perXP*r.kept, xp-first)
	good := xp - first - poor
	return hours + searching*(first*pace+poor*r.ifNot+good*r.ifKept), keeping + searching*good/xp
}
