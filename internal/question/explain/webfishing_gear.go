package explain

import (
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func gearTopics() []topic {
	stock := try("The shop's stock", "webfishing/shop", "")
	return []topic{{
		id: "baits", title: "Baits", summary: "A bait decides which species can bite, and the odds of each quality.",
		terms: []string{"baits owned", "licence", "license", "refill", "setup"}, related: []string{"quality-roll", "fish-tier"},
		names:  namesIn(webfishing.Default, (*webfishing.Game).Baits, func(b webfishing.Bait) string { return b.Name }),
		source: gameScripts, confidence: confirmed, webfishing: baits, explore: []report.Link{stock},
	}, {
		id: "lures", title: "Lures and hooks", summary: "You wear one lure at a time, and each changes one thing about a catch.",
		terms: []string{"lures owned", "setup"}, related: []string{"fish-tier", "junk-roll"},
		names:  namesIn(webfishing.Default, (*webfishing.Game).Lures, func(l webfishing.Lure) string { return l.Name }),
		source: gameScripts, confidence: confirmed, webfishing: lures, explore: []report.Link{try("The lure that pays best", "webfishing/best", "")},
	}, {
		id: "sodas", title: "Sodas", summary: "A soda brings quicker bites and a faster reel for five minutes, with extra cash or XP.",
		terms: []string{"drink", "no soda"}, related: []string{"bite-check"},
		names:  namesIn(webfishing.Default, (*webfishing.Game).Sodas, func(s webfishing.Soda) string { return s.Name }),
		source: gameScripts, confidence: confirmed, webfishing: sodas, explore: []report.Link{stock},
	}, {
		id: "upgrades", title: "Rod upgrades and the tacklebox", summary: "Five upgrades are bought a level at a time, and last for good.",
		terms:   []string{"rod power", "rod speed", "rod chance", "rod luck", "coin bags", "payback", "purchases"},
		related: []string{"reel-minigame", "bite-check"}, source: gameScripts, confidence: confirmed, webfishing: upgrades,
		explore: []report.Link{try("What to buy next", "webfishing/upgrade", "", "new", "true")},
	}}
}

func baits(s *report.Section, g *webfishing.Game) error {
	s.Say("You buy a bait's licence once, and then pay to fill the tacklebox. A full refill costs the same whatever the tacklebox holds, so a larger one makes bait cheaper.")
	s.Headed("Bait", "Licence", "Full refill", "Camp tier")
	for _, bait := range g.Baits() {
		s.Row(report.Text(bait.Name), report.Money(float64(bait.LicenseCost)), report.Money(float64(bait.FullRefillCost)), report.Int(bait.CampTier))
	}
	return nil
}

func lures(s *report.Section, g *webfishing.Game) error {
	s.Say("A lure is bought once. Each bite draws three species and keeps the last, unless the lure chooses among them. Some lures use up more bait.")
	s.Headed("Lure", "What it does", "Bait a bite", "Price")
	for _, lure := range g.Lures() {
		s.Row(report.Text(lure.Name), report.Text(lure.Effect), report.Short(lure.BaitPerBite), report.Money(float64(lure.Cost)))
	}
	return nil
}

func sodas(s *report.Section, g *webfishing.Game) error {
	s.Say("Catcher's Cola pays a few dollars with each catch, ULTRA a share of its price, and DELUXE more XP. Creel's figures keep one active all the time, and count its price.")
	s.Headed("Soda", "Bite chance", "Reel speed", "XP", "Price")
	for _, soda := range g.Sodas() {
		s.Row(report.Text(soda.Name), report.Times(soda.BiteMult), report.Times(soda.ReelBase), report.Times(soda.XPMult), report.Money(float64(soda.Cost)))
	}
	return nil
}

func upgrades(s *report.Section, g *webfishing.Game) error {
	s.Say("Rod Power hits yank spots harder, Rod Speed reels faster, and Rod Chance brings bites sooner. " +
		"Rod Luck only adds a Coin Bag to some catches: it changes no species, size or quality. The tacklebox holds more bait.")
	s.Say("A purchase's payback is the hours of fishing after which it has earned its own price.")
	s.Headed("Upgrade", "Top level", "Price of all levels")
	for _, id := range webfishing.UpgradeIDs() {
		levels, cost := g.Upgrades(id), 0
		for _, level := range levels {
			cost += level.Cost
		}
		s.Row(report.Text(levels[0].Name), report.Int(len(levels)-1), report.Money(float64(cost)))
	}
	return nil
}
