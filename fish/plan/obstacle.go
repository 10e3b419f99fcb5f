package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/creel-calc/creel/fish"
)

// An Obstacle is one reason why a catch never comes, and what would remove it,
// each as a sentence. Remedy is empty if nothing would.
type Obstacle struct{ Reason, Remedy string }

// Obstacles lists all that keeps a setup from a wanted species.
func Obstacles(g *fish.Game, s fish.Setup, want fish.Want) ([]Obstacle, error) {
	if perHour, err := g.PerHour(s, want); err != nil || perHour > 0 {
		return nil, err
	}
	species, err := g.Datamine().Species(want.Species)
	if err != nil {
		return nil, err
	}
	switch {
	case !species.Live:
		return []Obstacle{{Reason: species.Name + " is in the game's tables, but switched off."}}, nil
	case species.OnceOnly:
		return []Obstacle{{Reason: species.Name + " can be caught only once, and is no part of the usual odds."}}, nil
	}

	var found []Obstacle
	mutated := cmp.Or(want.Size, fish.Normal) != fish.Normal || cmp.Or(want.Colour, fish.None) != fish.None
	if rarity, _ := g.Datamine().Rarity(species.Rarity); rarity.NeverMutates && mutated {
		found = append(found, Obstacle{fmt.Sprintf("%s is a %s, and those never mutate.", species.Name, rarity.Name), "Ask for it without a size or a mutation."})
	}
	// Each obstacle is removed from s, to see what lies behind it.
	strays := s.Build.Enchant.Value(fish.IgnoreAreas) > 0 && slices.Contains(species.Water, s.Spot.Water)
	if homes := filter(g.KnownSpots(), species.LivesAt); len(homes) > 0 && !species.LivesAt(s.Spot) && !strays {
		found = append(found, Obstacle{fmt.Sprintf("%s does not live at %s.", species.Name, s.Spot.Name), "It lives at: " + spotNames(homes) + "."})
		s.Spot = homes[0]
	}
	if species.NightOnly && s.Play.Time != "" && !s.Play.Time.Dark() {
		found = append(found, Obstacle{species.Name + " bites only after dark.", "Fish in the evening or at night."})
		s.Play.Time = ""
	}
	if !bites(g, species, s) && *species.MinKg > s.Build.Rod.MaxKg {
		found = append(found, Obstacle{
			fmt.Sprintf("%s weighs at least %s kg, which is out of reach of the %s (%s kg).", species.Name, grouped(*species.MinKg), s.Build.Rod.Name, grouped(s.Build.Rod.MaxKg)),
			strongerRod(g, species, s),
		})
	}
	if len(found) == 0 {
		found = append(found, Obstacle{Reason: "The game's tables give that catch no chance at any known spot."})
	}
	return found, nil
}

func bites(g *fish.Game, species fish.Species, s fish.Setup) bool {
	perHour, err := g.PerHour(s, fish.Want{Species: species.ID})
	return err == nil && perHour > 0
}

func strongerRod(g *fish.Game, species fish.Species, s fish.Setup) string {
	const otherWays = "a higher weight limit or more luck"
	// A rod that reaches it only by luck in moonrain would be poor advice.
	rods := filter(g.Rods(), func(rod fish.Gear) bool {
		s.Build.Rod = rod
		return rod.Sold && rod.MaxKg >= *species.MinKg && bites(g, species, s)
	})
	if len(rods) == 0 {
		return "It takes " + otherWays + ": no rod on sale is strong enough alone."
	}
	rod := slices.MinFunc(rods, func(a, b fish.Gear) int { return cmp.Compare(costOf(a, Kit{}).coins, costOf(b, Kit{}).coins) })
	return fmt.Sprintf("It takes %s: the cheapest rod that holds it is the %s (%s kg, $%s).", otherWays, rod.Name, grouped(rod.MaxKg), grouped(costOf(rod, Kit{}).coins))
}

func grouped(x float64) string { return message.NewPrinter(language.English).Sprint(number.Decimal(x)) }

func spotNames(spots []fish.Spot) string {
	names := make([]string, len(spots))
	for i, spot := range spots {
		names[i] = spot.Name
	}
	return strings.Join(names, ", ")
}
