package fish

// World holds the constants that only the game's own logic supplies. Chances
// and shares are fractions.
type World struct {
	// How long a day lasts, and how often the weather is drawn.
	DaySeconds     float64 `toml:"day_seconds"`
	WeatherSeconds float64 `toml:"weather_seconds"`
	// The parts of the day, and the share of nights with moonrain.
	MorningShare  float64 `toml:"morning_share"`
	DayShare      float64 `toml:"day_share"`
	EveningShare  float64 `toml:"evening_share"`
	NightShare    float64 `toml:"night_share"`
	MoonrainShare float64 `toml:"moonrain_share"`
	// MoonrainBuff is what moonrain adds to the sum of luck buffs.
	MoonrainBuff float64 `toml:"moonrain_buff"`
	// What each completed area index gives.
	IndexLuck  float64 `toml:"index_luck"`
	IndexCoins float64 `toml:"index_coins"`
	IndexXP    float64 `toml:"index_xp"`

	// ReachPerLuck is how far past the rod's limit a species' lowest weight may
	// lie, as a share of that limit, for each 1 of luck multiplier above 1.
	ReachPerLuck float64 `toml:"reach_per_luck"`
	// SeaChance is how often a salt shore draws from the Open Sea's species.
	SeaChance float64 `toml:"sea_chance"`
	// Preference multiplies a species' weight in its preferred time or weather.
	Preference float64 `toml:"preference"`

	// BothChance is rolled first, for a size and a colour together. Failing
	// that, SizeChance and ColourChance are rolled separately.
	BothChance   float64 `toml:"both_chance"`
	SizeChance   float64 `toml:"size_chance"`
	ColourChance float64 `toml:"colour_chance"`
	// HugeShare is the share of size mutations that are Huge, not Tiny.
	HugeShare float64 `toml:"huge_share"`
	// PoolFavour is how often a pool turns a mutation into its favourite.
	PoolFavour float64 `toml:"pool_favour"`

	// WaitSpread is how many seconds the unshortened wait varies to either side
	// of its mean.
	WaitSpread float64 `toml:"wait_spread"`
	// A flawless reel pauses for ReelPause seconds, then fills ReelDistance of
	// the bar at ReelSpeed a second, less ReelSlowing for each point of
	// difficulty above 1.
	ReelPause    float64 `toml:"reel_pause"`
	ReelDistance float64 `toml:"reel_distance"`
	ReelSpeed    float64 `toml:"reel_speed"`
	ReelSlowing  float64 `toml:"reel_slowing"`

	// PerfectMultiplier is what a perfect catch does to XP.
	PerfectMultiplier float64 `toml:"perfect_multiplier"`
	MaxLevel          int     `toml:"max_level"`
}

func builtInWorld() World {
	return World{
		DaySeconds: 1200, WeatherSeconds: 120,
		MorningShare: 0.2, DayShare: 0.3, EveningShare: 0.2, NightShare: 0.3,
		MoonrainShare: 0.15, MoonrainBuff: 2, IndexLuck: 15, IndexCoins: 100, IndexXP: 50,
		ReachPerLuck: 0.25, SeaChance: 0.2, Preference: 1.5,
		BothChance: 0.05, SizeChance: 0.10, ColourChance: 0.075, HugeShare: 0.5, PoolFavour: 0.85,
		WaitSpread: 2, ReelPause: 1, ReelDistance: 0.9, ReelSpeed: 0.2, ReelSlowing: 0.14 / 8,
		PerfectMultiplier: 1.5, MaxLevel: 1000,
	}
}

// ReelSeconds returns how long a flawless reel takes at a difficulty.
func (w World) ReelSeconds(difficulty float64) float64 {
	return w.ReelPause + w.ReelDistance/(w.ReelSpeed-w.ReelSlowing*(difficulty-1))
}
