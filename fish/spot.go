package fish

// Time is a part of the game's day.
type Time string

// The times of day.
const (
	Morning Time = "morning"
	Day     Time = "day"
	Evening Time = "evening"
	Night   Time = "night"
)

// Dark reports whether t counts as night for enchants and night-only species.
func (t Time) Dark() bool { return t == Evening || t == Night }

// Weather is the weather at a spot.
type Weather string

// The weathers. No spot draws Stormy; Moonrain takes over some whole nights.
const (
	Clear    Weather = "clear"
	Rainy    Weather = "rainy"
	Foggy    Weather = "foggy"
	Stormy   Weather = "stormy"
	Moonrain Weather = "moonrain"
)

// Times lists the times of day in order.
func Times() []Time { return []Time{Morning, Day, Evening, Night} }

// Weathers lists the weathers.
func Weathers() []Weather { return []Weather{Clear, Rainy, Foggy, Stormy, Moonrain} }

// A Condition is a time of day and a weather.
type Condition struct {
	Time    Time    `json:"time"`
	Weather Weather `json:"weather"`
}

// A Spot is one kind of water in one area.
type Spot struct {
	ID    string `csv:"id" toml:"id"`
	Name  string `csv:"name" toml:"name"`
	Area  string `csv:"area" toml:"area"`
	Water string `csv:"water" toml:"water"`
	Era   Era    `csv:"era" toml:"era"`
	// The weather's shares, nil if unknown. StormyPct may be left out.
	ClearPct   *float64   `csv:"clear_pct" toml:"clear_pct"`
	RainyPct   *float64   `csv:"rainy_pct" toml:"rainy_pct"`
	FoggyPct   *float64   `csv:"foggy_pct" toml:"foggy_pct"`
	StormyPct  float64    `csv:"stormy_pct" toml:"stormy_pct"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// Known reports whether enough is known of the spot to say what bites there.
func (s Spot) Known() bool { return s.ClearPct != nil && s.RainyPct != nil && s.FoggyPct != nil }

func (s Spot) spellings() []string { return []string{s.ID, s.Name} }

func (s Spot) clone() Spot {
	detach(&s.ClearPct, &s.RainyPct, &s.FoggyPct)
	return s
}
