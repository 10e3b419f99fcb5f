package builds

import (
	"cmp"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/numeral"
)

// An Obstacle is one reason why a catch never comes, and what would remove it.
// Remedy says nothing if nothing would.
type Obstacle struct {
	Cause          Cause
	Reason, Remedy message.Message
}

// Message gives the reason and the remedy together.
func (o Obstacle) Message() message.Message { return message.Sentences(o.Reason, o.Remedy) }

// A Cause is a kind of obstacle, by its id in an answer.
type Cause string

// The causes.
const (
	WrongPlace Cause = "place"
	ClosedArea Cause = "area"
	NightOnly  Cause = "night"
	TooHeavy   Cause = "weight"
	Other      Cause = "other"
)

// OddsUnknown reports whether a species came after the game's tables were read,
// so that players catch it but nobody knows how often.
func OddsUnknown(g *fish.Game, id string) bool {
	listed, err := g.Datamine().Species(id)
	if err != nil || listed.ID != id {
		return true
	}
	return !listed.Live && slices.ContainsFunc(g.Data().Species, func(s fish.Species) bool { return s.ID == id && s.Era != fish.Launch })
}

// Obstacles lists all that keeps a setup from a wanted species or rarity.
func Obstacles(g *fish.Game, s fish.Setup, want fish.Want) ([]Obstacle, error) {
	if perHour, err := g.PerHour(s, want); err != nil || perHour > 0 {
		return nil, err
	}
	species, err := g.Datamine().Species(cmp.Or(want.Species, easiestOf(g, want.Rarity, s.Spot)))
	if err != nil {
		return nil, err
	}
	only := func(reason message.Text) ([]Obstacle, error) {
		return []Obstacle{{Cause: Other, Reason: message.New(reason, species.Name)}}, nil
	}
	switch {
	case !species.Live && OddsUnknown(g, species.ID):
		return only("%s is newer than the game's own data, so nobody knows its odds.")
	case !species.Live:
		return only("%s is in the game's own data, but switched off.")
	case species.OnceOnly:
		return only("%s can be caught only once, and is no part of the usual odds.")
	}

	var found []Obstacle
	mutated := cmp.Or(want.Size, fish.Normal) != fish.Normal || cmp.Or(want.Colour, fish.None) != fish.None
	if rarity, _ := g.Datamine().Rarity(species.Rarity); rarity.NeverMutates && mutated {
		found = append(found, Obstacle{Other, message.New("%s is a %s, and those never mutate.", species.Name, rarity.Name), message.New("Ask for it without a size or a mutation.")})
	}
	// Each obstacle is removed from s, to see what lies behind it.
	strays := s.Build.Enchant.Value(fish.IgnoreAreas) > 0 && slices.Contains(species.Water, s.Spot.Water)
	if homes := Homes(species, g.KnownSpots()); len(homes) > 0 && !species.LivesAt(s.Spot) && !strays {
		var names []string
		for _, home := range homes {
			names = append(names, home.Name)
		}
		found = append(found, Obstacle{WrongPlace, message.New("%s does not live at %s.", species.Name, s.Spot.Name), message.New("It lives at %s.", message.And(names))})
		s.Spot = homes[0]
	}
	if species.NightOnly && s.Play.Time != "" && !s.Play.Time.Dark() {
		found = append(found, Obstacle{NightOnly, message.New("%s bites only after dark.", species.Name), message.New("Fish in the evening or at night.")})
		s.Play.Time = ""
	}
	if rod := s.Build.Rod; !bites(g, species, s) && *species.MinKg > rod.MaxKg {
		found = append(found, Obstacle{TooHeavy,
			message.New("%s weighs at least %s kg, which is out of reach of the %s (%s kg).", species.Name, grouped(*species.MinKg), rod.Name, grouped(rod.MaxKg)),
			strongerRod(g, species, s),
		})
	}
	if len(found) == 0 {
		found = append(found, Obstacle{Cause: Other, Reason: message.New("The game's own data gives that catch no chance at any known spot.")})
	}
	return found, nil
}

// Homes returns the spots, of those given, where a species lives.
func Homes(species fish.Species, spots []fish.Spot) []fish.Spot {
	return slices.DeleteFunc(slices.Clone(spots), func(spot fish.Spot) bool { return !species.LivesAt(spot) })
}

// easiestOf returns the id of the lightest species of a rarity, one that lives
// at the spot if any does.
func easiestOf(g *fish.Game, rarity string, spot fish.Spot) string {
	var easiest *fish.Species
	for _, s := range g.Datamine().AllSpecies() {
		if !s.Live || s.OnceOnly || cmp.Or(rarity, s.Rarity) != s.Rarity {
			continue
		}
		if easiest == nil || s.LivesAt(spot) && !easiest.LivesAt(spot) || s.LivesAt(spot) == easiest.LivesAt(spot) && *s.MinKg < *easiest.MinKg {
			easiest = &s
		}
	}
	if easiest == nil {
		return ""
	}
	return easiest.ID
}

func bites(g *fish.Game, species fish.Species, s fish.Setup) bool {
	perHour, err := g.PerHour(s, fish.Want{Species: species.ID})
	return err == nil && perHour > 0
}

// CheapestRodFor returns the cheapest rod on sale that holds a weight without
// luck. One that reaches it only in moonrain would be poor advice.
func CheapestRodFor(g *fish.Game, kg float64) (rod fish.Gear, found bool) {
	rods := slices.DeleteFunc(g.Rods(), func(rod fish.Gear) bool { return !rod.Sold || rod.MaxKg < kg })
	if len(rods) == 0 {
		return rod, false
	}
	return slices.MinFunc(rods, func(a, b fish.Gear) int { return cmp.Compare(*a.Price, *b.Price) }), true
}

func strongerRod(g *fish.Game, species fish.Species, s fish.Setup) message.Message {
	rod, found := CheapestRodFor(g, *species.MinKg)
	if s.Build.Rod = rod; !found || !bites(g, species, s) {
		return message.New("It takes a higher weight limit or more luck: no rod on sale is strong enough alone.")
	}
	return message.New("It takes a higher weight limit or more luck: the cheapest rod that holds it is the %s (%s kg, $%s).", rod.Name, grouped(rod.MaxKg), grouped(*rod.Price))
}

func grouped(x float64) string { return numeral.Trimmed(x, 3) }
