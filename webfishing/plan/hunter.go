package plan

import (
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/webfishing"
)

// Habits are how a player goes about a hunt, whatever the setup. The zero value
// drinks no soda, stays at the point that every cloud drifts toward, leaves the
// buddies and the ripples alone, and reaches every meteor in no time.
type Habits struct {
	Soda       string  // kept up all the time
	FollowRain bool    // the player moves with each cloud, for all its life
	Buddies    bool    // the player collects from the buddies whose fish are worth the time
	Lobby      int     // the players who share meteors and ripples; 0 stands for 1
	Ripples    float64 // sought out in an hour of fishing in the lake or ocean
	Travel     float64 // seconds to reach a ripple or a meteor
}

func (h Habits) forHour() hour.Habits {
	return hour.Habits{FollowRain: h.FollowRain, NoBuddies: !h.Buddies, Lobby: h.Lobby, Ripples: h.Ripples, Travel: h.Travel}
}

// RainShare returns the part of the time that roaming clouds rain on the player.
func (h Habits) RainShare(game *webfishing.Game) float64 {
	return hour.NewWeather(game, h.forHour()).RainShare
}

// A Hunter works out hunts and journal plans for one player. Like its
// calculator, it is not safe for concurrent use.
type Hunter struct {
	calc   *webfishing.Calculator
	game   *webfishing.Game
	player webfishing.Player
	soda   string
	hours  *hour.Model
}

// NewHunter returns a hunter for a player.
func NewHunter(calc *webfishing.Calculator, p webfishing.Player, h Habits) *Hunter {
	return &Hunter{calc, calc.Game(), p, h.Soda, hour.New(calc, h.forHour())}
}

// helpfulBuddies returns the hour of those buddies whose fish make up for the time
// that collecting takes, given how often the rod lands each wanted item. The
// slowest items count the most, as they set the length of a hunt.
func (h *Hunter) helpfulBuddies(wants []webfishing.Want, rodRates []float64) (helpful hour.Hour, _ error) {
	p := h.player
	for _, id := range h.player.Buddies {
		p.Buddies = []string{id}
		buddy, err := h.hours.Buddies(p)
		if err != nil {
			return helpful, err
		}
		saved := 0.0
		for i, alone := range rodRates {
			helped := alone*(1-buddy.Collecting) + buddy.Landed(wants[i])
			saved += 1/(alone*alone) - 1/(helped*helped)
		}
		if saved > 0 {
			helpful.Add(1, buddy)
		}
	}
	return helpful, nil
}
