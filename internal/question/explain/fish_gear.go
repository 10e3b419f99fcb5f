package explain

import (
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/report"
)

const fishTables = "the game's own data of 2026-03-04, and the wiki for what came later"

func buildTopics() []topic {
	parts := func(g *fish.Game) []fish.Gear { return slices.Concat(g.Rods(), g.Lines(), g.Bobbers()) }
	return []topic{{
		id: "builds", title: "Builds and their stats", summary: "A build is a rod, a line, a bobber and an enchant, whose stats add up.",
		terms:   []string{"rod", "line", "bobber", "gear", "gear owned", "strength", "expertise", "attraction", "budget", "era", "launch"},
		related: []string{"enchanting", "luck-engine", "sine-curve"}, lookUp: "fish/gear",
		names: func() []string {
			return append(namesIn(fish.Default, parts, func(part fish.Gear) string { return part.Name })(),
				namesIn(fish.Default, (*fish.Game).Enchants, func(e fish.Enchant) string { return e.Name })()...)
		},
		source: fishTables, confidence: "confirmed for gear from the launch; one source for later gear", fish: builds,
		explore: []report.Link{try("Best builds", "fish/best", "")},
	}, {
		id: "boosts", title: "Buffs and pools", summary: "Buffs and pools multiply your luck, and a pool also brings more mutations.",
		terms: []string{"boosts", "luck buff", "luck potion", "speed potion", "world boost", "pool luck", "in pool"}, related: []string{"luck-engine", "mutations"},
		names:  namesIn(fish.Default, (*fish.Game).Pools, func(p fish.Pool) string { return p.Name }),
		source: fishTables, confidence: confirmed, fish: boosts, explore: []report.Link{try("Luck with a potion", "fish/luck", "", "luck", "250", "buff", "2")},
	}, {
		id: "spots", title: "Spots, time and weather", summary: "Where and when you fish decides which species can bite.",
		terms: []string{"area", "areas", "conditions", "morning", "day", "evening", "night", "clear", "rainy", "foggy", "stormy", "moonrain",
			"fresh", "salt", "swamp", "lava"},
		related: []string{"fish-species"},
		names:   namesIn(fish.Default, (*fish.Game).Spots, func(s fish.Spot) string { return s.Name }),
		source:  fishTables, confidence: "confirmed; which weather each spot gets is inferred", fish: spots,
		explore: []report.Link{try("What bites", "fish/odds", "")},
	}, {
		id: "fish-species", title: "Species and rarities", summary: "Each species has a rarity, a range of weights and a range of prices.",
		terms: []string{"fish database", "rarity"}, related: []string{"luck-engine", "economy-engine"}, names: fishSpeciesNames, lookUp: "fish/species",
		source: fishTables, confidence: "confirmed for species from the launch; the odds of later ones are unknown", fish: fishSpecies,
		explore: []report.Link{try("Every species", "fish/species", "")},
	}}
}

func fishSpeciesNames() (all []string) {
	for _, rules := range fish.Default().AllRules() {
		for _, species := range rules.AllSpecies() {
			all = append(all, species.Name)
		}
	}
	return all
}

func fishSpecies(s *report.Section, g *fish.Game) error {
	s.Say("A catch first rolls a rarity, by your luck, and then a species of that rarity that can bite where you are.")
	s.Figure("Species whose odds are known", report.Int(len(g.Datamine().AllSpecies())))
	return nil
}

func builds(s *report.Section, g *fish.Game) error {
	s.Say("Luck brings rarer fish, attraction shortens the wait, and Big Catch changes their weight, up to the rod's limit. " +
		"Strength calms the fish and expertise widens the bar: neither speeds up a flawless reel, so Creel's figures leave them out.")
	s.Say("An enchant is rolled, not bought, and stays on its rod. Gear of the launch era was in the game on 2026-03-04.")
	s.Figure("Rods", report.Int(len(g.Rods()))).Figure("Lines", report.Int(len(g.Lines()))).Figure("Bobbers", report.Int(len(g.Bobbers())))
	return nil
}

func boosts(s *report.Section, g *fish.Game) error {
	s.Say("Luck buffs add together: a potion counts 2, moonrain 2, and a world boost 2, 4 or 8. A speed potion halves the wait.")
	s.Headed("Pool", "Luck", "Mutations")
	for _, pool := range g.Pools() {
		if pool.Confidence == "unknown" {
			s.Row(report.Text(pool.Name), report.Missing("unknown"), report.Missing("unknown"))
		} else {
			s.Row(report.Text(pool.Name), report.Times(pool.LuckMultiplier), report.Times(pool.MutationMultiplier))
		}
	}
	return nil
}

func spots(s *report.Section, g *fish.Game) error {
	s.Say("A spot is one water of one area, and has its own species. Many of them favour a time of day or a weather, and a few bite only in the evening and night. Moonrain falls only at night.")
	s.Figure("Spots", report.Int(len(g.Spots()))).Figure("Spots whose odds are known", report.Int(len(g.KnownSpots())))
	return nil
}
