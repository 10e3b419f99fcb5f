package explain

import (
	"errors"

	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

const (
	gameScripts = "the scripts and data of WEBFISHING v1.12"
	confirmed   = "confirmed"
)

func catchTopics() []topic {
	return []topic{{
		id: "bite-check", title: "Bite check", summary: "A fish can bite every few seconds, and each miss makes the next check likelier.",
		terms:   []string{"wait", "catch chance", "rod chance", "soda", "Catcher's Cola", "attractive angler"},
		related: []string{"ripple", "rain-ratchet"}, source: gameScripts, webfishing: biteCheck,
		confidence: "confirmed; the waits are inferred, for a cast at a random moment of the timer",
		explore:    []report.Link{try("An hour with a soda", "webfishing/rate", "", "soda", "potion_catch")},
	}, {
		id: "quality", title: "Quality", summary: "Every catch has one of six qualities, which raises its price, its XP and its fight.",
		terms:   []string{"Quality (Normal → Alpha)", "qualities", "any quality", "stars", "shining", "glistening", "opulent", "radiant", "quality sale price multipliers"},
		related: []string{"quality-roll", "reel-minigame"}, source: gameScripts, confidence: confirmed, webfishing: quality,
		explore: []report.Link{try("Odds for each bait", "webfishing/quality", "")},
	}, {
		id: "quality-roll", title: "The quality roll", summary: "A bait rolls for each quality separately, and the highest success is kept.",
		terms:   []string{"bait quality chances", "ladder", "rung", "technical", "BAIT_DATA", "gilded worm"},
		related: []string{"quality", "ripple"}, source: gameScripts, confidence: confirmed, webfishing: qualityRoll,
		explore: []report.Link{try("One bait in full", "webfishing/quality", "", "bait", "gildedworm")},
	}, {
		id: "fish-tier", title: "Fish tier", summary: "Tier decides which baits can hook a species, and raises a generated price.",
		terms:   []string{"worms", "sparkling lure", "three draws", "lure"},
		related: []string{"loot-weight"}, source: gameScripts, confidence: confirmed, webfishing: fishTier,
		explore: []report.Link{try("What the Sparkling Lure brings", "webfishing/odds", "", "lure", "sparkling_lure")},
	}, {
		id: "junk-roll", title: "Junk roll", summary: "A small share of bites comes from the junk table instead of the water's.",
		terms:   []string{"trash", "magnet hook", "magnet lure"},
		related: []string{"treasure-roll", "rain-ratchet"}, source: gameScripts, confidence: confirmed, webfishing: junkRoll,
		explore: []report.Link{try("Odds with the Magnet Lure", "webfishing/odds", "", "lure", "magnet_lure")},
	}, {
		id: "treasure-roll", title: "Treasure roll", summary: "A last roll can swap whatever bit for a Treasure Chest.",
		terms:   []string{"treasure chest", "cosmetics", "titles", "magnet hook", "magnet lure"},
		related: []string{"junk-roll"}, source: gameScripts + "; the list of cosmetics is from v1.10", confidence: confirmed, webfishing: treasureRoll,
		explore: []report.Link{try("Chests to the cosmetic that you want", "webfishing/chests", "")},
	}, {
		id: "reel-minigame", title: "Reel minigame", summary: "A hard fish has more and tougher yank spots, and gets away if they take too long.",
		terms:   []string{"fight", "yank spots", "health", "difficulty", "rod power", "rod speed", "quick jig", "reeling"},
		related: []string{"quality"}, source: gameScripts, webfishing: reelMinigame,
		confidence: "the rules are confirmed; the times and chances are inferred, for steady hits at the auto-click rate",
		explore:    []report.Link{try("One fight", "webfishing/reel", "", "difficulty", "40", "rod-power", "3")},
	}}
}

func biteCheck(s *report.Section, g *webfishing.Game) error {
	rules := g.Rules().Bite
	s.Say("A timer checks for a bite every %s to %s. Each miss adds %s of the bait's own chance to the next check, and only a bite clears that: recasting does not. "+
		"Rod Chance adds to it in the same way, and dearer bait bites no sooner.", report.Short(rules.MinGap), report.Seconds(rules.MaxGap), report.Percent(rules.MissBonus))
	s.Say("A ripple or a meteor, rain, a soda and the Attractive Angler each multiply the result. The table is for a new rod.")
	s.Headed("With", "First check", "Mean wait")
	for _, c := range []struct {
		name  string
		setup webfishing.Setup
	}{
		{"Nothing", webfishing.Setup{}},
		{"Rain", webfishing.Setup{Rain: true}},
		{"Catcher's Cola", webfishing.Setup{Soda: "potion_catch"}},
		{"Attractive Angler", webfishing.Setup{Lure: "attractive_angler"}},
		{"A meteor", webfishing.Setup{Water: webfishing.Meteor}},
		{"A ripple", webfishing.Setup{Ripple: true}},
	} {
		c.setup.Bait = "worms"
		rig, err := g.Rig(c.setup, g.NewPlayer())
		if err != nil {
			return err
		}
		s.Row(report.Text(c.name), report.Percent(rig.BiteChance(0)), report.Seconds(rig.MeanWait()))
	}
	return nil
}

func quality(s *report.Section, g *webfishing.Game) error {
	s.Say("Quality belongs to the single catch, where tier belongs to the species. On a rod, only the bait and a ripple change its odds, " +
		"and the stars over the reel bar give it away before the fish is in. Junk has a quality too; a Treasure Chest is always Normal.")
	s.Say("It multiplies the price and the XP alike. It also scales the fight's difficulty and then adds to it, so better bait needs a stronger rod.")
	s.Headed("Quality", "Stars", "Price and XP", "Fight scaled by", "Then added")
	for stars, grade := range g.Grades() {
		s.Row(report.Text(grade.Name), report.Int(stars), report.Times(grade.Worth), report.Times(grade.FightScale), report.Short(grade.FightOffset))
	}
	return nil
}

func qualityRoll(s *report.Section, g *webfishing.Game) error {
	s.Say("A bait has a pass chance for each quality above Normal. All of them are rolled, and the best one that passes is what you get. " +
		"So the odds of a quality are its own pass chance, times the chance that every better one fails.")
	gilded, err := g.Bait("gildedworm")
	if err != nil {
		return err
	}
	ladder := g.Ladder(gilded, false)
	s.Say("A Gilded Worm passes Glistening %s of the time, yet only %s of its catches are Glistening: the rest went on to pass something better.",
		report.Percent(ladder[webfishing.Glistening]), report.Percent(ladder.Odds()[webfishing.Glistening]))
	qualityTable(s, g, false)
	return nil
}

func qualityTable(s *report.Section, g *webfishing.Game, ripple bool) {
	s.Headed("Bait")
	for _, grade := range g.Grades() {
		s.Columns = append(s.Columns, message.Name(grade.Name))
	}
	for _, bait := range g.Baits() {
		row := []report.Cell{report.Text(bait.Name)}
		for _, chance := range g.Ladder(bait, ripple).Odds() {
			row = append(row, report.Percent(chance))
		}
		s.Row(row...)
	}
}

// share returns the chance that a bite on a setup is of a species that fits.
func share(g *webfishing.Game, setup webfishing.Setup, fits func(webfishing.Species) bool) (report.Cell, error) {
	catch, err := g.Catch(setup)
	if err != nil {
		return report.Cell{}, err
	}
	total := 0.0
	for _, odds := range catch.Species() {
		if fits(odds.Species) {
			total += odds.Chance
		}
	}
	return report.Percent(total), nil
}

func from(table webfishing.Table) func(webfishing.Species) bool {
	return func(s webfishing.Species) bool { return s.Table == table }
}

func fishTier(s *report.Section, g *webfishing.Game) error {
	s.Say("The journal numbers the tiers 1 to 3, and the game's data 0 to 2, which is why pages disagree on whether Worms stop at tier 1 or 2. " +
		"By the journal's count, Worms reach tiers 1 and 2, and every other bait reaches all three. For a Normal fish of tier 3, use Crickets.")
	s.Say("A draw that is too high for the bait passes to the next species in the table's order, so a few species gain much more from Worms than the rest. "+
		"Each bite makes %d draws, and the Sparkling Lure keeps the one of the highest tier.", g.Rules().Catch.Draws)
	for _, c := range [][3]string{{"Worms", "worms", ""}, {"Crickets", "cricket", ""}, {"Crickets and the Sparkling Lure", "cricket", "sparkling_lure"}} {
		top, err := share(g, webfishing.Setup{Bait: c[1], Lure: c[2]}, func(s webfishing.Species) bool { return s.Tier == 2 })
		if err != nil {
			return err
		}
		s.Figure("Tier 3 in the lake, with %s", top, c[0])
	}
	return nil
}

// withAndWithoutMagnet returns the Bare Hook and the Magnet Lure.
func withAndWithoutMagnet(g *webfishing.Game) ([]webfishing.Lure, error) {
	bare, errBare := g.Lure(webfishing.BareHook)
	magnet, errMagnet := g.Lure("magnet_lure")
	return []webfishing.Lure{bare, magnet}, errors.Join(errBare, errMagnet)
}

func junkRoll(s *report.Section, g *webfishing.Game) error {
	s.Say("The junk roll comes before the rain roll and the treasure roll, either of which can replace it, so a little less junk is caught than rolled. " +
		"Junk always has its average size. The Magnet Lure, which some pages call the Magnet Hook, makes the roll likelier. A meteor has no junk.")
	s.Say("If rain replaces junk, the bite keeps junk's limits: a rain fish of the lowest tier, at exactly its average size. Tables that miss this overstate the rarer rain fish.")
	lures, err := withAndWithoutMagnet(g)
	if err != nil {
		return err
	}
	s.Headed("Lure", "Roll", "Junk a bite, dry", "In rain")
	for _, lure := range lures {
		dry, errDry := share(g, webfishing.Setup{Bait: "cricket", Lure: lure.ID}, from(webfishing.JunkTable))
		wet, errWet := share(g, webfishing.Setup{Bait: "cricket", Lure: lure.ID, Rain: true}, from(webfishing.JunkTable))
		if err := errors.Join(errDry, errWet); err != nil {
			return err
		}
		s.Row(report.Text(lure.Name), report.Percent(lure.JunkChance), dry, wet)
	}
	return nil
}

func treasureRoll(s *report.Section, g *webfishing.Game) error {
	world := g.World()
	s.Say("Once the fish is chosen, one more roll can turn it into a Normal Treasure Chest, anywhere but at a meteor. No shop buys a chest. "+
		"Opening it gives one of the %d cosmetics and titles that you lack, never a duplicate, or %s once you have them all.",
		world.ChestCosmetics(), dollars(world.Chest.SpareMoney))
	lures, err := withAndWithoutMagnet(g)
	if err != nil {
		return err
	}
	s.Headed("Lure", "Chest a bite", "Mean bites for every cosmetic")
	for _, lure := range lures {
		rig, err := g.Rig(webfishing.Setup{Bait: "worms", Lure: lure.ID}, g.MaxedPlayer())
		if err != nil {
			return err
		}
		hunt, err := g.ChestHunt(&rig, world.ChestCosmetics(), world.ChestCosmetics())
		if err != nil {
			return err
		}
		s.Row(report.Text(lure.Name), report.Percent(lure.ChestChance), report.Number(hunt.Mean(), 0))
	}
	return nil
}

func reelMinigame(s *report.Section, g *webfishing.Game) error {
	rules := g.Rules().Reel
	s.Say("Your marker runs along a bar with a chaser behind it, and stops at up to %d yank spots until your hits break them. "+
		"The spots share a health basis of %s × difficulty², rounded up, and each rolls %s to %s of its part. Difficulty comes from the species, its size and its quality.",
		rules.MaxSpots, report.Short(rules.HealthScale), report.Percent(rules.MinHealthRoll), report.Percent(rules.MaxHealthRoll))
	s.Say("Rod Power is the damage of a hit. Rod Speed and sodas move the marker faster, and the Quick Jig helps with both. A lost fish gives nothing, and its bait is gone.")
	starter, errStarter := g.Rig(webfishing.Setup{Bait: "worms"}, g.NewPlayer())
	best, errBest := g.Rig(webfishing.Setup{Bait: "worms"}, g.MaxedPlayer())
	if err := errors.Join(errStarter, errBest); err != nil {
		return err
	}
	s.Headed("Difficulty", "Most spots", "Health basis", "Landed, new rod", "Landed, best rod", "Time, best rod")
	for _, difficulty := range []float64{2, 8, 10, 40, 100} {
		fight := best.Fight(difficulty)
		outcome := fight.Outcome()
		s.Row(report.Short(difficulty), report.Int(fight.MaxSpots), report.Short(fight.HealthBasis),
			report.Percent(starter.Fight(difficulty).Outcome().Landing), report.Percent(outcome.Landing), report.Seconds(outcome.FullSeconds))
	}
	return nil
}

func dollars(amount int) report.Cell { return report.Money(float64(amount)) }
