package explain

import (
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/report"
	"github.com/creel-calc/creel/webfishing"
)

func progressTopics() []topic {
	stock := try("The shop's stock", "webfishing/shop", "")
	return []topic{{
		id: "player-rank", title: "Player rank", summary: "Catches and quests give XP, and each rank takes more than the last.",
		terms:   []string{"level", "xp", "experience", "quests"},
		related: []string{"quality"}, source: gameScripts, confidence: confirmed, webfishing: playerRank,
		explore: []report.Link{try("Hours to the top rank", "webfishing/rank", "", "from", "1", "to", "50")},
	}, {
		id: "camp-tiers", title: "Camp tiers", summary: "Paying off the camp opens more of the shops' stock.",
		terms:   []string{"loan", "fishing store", "unlock"},
		related: []string{"shop-rotation"}, source: gameScripts, confidence: confirmed, webfishing: campTiers, explore: []report.Link{stock},
	}, {
		id: "shop-rotation", title: "Shop rotation", summary: "The shops do not rotate: stock and prices are fixed.",
		terms:   []string{"general store", "stock", "cosmetics"},
		related: []string{"camp-tiers", "treasure-roll", "favored-sell"}, source: gameScripts + " and v1.10", confidence: confirmed,
		webfishing: shopRotation, explore: []report.Link{stock},
	}, {
		id: "scratch-offs", title: "Scratch-offs", summary: "Every ticket pays back less than it costs, on average.",
		terms:   []string{"tickets", "lottery", "gambling", "scratch cards", "scratchers"},
		names:   namesIn(webfishing.Default, (*webfishing.Game).Tickets, func(t webfishing.Ticket) string { return t.Name }),
		related: []string{"camp-tiers"}, source: gameScripts, confidence: confirmed, webfishing: scratchOffs,
		explore: []report.Link{try("Every payout", "webfishing/scratch", "")},
	}, {
		id: "fishing-buddies", title: "Fishing buddies", summary: "A buddy slowly catches fish by itself, with no bait and for no XP.",
		terms:   []string{"buddy", "fish trap", "collect every"},
		names:   func() []string { return []string{"Buddy Quality", "Buddy Speed"} },
		related: []string{"quality-roll"}, source: gameScripts, confidence: confirmed, webfishing: buddies,
		explore: []report.Link{try("What they earn", "webfishing/buddies", "")},
	}}
}

func playerRank(s *report.Section, g *webfishing.Game) error {
	r := g.World().Rank
	s.Say("Leaving rank r takes %d + %d × (r − 1) XP, plus %s × r² rounded to the nearest %d, with a tie going up. "+
		"Rank stops at %d, though XP goes on adding up. No fishing gear needs a rank.", r.Base, r.PerRank, report.Short(r.PerSquare), r.Rounding, r.Top)
	s.Say("A landed catch gives its species' XP, scaled by its size and its quality. Quests add a little more.")
	s.Headed("Rank", "XP from the rank before", "XP from rank 1")
	for rank := r.Top % 10; rank <= r.Top; rank += 10 {
		if rank > 1 {
			s.Row(report.Int(rank), report.Int(g.RankXP(rank-1)), report.Int(g.XPToRank(g.NewPlayer(), rank)))
		}
	}
	return nil
}

func campTiers(s *report.Section, g *webfishing.Game) error {
	s.Say("Each tier is paid off in instalments at the Fishing Store. Rod and tacklebox upgrades need no tier; the better baits and lures do.")
	opens := map[int][]string{}
	for _, bait := range g.Baits() {
		opens[bait.CampTier] = append(opens[bait.CampTier], bait.Name)
	}
	for _, lure := range g.Lures() {
		opens[lure.CampTier] = append(opens[lure.CampTier], lure.Name)
	}
	for _, buddy := range g.Buddies() {
		opens[buddy.CampTier] = append(opens[buddy.CampTier], buddy.Name)
	}
	for _, ticket := range g.Tickets() {
		opens[ticket.CampTier] = append(opens[ticket.CampTier], ticket.Name)
	}
	s.Headed("Tier", "Cost", "Instalment")
	for _, tier := range g.CampTiers()[1:] {
		s.Row(report.Int(tier.Tier), dollars(tier.Cost), dollars(tier.PaymentStep))
		if len(opens[tier.Tier]) > 0 {
			s.Say("Tier %d opens %s.", tier.Tier, message.And(opens[tier.Tier]))
		}
	}
	return nil
}

func shopRotation(s *report.Section, g *webfishing.Game) error {
	s.Say("A routine for rotating cosmetics is left in the game, but nothing calls it, so waiting never brings an item into stock. " +
		"What is not on sale needs a higher camp tier or a fuller journal, or comes from a quest, a rank or a chest.")
	world := g.World()
	s.Figure("Chest cosmetics that are also on sale", report.Int(world.Chest.AlsoSold).Shown("%d of %d", world.Chest.AlsoSold, world.ChestCosmetics()))
	return nil
}

func scratchOffs(s *report.Section, g *webfishing.Game) error {
	r := g.World().Scratch
	s.Say("A ticket has %d winning numbers out of %d, and %d spots with different numbers. The deal is loaded: a winning number is only %s as likely as another to go on a spot.",
		r.Winning, r.Numbers, r.Spots, report.Percent(r.WinningWeight))
	s.Say("Each spot that matches pays its own prize, which climbs a step at a time, with a smaller chance at each step, until a roll fails.")
	s.Figure("Any win", report.Percent(1-g.ScratchMatchOdds()[0]).Shown("%s%%", report.Number(100*(1-g.ScratchMatchOdds()[0]), 3)))
	s.Headed("Ticket", "Mean return", "Mean loss", "Pays more than it cost")
	for _, ticket := range g.Tickets() {
		payouts := g.Payouts(ticket)
		s.Row(dollars(ticket.Cost), report.Money(payouts.Mean()), report.Money(float64(ticket.Cost)-payouts.Mean()), report.Percent(payouts.Above(ticket.Cost)))
	}
	return nil
}

func buddies(s *report.Section, g *webfishing.Game) error {
	s.Say("A buddy draws once from the lake's or the ocean's table, wherever it stands, and then waits until you take the fish. Its catches fill the journal. " +
		"Its quality is the number of passes, not the highest pass, so its top qualities are far rarer than a rod's.")
	s.Headed("Buddy, fully upgraded", "Time a fish", "Alpha", "An hour")
	for _, buddy := range g.Buddies() {
		yield, err := g.BuddyYield(buddy, g.MaxedPlayer(), 0)
		if err != nil {
			return err
		}
		s.Row(report.Text(buddy.Name), report.Seconds(yield.Seconds), report.Percent(yield.Qualities[webfishing.Alpha]), report.Money(yield.MoneyPerHour()))
	}
	return nil
}
