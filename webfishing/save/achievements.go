package save

import (
	"fmt"
	"slices"

	"github.com/creel-calc/creel/webfishing"
)

// An AchievementKind is what an [Achievement] counts.
type AchievementKind string

// The kinds.
const (
	CatchAchievement   AchievementKind = "catches"
	RankAchievement    AchievementKind = "rank"
	CampAchievement    AchievementKind = "camp_tier"
	CashAchievement    AchievementKind = "cash"    // in hand at one moment
	JournalAchievement AchievementKind = "journal" // species caught in one quality
	RodAchievement     AchievementKind = "bones"   // held, toward the Spectral Rod
)

// An Achievement is one of the game's 16, with how far a player has got.
type Achievement struct {
	ID         string // the game's own
	Kind       AchievementKind
	Quality    webfishing.Quality // of a JournalAchievement
	Have, Need int
	// Done is set if the save proves it. Unknown is set if it proves nothing
	// either way: a save does not record money that has been spent.
	Done, Unknown bool
}

// The Spectral Rod is sold at the spectral hand, to a player who has every bone.
const (
	SpectralRod     = "fishing_rod_skeleton"
	SpectralRodCost = 500
)

const cashAchievement = 10_000

func boneIDs() []string {
	return []string{"spectral_skull", "spectral_rib", "spectral_femur", "spectral_spine", "spectral_humerus"}
}

// Evidence is what a file says of the achievements, beyond its Player.
type Evidence struct {
	Known        bool // an old player code says nothing
	Bones        int
	SpectralRod  bool
	DearestStock int                   // the price of the dearest collector's rod held
	Tagged       webfishing.QualitySet // the journals that the game has marked complete
	Withheld     bool                  // a mod's entry blocks the others
}

// Achievements returns the game's achievements, as the save and its Player show them.
func (s *Save) Achievements(g *webfishing.Game) []Achievement {
	p, journal := &s.Player, s.Progress(g.AllSpecies())
	var all []Achievement
	add := func(id string, kind AchievementKind, have, need int) *Achievement {
		all = append(all, Achievement{ID: id, Kind: kind, Have: min(have, need), Need: need, Done: have >= need})
		return &all[len(all)-1]
	}
	catches := s.FishCaught
	if !s.Evidence.Known {
		catches = max(catches, journal.Filled)
	}
	add("catch_single_fish", CatchAchievement, catches, 1)
	hundred := add("catch_100_fish", CatchAchievement, catches, 100)
	hundred.Unknown = !hundred.Done && !s.Evidence.Known && catches > 0
	for _, rank := range []int{5, 25, 50} {
		add(fmt.Sprint("rank_", rank), RankAchievement, p.Rank, rank)
	}
	for _, tier := range []int{2, 3, 4} {
		add(fmt.Sprint("camp_tier_", tier), CampAchievement, p.CampTier, tier)
	}
	cash := add("10k_cash", CashAchievement, p.Money, cashAchievement)
	cash.Done = cash.Done || max(s.Evidence.DearestStock, dearestGear(g, *p)) >= cashAchievement
	cash.Unknown = !cash.Done && catches > 0
	for q := range webfishing.Quality(webfishing.QualityCount) {
		a := add("journal_"+g.Grade(q).ID, JournalAchievement, journal.ByQuality[q], journal.Species)
		a.Quality, a.Done = q, a.Done && !s.Evidence.Withheld || s.Evidence.Tagged.Has(q)
	}
	rod := add("spectral_rod", RodAchievement, s.Evidence.Bones, len(boneIDs()))
	rod.Done, rod.Unknown = s.Evidence.SpectralRod, !s.Evidence.Known && catches > 0
	return all
}

// dearestGear returns the most that a player has paid at once. Camp tiers are paid in instalments.
func dearestGear(g *webfishing.Game, p webfishing.Player) (most int) {
	for _, bait := range g.Baits() {
		if p.HasBait(bait.ID) {
			most = max(most, bait.LicenseCost)
		}
	}
	for _, lure := range g.Lures() {
		if p.HasLure(lure.ID) {
			most = max(most, lure.Cost)
		}
	}
	for _, id := range webfishing.UpgradeIDs() {
		for _, level := range g.Upgrades(id) {
			if level.Level <= g.Level(p, id) {
				most = max(most, level.Cost)
			}
		}
	}
	return most
}

// readEvidence takes the ids of what the inventory holds.
func (r *reader) readEvidence(held map[string]bool) {
	e := &r.save.Evidence
	e.Known, e.SpectralRod = true, held[SpectralRod]
	e.Bones = len(slices.DeleteFunc(boneIDs(), func(id string) bool { return !held[id] }))
	for _, item := range r.game.World().Stock {
		if held[item.ID] {
			e.DearestStock = max(e.DearestStock, item.Cost)
		}
	}
	for value := range r.keys["saved_tags"].Items() {
		tag, _ := value.Text()
		for q := range webfishing.Quality(webfishing.QualityCount) {
			if tag == fmt.Sprint("journal_", int(q)) {
				e.Tagged = e.Tagged.With(q)
			}
		}
	}
}
