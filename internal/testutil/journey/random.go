package journey

import (
	"math/rand/v2"
	"slices"

	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// RandomRequest returns a player with any mix of gear, journal, quests, habits and
// goal. Many have no money, no bait in stock or only a slot or two left.
func RandomRequest(game *webfishing.Game, seed uint64) wfplan.Request {
	rng := rand.New(rand.NewPCG(seed, 0))
	s := &save.Save{Player: game.NewPlayer(), Quests: game.NewQuests(), FishCaught: 500, BaitStock: map[string]int{}, Evidence: save.Evidence{Known: true}}
	addRandomGear(game, s, rng)
	p := &s.Player
	p.Money, p.Rank = pick(rng, 0, 0, 300, 5000, 40_000), min(game.TopRank(), 1+rng.IntN(70))
	p.Delay, p.HitsPerSecond = pick(rng, 0.0, 0, 0, 5, 20), pick(rng, 0.0, 0, 0, 5)
	p.Journal = webfishing.Journal{}
	openSlots, openQuests := pick(rng, 0.003, 0.003, 0.01, 0.03, 0.2, 0.8), pick(rng, 0.05, 0.3, 1)
	for _, species := range game.AllSpecies() {
		for q := range webfishing.Quality(webfishing.QualityCount) {
			if species.InJournal() && rng.Float64() > openSlots {
				p.Journal[species.ID] = p.Journal[species.ID].With(q)
			}
		}
	}
	s.Quests = slices.DeleteFunc(s.Quests, func(q webfishing.QuestProgress) bool { return q.Species != "" && rng.Float64() > openQuests })
	habits := hour.Habits{FollowRain: rng.IntN(3) == 0, NoBuddies: rng.IntN(4) == 0, Lobby: pick(rng, 1, 1, 4, 12), Ripples: pick(rng, 0.0, 0, 0, 20), Travel: 20}
	return wfplan.Request{Save: s, Goal: pick(rng, append(wfplan.Goals(), wfplan.All, wfplan.Journal)...), Habits: habits, Seed: 1}
}

func addRandomGear(game *webfishing.Game, s *save.Save, rng *rand.Rand) {
	p, top, share := &s.Player, game.MaxedPlayer(), rng.Float64()
	some := func(ids []string) []string {
		return slices.DeleteFunc(slices.Clone(ids), func(string) bool { return rng.Float64() > share })
	}
	level := func(top int) int { return len(some(make([]string, top))) }
	for _, id := range webfishing.UpgradeIDs() {
		levels := game.Upgrades(id)
		*p = p.With(levels[level(len(levels)-1)])
	}
	p.Baits, p.Lures, p.Buddies = slices.Concat(p.Baits, some(top.Baits[1:])), slices.Concat(p.Lures, some(top.Lures[1:])), some(top.Buddies)
	for _, bait := range p.Baits {
		s.BaitStock[bait] = pick(rng, 0, p.Tacklebox)
	}
	tiers := game.CampTiers()
	if p.CampTier, p.CampOwed = 1+level(len(tiers)-1), 0; p.CampTier < len(tiers) {
		p.CampOwed = tiers[p.CampTier].Cost
	}
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }
