package webfishing

// Rules holds the game's constants that belong to no table.
type Rules struct {
	Catch  CatchRules  `toml:"catch"`
	Size   SizeRules   `toml:"size"`
	Price  PriceRules  `toml:"price"`
	XP     XPRules     `toml:"xp"`
	Bite   BiteRules   `toml:"bite"`
	Reel   ReelRules   `toml:"reel"`
	Stars  StarRules   `toml:"stars"`
	Timing TimingRules `toml:"timing"`
}

// CatchRules decide what bites. The junk and chest rolls belong to the [Lure].
type CatchRules struct {
	Draws         int     `toml:"draws"`           // draws that a lure picks from
	Tries         int     `toml:"tries"`           // points that a draw tries before it yields nothing
	JunkMaxTier   int     `toml:"junk_max_tier"`   // tier cap once the junk roll has passed
	RainChance    float64 `toml:"rain_chance"`     // of the rain table, for a player in rain
	VoidChance    float64 `toml:"void_chance"`     // of the void table, in the Void
	RippleBoost   float64 `toml:"ripple_boost"`    // multiplies each quality rung in a ripple
	CoinBagChance float64 `toml:"coin_bag_chance"` // a landing, with any Rod Luck
	CoinBagMinCM  int     `toml:"coin_bag_min_cm"`
	CoinBagMaxCM  int     `toml:"coin_bag_max_cm"`
	ShowerSeconds float64 `toml:"shower_seconds"` // life of the Shower Lure's cloud
}

// SizeRules give the normal distribution of a roll, in average sizes.
type SizeRules struct {
	Mean      float64 `toml:"mean"`
	Deviation float64 `toml:"deviation"`
}

// PriceRules generate a base value: (Base + PerTier × tier) ^ (Exponent −
// weight), times every bonus whose threshold the loot weight is under.
type PriceRules struct {
	Base          float64 `toml:"base"`
	PerTier       float64 `toml:"per_tier"`
	Exponent      float64 `toml:"exponent"`
	UncommonBelow float64 `toml:"uncommon_below"`
	UncommonBonus float64 `toml:"uncommon_bonus"`
	ScarceBelow   float64 `toml:"scarce_below"`
	ScarceBonus   float64 `toml:"scarce_bonus"`
	RarestBelow   float64 `toml:"rarest_below"`
	RarestBonus   float64 `toml:"rarest_bonus"`
}

// XPRules scale XP by the size ratio: TinyBonus + ratio under TinyBelow, and
// otherwise the ratio, but at least MinFactor.
type XPRules struct {
	TinyBelow float64 `toml:"tiny_below"`
	TinyBonus float64 `toml:"tiny_bonus"`
	MinFactor float64 `toml:"min_factor"`
}

// BiteRules time the checks for a bite and scale their chance.
type BiteRules struct {
	MinGap     float64 `toml:"min_gap"` // seconds between checks
	MaxGap     float64 `toml:"max_gap"`
	MissBonus  float64 `toml:"miss_bonus"` // added for each miss since the last bite
	RippleMult float64 `toml:"ripple_mult"`
	MeteorMult float64 `toml:"meteor_mult"`
	RainMult   float64 `toml:"rain_mult"`
}

// ReelRules describe the minigame. Speeds are in units of the bar a frame.
type ReelRules struct {
	MinRatio      float64 `toml:"min_ratio"` // the size ratio counts between these two
	MaxRatio      float64 `toml:"max_ratio"`
	MinDifficulty float64 `toml:"min_difficulty"`
	MaxDifficulty float64 `toml:"max_difficulty"`

	Goal          float64 `toml:"goal"`     // where the marker, starting from 0, wins
	Slowdown      float64 `toml:"slowdown"` // difficulty that takes 1 off both speeds
	Speed         float64 `toml:"speed"`
	MinSpeed      float64 `toml:"min_speed"`
	HeadStart     float64 `toml:"head_start"` // how far behind the chaser starts
	ChaseSpeed    float64 `toml:"chase_speed"`
	MinChaseSpeed float64 `toml:"min_chase_speed"`

	DifficultyPerSpot float64 `toml:"difficulty_per_spot"`
	MaxSpots          int     `toml:"max_spots"`
	SpotGap           int     `toml:"spot_gap"`    // least distance between yank spots
	SpotSpread        int     `toml:"spot_spread"` // random distance, shared among the spots
	LastSpot          int     `toml:"last_spot"`   // no spot lies past this

	HealthScale   float64 `toml:"health_scale"` // times difficulty squared
	MinHealthRoll float64 `toml:"min_health_roll"`
	MaxHealthRoll float64 `toml:"max_health_roll"`

	AutoClickSeconds float64 `toml:"auto_click_seconds"` // between the option's hits
}

// StarRules time the Challenge Lure's stars, in frames of the fight. Both ends
// of a range can come up.
type StarRules struct {
	FirstMin int `toml:"first_min"`
	FirstMax int `toml:"first_max"`
	GapMin   int `toml:"gap_min"`
	GapMax   int `toml:"gap_max"`
}

// TimingRules are the fixed parts of a cast, in seconds.
type TimingRules struct {
	Cast      float64 `toml:"cast"`
	Alert     float64 `toml:"alert"`
	Countdown float64 `toml:"countdown"`
	WinOutro  float64 `toml:"win_outro"`
	LossOutro float64 `toml:"loss_outro"`
	Retract   float64 `toml:"retract"`
	Dialogue  float64 `toml:"dialogue"` // after a landing only
	Rearm     float64 `toml:"rearm"`    // after a landing only
	Drink     float64 `toml:"drink"`    // once a soda
}

// framesPerSecond is the rate of the game's physics clock.
const framesPerSecond = 60

// landedSeconds returns the fixed seconds of a cast that lands its fish.
func (t TimingRules) landedSeconds() float64 {
	return t.Cast + t.Alert + t.Countdown + t.WinOutro + t.Retract + t.Dialogue + t.Rearm
}

// lostSeconds returns the fixed seconds of a cast that loses its fish.
func (t TimingRules) lostSeconds() float64 {
	return t.Cast + t.Alert + t.Countdown + t.LossOutro + t.Retract
}

func builtInRules() Rules {
	return Rules{
		Catch: CatchRules{
			Draws: 3, Tries: 20, JunkMaxTier: 0,
			RainChance: 0.08, VoidChance: 0.025, RippleBoost: 1.5,
			CoinBagChance: 0.15, CoinBagMinCM: 15, CoinBagMaxCM: 29,
			ShowerSeconds: 3200.0 / framesPerSecond,
		},
		Size: SizeRules{Mean: 1.25, Deviation: 0.55},
		Price: PriceRules{
			Base: 5, PerTier: 1.25, Exponent: 2.5,
			UncommonBelow: 0.4, UncommonBonus: 1.1,
			ScarceBelow: 0.15, ScarceBonus: 1.25,
			RarestBelow: 0.05, RarestBonus: 1.5,
		},
		XP:   XPRules{TinyBelow: 0.15, TinyBonus: 1.25, MinFactor: 0.5},
		Bite: BiteRules{MinGap: 2, MaxGap: 3, MissBonus: 0.05, RippleMult: 26, MeteorMult: 6, RainMult: 1.1},
		Reel: ReelRules{
			MinRatio: 0.7, MaxRatio: 1.8, MinDifficulty: 1, MaxDifficulty: 250,
			Goal: 95, Slowdown: 1000, Speed: 0.25, MinSpeed: 0.09,
			HeadStart: 20, ChaseSpeed: 0.15, MinChaseSpeed: 0.1,
			DifficultyPerSpot: 2.2, MaxSpots: 5, SpotGap: 10, SpotSpread: 60, LastSpot: 75,
			HealthScale: 0.7, MinHealthRoll: 0.5, MaxHealthRoll: 1.2,
			AutoClickSeconds: 0.11,
		},
		Stars: StarRules{FirstMin: 60, FirstMax: 179, GapMin: 60, GapMax: 239},
		Timing: TimingRules{
			Cast: 1.25, Alert: 1, Countdown: 2, WinOutro: 1, LossOutro: 1.8,
			Retract: 1, Dialogue: 1, Rearm: 0.8, Drink: 2.3,
		},
	}
}
