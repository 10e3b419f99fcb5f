package fish

import (
	"cmp"
	"math"
)

// maxRarities keeps the tiers few enough to sum for every build.
const maxRarities = 32

func (s *RuleSet) check() error {
	fixed, weight := 0.0, 0.0
	for _, tier := range s.Rarities {
		if tier.FixedPct != nil {
			fixed += *tier.FixedPct
		} else if tier.SoftCap == 0 {
			weight += tier.Weight
		}
	}
	return cmp.Or(
		within("big_catch_scale", s.BigCatchScale, leastDivisor, maxStat), withinIfKnown("max_big_catch", s.MaxBigCatch, 0, maxStat),
		within("power_gain", s.PowerGain, 0, 0.999), within("power_loss", s.PowerLoss, 0, maxMultiplier),
		within("huge_stretch", s.HugeStretch, 0, maxMultiplier), require(s.HugeStretch == 0 || s.HugeStretch >= 1, "huge_stretch must be 0, or at least 1"),
		within("huge_high", s.HugeHigh, 0, maxMultiplier), within("huge_low", s.HugeLow, min(1, s.HugeHigh), s.HugeHigh),
		within("huge_price", s.HugePrice, leastDivisor, maxMultiplier), within("tiny_weight", s.TinyWeight, 0, 1),
		within("lowest_luck", s.LowestLuck, leastDivisor, 1),
		within("wait_seconds", s.WaitSeconds, 0, maxSeconds), within("cast_seconds", s.CastSeconds, 0, maxSeconds),
		inRange("the number of rarities", float64(len(s.Rarities)), 1, maxRarities),
		checkRows("rarities", s.Rarities, s.checkRarity),
		inRange("the sum of fixed_pct", fixed, 0, 100), require(weight >= leastDivisor, "some rarity without fixed_pct or soft_cap needs a weight above 0"),
		checkRows("scrap", s.Scrap, func(p Prize) error { return within("count", float64(p.Count), 0, maxStat) }),
		require(s.scrapTotal() > 0, "some scrap prize needs a count above 0"),
	)
}

func (s *RuleSet) checkRarity(r Rarity) error {
	below := s.rarityIndex(r.FallsTo)
	return cmp.Or(
		within("weight", r.Weight, 0, maxStat), within("exponent", r.Exponent, -maxExponent, maxExponent),
		withinIfKnown("exponent_below_one", r.ExponentBelowOne, -maxExponent, maxExponent),
		withinIfKnown("fixed_pct", r.FixedPct, 0, 100), within("soft_cap", r.SoftCap, 0, maxMultiplier),
		within("xp", r.XP, 0, maxStat), withinIfKnown("perfect_xp", r.PerfectXP, 0, maxStat),
		withinIfKnown("reel_seconds", r.ReelSeconds, 0.001, maxSeconds),
		require(r.FallsTo == "" || below >= 0 && below < s.rarityIndex(r.ID), "falls_to must name a rarity listed before it"),
		require(r.SoftCap == 0 || below >= 0 && s.Rarities[below].FixedPct == nil, "soft_cap needs falls_to, naming a rarity without fixed_pct"),
	)
}

func (w World) check() error {
	return cmp.Or(
		within("day_seconds", w.DaySeconds, 1, maxSeconds), within("weather_seconds", w.WeatherSeconds, 1, maxSeconds),
		within("morning_share", w.MorningShare, 0, 1), within("day_share", w.DayShare, 0, 1),
		within("evening_share", w.EveningShare, 0, 1), within("night_share", w.NightShare, 0, 1),
		require(math.Abs(w.MorningShare+w.DayShare+w.EveningShare+w.NightShare-1) < 1e-6, "the four shares of the day must add up to 1"),
		within("moonrain_share", w.MoonrainShare, 0, 1), within("moonrain_buff", w.MoonrainBuff, 0, maxMultiplier),
		within("index_luck", w.IndexLuck, 0, maxMultiplier), within("reach_per_luck", w.ReachPerLuck, 0, maxMultiplier),
		within("index_coins", w.IndexCoins, 0, maxCoins), within("index_xp", w.IndexXP, 0, maxStat),
		within("sea_chance", w.SeaChance, 0, 1), within("preference", w.Preference, leastDivisor, maxMultiplier),
		within("both_chance", w.BothChance, 0, 1), within("size_chance", w.SizeChance, 0, 1), within("colour_chance", w.ColourChance, 0, 1),
		within("huge_share", w.HugeShare, 0, 1), within("pool_favour", w.PoolFavour, 0, 1),
		within("wait_spread", w.WaitSpread, 0, maxSeconds), within("reel_pause", w.ReelPause, 0, maxSeconds),
		within("reel_distance", w.ReelDistance, 0.001, maxMultiplier), within("reel_speed", w.ReelSpeed, leastDivisor, maxMultiplier),
		within("reel_slowing", w.ReelSlowing, 0, maxMultiplier),
		within("perfect_multiplier", w.PerfectMultiplier, 0, maxMultiplier), within("max_level", float64(w.MaxLevel), 1, maxStat),
	)
}
