package webfishing

func (c *checker) rules(r *Rules) {
	c.about("rules.catch")
	c.whole("draws", r.Catch.Draws, 1, 10)
	c.whole("tries", r.Catch.Tries, 1, 1000)
	c.whole("junk_max_tier", r.Catch.JunkMaxTier, 0, highestTier)
	c.chance("rain_chance", r.Catch.RainChance)
	c.chance("void_chance", r.Catch.VoidChance)
	c.between("ripple_boost", r.Catch.RippleBoost, 0, largestMult)
	c.chance("coin_bag_chance", r.Catch.CoinBagChance)
	c.whole("coin_bag_min_cm", r.Catch.CoinBagMinCM, 1, 1000)
	c.whole("coin_bag_max_cm", r.Catch.CoinBagMaxCM, r.Catch.CoinBagMinCM, 1000)
	c.between("shower_seconds", r.Catch.ShowerSeconds, 0, largestValue)

	c.about("rules.size")
	c.between("mean", r.Size.Mean, 0.1, 10)
	c.between("deviation", r.Size.Deviation, 0.05, 10)

	c.about("rules.price")
	c.between("base", r.Price.Base, 1, largestMult)
	c.between("per_tier", r.Price.PerTier, 0, largestMult)
	c.between("exponent", r.Price.Exponent, 0, 10)
	c.between("uncommon_below", r.Price.UncommonBelow, 0, largestValue)
	c.between("uncommon_bonus", r.Price.UncommonBonus, 0, largestMult)
	c.between("scarce_below", r.Price.ScarceBelow, 0, largestValue)
	c.between("scarce_bonus", r.Price.ScarceBonus, 0, largestMult)
	c.between("rarest_below", r.Price.RarestBelow, 0, largestValue)
	c.between("rarest_bonus", r.Price.RarestBonus, 0, largestMult)

	c.about("rules.xp")
	c.between("tiny_below", r.XP.TinyBelow, 0, largestMult)
	c.between("tiny_bonus", r.XP.TinyBonus, 0, largestMult)
	c.between("min_factor", r.XP.MinFactor, 0, largestMult)

	c.about("rules.bite")
	c.between("min_gap", r.Bite.MinGap, 0.01, largestMult)
	c.between("max_gap", r.Bite.MaxGap, r.Bite.MinGap, largestMult)
	if r.Bite.MissBonus != 0 {
		c.between("miss_bonus, unless 0,", r.Bite.MissBonus, smallestMult, largestMult)
	}
	c.between("ripple_mult", r.Bite.RippleMult, 0.1, largestMult)
	c.between("meteor_mult", r.Bite.MeteorMult, 0.1, largestMult)
	c.between("rain_mult", r.Bite.RainMult, 0.1, largestMult)

	c.reelRules(&r.Reel)

	c.about("rules.stars")
	c.whole("first_min", r.Stars.FirstMin, 1, 1000)
	c.whole("first_max", r.Stars.FirstMax, r.Stars.FirstMin, 1000)
	c.whole("gap_min", r.Stars.GapMin, 1, 1000)
	c.whole("gap_max", r.Stars.GapMax, r.Stars.GapMin, 1000)

	c.about("rules.timing")
	t := r.Timing
	for _, seconds := range []float64{t.Cast, t.Alert, t.Countdown, t.WinOutro, t.LossOutro, t.Retract, t.Dialogue, t.Rearm, t.Drink} {
		c.between("a time", seconds, 0, MaxDelay)
	}
}

func (c *checker) reelRules(r *ReelRules) {
	c.about("rules.reel")
	c.between("min_ratio", r.MinRatio, 0, 10)
	c.between("max_ratio", r.MaxRatio, r.MinRatio, 10)
	c.between("min_difficulty", r.MinDifficulty, 0.1, 1000)
	c.between("max_difficulty", r.MaxDifficulty, r.MinDifficulty, 1000)
	c.between("goal", r.Goal, 1, 200)
	c.between("slowdown", r.Slowdown, 100, largestValue)
	c.between("speed", r.Speed, 0.01, 10)
	c.between("min_speed", r.MinSpeed, 0.01, 10)
	c.between("head_start", r.HeadStart, 0, 200)
	c.between("chase_speed", r.ChaseSpeed, 0.01, 10)
	c.between("min_chase_speed", r.MinChaseSpeed, 0.01, 10)
	c.between("difficulty_per_spot", r.DifficultyPerSpot, 0.1, 1000)
	c.whole("max_spots", r.MaxSpots, 1, 8)
	c.whole("spot_gap", r.SpotGap, 0, 200)
	c.whole("spot_spread", r.SpotSpread, r.MaxSpots, 200)
	c.whole("last_spot", r.LastSpot, 0, int(r.Goal))
	c.between("health_scale", r.HealthScale, 0.01, 10)
	c.between("min_health_roll", r.MinHealthRoll, 0.01, 10)
	c.between("max_health_roll", r.MaxHealthRoll, r.MinHealthRoll, 10)
	c.between("auto_click_seconds", r.AutoClickSeconds, 1.0/MaxHitsPerSecond, 1/MinHitsPerSecond)
}
