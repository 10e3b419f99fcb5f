package explain

import (
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/prob"
	"github.com/creel-calc/creel/webfishing"
)

func goalTopics() []topic {
	return []topic{{
		id: "journal", title: "The journal", summary: "The journal has a slot for each quality of each species, and one catch fills one slot.",
		terms: []string{"slots", "species", "lake", "ocean", "water", "loot table", "metal detector", "100%"}, related: []string{"quality", "achievements"},
		names:  namesIn(webfishing.Default, (*webfishing.Game).AllSpecies, func(s webfishing.Species) string { return s.Name }),
		lookUp: "webfishing/species", source: gameScripts, confidence: confirmed, webfishing: journal,
		explore: []report.Link{try("Hours to fill it", "webfishing/journal", "")},
	}, {
		id: "achievements", title: "Achievements and quests", summary: "Sixteen achievements make up 100%, and quests pay money and XP along the way.",
		terms: []string{"spectral rod", "bones", "quest board", "rewards", "100%"}, related: []string{"journal", "player-rank"},
		source: gameScripts, confidence: confirmed, webfishing: achievements,
		explore: []report.Link{try("Plan every achievement", "webfishing/plan", "")},
	}, {
		id: "habits", title: "Your pace and habits", summary: "Hourly figures depend on how you play, which no save records.",
		terms: []string{"delay", "hits per second", "follow rain", "follow the rain", "travel", "lobby", "players in the lobby", "leave out buddies",
			"sitting", "history", "money an hour"},
		related: []string{"reel-minigame", "rain-ratchet"}, source: gameScripts, webfishing: habits,
		confidence: "inferred from the game's animations, and not timed in play", explore: []report.Link{try("An hour with a delay", "webfishing/rate", "", "delay", "10")},
	}, {
		id: "chances", title: "Reading a chance", summary: "Half of all players are done by the 50% figure, and nine in ten by the 90% one.",
		terms:  []string{"50% by", "90% by", "mean", "median", "chance wanted", "am I unlucky", "exact", "sampled", "seed", "simulate a trip"},
		source: "the laws of chance, for catches that are rolled one by one", confidence: confirmed, webfishing: chances,
		explore: []report.Link{try("Am I unlucky?", "webfishing/unlucky", "", "catches", "100", "got", "0", "quality", "alpha", "bait", "nautilus")},
	}, {
		id: "your-files", title: "Saves, player codes and mods", summary: "A save is only ever read, and its player code is the part that is safe to share.",
		terms:  []string{"save file", "backup", "inventory", "money", "hatchery", "side file", "overrides", "override file", "link", "dashboard"},
		source: gameScripts, confidence: confirmed, webfishing: yourFiles, explore: []report.Link{try("Start a file of corrections", "overrides", "")},
	}}
}

func journal(s *report.Section, g *webfishing.Game) error {
	s.Say("Each species belongs to one loot table: the lake, the ocean, junk, rain, the meteor or the Void. " +
		"A better quality does not fill the slots below it. Chests, Coin Bags and metal detector finds have no slots.")
	species := 0
	for _, each := range g.AllSpecies() {
		if each.InJournal() {
			species++
		}
	}
	s.Figure("Species", report.Int(species)).Figure("Slots", report.Int(species*len(g.Grades())))
	return nil
}

func achievements(s *report.Section, g *webfishing.Game) error {
	s.Say("The achievements are for 1 and 100 catches, ranks 5, 25 and 50, camp tiers 2 to 4, $10,000 in hand, the whole journal at each quality, and the Spectral Rod. " +
		"That rod takes $500 and five bones, which lie at fixed places on the map.")
	s.Say("A catch advances every quest that it fits. Claim a reward at the quest board, and both the goal and the reward grow. Species have quests of their own too.")
	s.Headed("Quest", "First goal", "Money", "XP")
	for _, quest := range g.World().Quests {
		s.Row(report.Text(quest.Name), report.Int(quest.Goal), report.Money(float64(quest.Money)), report.Int(quest.XP))
	}
	return nil
}

func habits(s *report.Section, g *webfishing.Game) error {
	s.Say("Delay is the time that each cast loses to your reactions and to shop trips. Hits per second is how fast you click a yank spot. " +
		"Travel is the time that it takes to reach a cloud, a meteor or a portal.")
	s.Say("If you follow the rain, you move with its cloud. The players of a lobby compete for its meteors and ripples. A sitting is one stretch of play.")
	s.Figure("Hits a second with auto-click", report.Number(1/g.Rules().Reel.AutoClickSeconds, 2))
	return nil
}

func chances(s *report.Section, _ *webfishing.Game) error {
	s.Say("The mean is the average wait, and no promise: about one player in three waits longer for a rare catch. A dry spell never makes a catch due.")
	s.Say("An exact figure is worked out from the rules. A sampled one comes from playing them with dice, and its seed repeats the same run.")
	const tries = prob.Tries(0.01)
	s.Figure("Mean tries for 1 in 100", report.Number(tries.Mean(), 0))
	for _, share := range []float64{0.5, 0.9} {
		s.Figure("%s are done by", report.Number(tries.Quantile(share), 0), report.Percent(share))
	}
	return nil
}

func yourFiles(s *report.Section, g *webfishing.Game) error {
	s.Say("A save holds your letters and your friends' Steam ids, so keep it to yourself. Its player code has only your progress, such as rank, money, gear and journal.")
	s.Say("A mod adds fish, and is made with Lure or Hatchery. Lure keeps a slot's modded items in a side file. An override file holds your own corrections to a game's data.")
	s.Figure("Species and items that Creel knows", report.Int(len(g.AllSpecies())))
	return nil
}
