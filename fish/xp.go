package fish

import (
	"cmp"

	"github.com/creel-calc/creel/internal/message"
)

const secondsPerHour = 3600

// A Cycle is the mean time of one catch, in seconds.
type Cycle struct {
	Wait, Reel, Cast float64
}

// Seconds returns the whole cycle's length.
func (c Cycle) Seconds() float64 { return c.Wait + c.Reel + c.Cast }

// PerHour returns the catches an hour.
func (c Cycle) PerHour() float64 { return secondsPerHour / c.Seconds() }

// wait returns the mean seconds until a bite.
func (s *RuleSet) wait(attraction float64) float64 {
	if !s.NegativeAttraction {
		attraction = max(attraction, 0)
	}
	return s.WaitSeconds * (1 - min(attraction, 100)/100)
}

// A Farm is the input of the Appraiser's XP forecast.
type Farm struct {
	Luck       Luck
	Attraction float64
	PerfectPct float64 // the share of catches that are perfect
	XPBonusPct float64
}

// A Forecast is the pace of a [Farm].
type Forecast struct {
	Cycle      Cycle
	XPPerCatch float64 // before the bonus
	XPPerHour  float64
}

// Forecast returns the cycle time and XP from the rarity odds alone. It gives
// an [ErrUnknown] under the game's own logic, where reeling depends on the
// species: use [Game.Hour] there.
func (r *Rules) Forecast(f Farm) (Forecast, error) {
	odds, err := r.RarityOdds(f.Luck)
	if err = cmp.Or(err, inRange("attraction", f.Attraction, -maxStat, maxStat),
		inRange("the share of perfect catches", f.PerfectPct, 0, 100), inRange("the XP bonus", f.XPBonusPct, 0, maxStat)); err != nil {
		return Forecast{}, err
	}
	out := Forecast{Cycle: Cycle{Wait: r.set.wait(f.Attraction), Cast: r.set.CastSeconds}}
	for i, tier := range r.set.Rarities {
		if tier.ReelSeconds == nil {
			return Forecast{}, &unknownError{message.New("under the %s rules the reel time is not known without a build and a spot", r.id)}
		}
		out.Cycle.Reel += odds[i] * *tier.ReelSeconds
		out.XPPerCatch += odds[i] * r.meanXP(tier, 0, f.PerfectPct)
	}
	out.XPPerHour = out.Cycle.PerHour() * out.XPPerCatch * (1 + f.XPBonusPct/100)
	return out, nil
}

// TierXP returns the XP for an ordinary and for a perfect catch of a rarity,
// with an enchant's bonus. The game rounds up after the bonus and again after
// the perfect multiplier; a tier with its own PerfectXP is not rounded.
func (r *Rules) TierXP(tier Rarity, bonusPct float64) (ordinary, perfect float64) {
	bonus := 1 + bonusPct/100
	switch {
	case tier.FlatXP:
		return tier.XP, tier.XP
	case tier.PerfectXP != nil:
		return tier.XP * bonus, *tier.PerfectXP * bonus
	}
	ordinary = roundUp(tier.XP * bonus)
	return ordinary, roundUp(ordinary * r.world.PerfectMultiplier)
}

func (r *Rules) meanXP(tier Rarity, bonusPct, perfectPct float64) float64 {
	ordinary, perfect := r.TierXP(tier, bonusPct)
	return ordinary + (perfect-ordinary)*perfectPct/100
}
