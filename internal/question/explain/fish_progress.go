package explain

import (
	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
)

const fishLogic = "the game's own logic and data of 2026-03-04"

func fishProgressTopics() []topic {
	return []topic{{
		id: "enchanting", title: "Enchants and relics", summary: "A relic rolls a new enchant for a rod, and the old one is always lost.",
		terms:   []string{"enchant", "enchants", "relic", "relics", "altar", "Wimblor", "keep or roll", "stopping rule", "enchant wanted"},
		related: []string{"builds", "scrap"}, names: namesIn(fish.Default, (*fish.Game).Relics, func(r fish.Relic) string { return r.Name }),
		source: fishLogic, confidence: "confirmed; that the relic shop takes a level is inferred, and which is unknown", fish: enchanting,
		explore: []report.Link{try("Keep or roll", "fish/enchant", "", "rod", "slim_rod", "relics", "old_relic_piece:10")},
	}, {
		id: "area-indexes", title: "Area indexes", summary: "Catching each species of an area once gives luck for good.",
		terms:   []string{"index", "indexes", "indexes finished", "species caught", "checklist", "bestiary"},
		related: []string{"luck-engine", "unlocks"}, source: fishLogic, confidence: "confirmed; species added since may have joined the lists", fish: areaIndexes,
		explore: []report.Link{try("Plan your indexes", "fish/index", "")},
	}, {
		id: "unlocks", title: "Boats, gems and gift rods", summary: "A boat opens the islands, three gems open the volcano, and two rods are gifts.",
		terms:   []string{"boat", "boats", "gem", "gems", "volcano", "Shrine of the Ancients", "gift", "Mysterious Alien Juice", "level 500", "areas open"},
		related: []string{"spots", "area-indexes"},
		names: func() []string {
			return append(namesIn(fish.Default, (*fish.Game).Boats, func(b fish.Boat) string { return b.Name })(),
				namesIn(fish.Default, (*fish.Game).Areas, func(a fish.Area) string { return a.Name })()...)
		},
		source: "the game's own logic and data of 2026-03-04, and a players' guide for the Sunleaf Rod", fish: unlocks,
		confidence: "prices and level 500 are confirmed; what the boat, the gems and the Sunleaf Rod take is inferred; the way into Twilight Realm is unknown",
		explore:    []report.Link{try("Plan from a new game", "fish/plan", "")},
	}, {
		id: "pets", title: "Pets, bounties and login gifts", summary: "They bring a few coins and relics on the side, which Creel's plans leave out.",
		terms: []string{"pet", "bounty", "bounties", "daily reward", "login"}, related: []string{"enchanting", "scrap"},
		source: fishLogic, confidence: confirmed, fish: pets, explore: []report.Link{try("Roll a week's scrap", "fish/scrap", "", "rolls", "25", "rules", "datamine")},
	}}
}

func enchanting(s *report.Section, g *fish.Game) error {
	s.Say("A roll takes one relic and no coins. It draws a rarity by the relic, and then one enchant of that rarity, all equally likely. " +
		"Luck plays no part, bad rolls earn no pity, and the same enchant can come again.")
	s.Say("Each rod keeps its own enchant, which cannot move to another. Relics come from 1 catch in 40, from scrap, and from Wimblor's shop.")
	s.Headed("Relic", "Common", "Uncommon", "Rare", "Epic", "Legendary", "Shop price", "Sold a day")
	for _, r := range g.Relics() {
		row, total := []report.Cell{report.Text(r.Name)}, r.Common+r.Uncommon+r.Rare+r.Epic+r.Legendary
		for _, weight := range []float64{r.Common, r.Uncommon, r.Rare, r.Epic, r.Legendary} {
			row = append(row, report.Percent(weight/total))
		}
		s.Row(append(row, report.Money(r.ShopPrice), report.Int(r.ShopPerDay))...)
	}
	return nil
}

func areaIndexes(s *report.Section, g *fish.Game) error {
	w := g.World()
	s.Say("An index takes one catch, with your own rod, of every species of its area but the secret ones. Size, colour and place do not matter, "+
		"so a species of two areas counts for both. Each gives %s luck, %s, %s XP and a title.", report.Short(w.IndexLuck), report.Money(w.IndexCoins), report.Short(w.IndexXP))
	s.Headed("Area", "Title", "Species", "Heaviest, at its lightest")
	for _, area := range g.Areas() {
		index, heaviest := g.Index(area), 0.0
		for _, species := range index {
			heaviest = max(heaviest, *species.MinKg)
		}
		if len(index) > 0 {
			s.Row(report.Text(area.Name), report.Text(area.IndexTitle), report.Int(len(index)), report.Quantity(heaviest, 0, "kg"))
		}
	}
	return nil
}

func unlocks(s *report.Section, g *fish.Game) error {
	places := []message.Message{message.New("Long swims drown you, so every area but Coconut Bay takes a boat. Any boat will do, and none takes a level.")}
	for _, area := range g.Areas() {
		if area.Gated() {
			places = append(places, message.New("%s opens for three gems given to the Shrine of the Ancients: the green is picked up, the blue costs %s, and the red is caught among the relics.",
				area.Name, report.Money(area.GateCoins)))
		}
	}
	var rods []message.Message
	for _, rod := range g.Rods() {
		if rod.AfterSales > 0 {
			rods = append(rods, message.New("The %s is a gift where you sell fish, probably after %d sales, though it may take 100.", rod.Name, rod.AfterSales))
		} else if rod.AtLevel > 0 {
			rods = append(rods, message.New("The %s is yours at level %d. No gear on sale takes a level.", rod.Name, rod.AtLevel))
		}
	}
	rods = append(rods, message.New("The Alien Rod comes from a sleeping alien, probably for using Mysterious Alien Juice on it. The rod's price is that of the juice."))
	s.Say("%s", message.Sentences(places...)).Say("%s", message.Sentences(rods...))
	s.Headed("Boat", "Price", "Top speed")
	for _, boat := range g.Boats() {
		s.Row(report.Text(boat.Name), report.Money(boat.Price), report.Short(boat.TopSpeed))
	}
	return nil
}

func pets(s *report.Section, _ *fish.Game) error {
	s.Say("From level 5 a pet fishes salt water while you are in the world, until it is full. Its catches have no mutations, give no XP and count for no index.")
	s.Say("There are five bounties a day, each for one named fish. The first four pay 1,000 coins each, and the fifth three Old Relic Pieces.")
	s.Say("A week of logins gives 5,750 coins, four potions, two Mossy Relics and 25 scrap. Missing two days running starts the week again.")
	s.Figure("A pet's time a catch", report.Words("%s at first, and %s at best", report.Seconds(600), report.Seconds(200)))
	return nil
}
