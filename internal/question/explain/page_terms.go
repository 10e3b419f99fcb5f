package explain

// pageTerms returns the titles, labels and headings of Creel's own pages that an entry explains.
func pageTerms(id string) []string {
	return map[string][]string{
		"bite-check":       {"chance a bite", "mean wait", "passes a tick"},
		"quality-roll":     {"quality odds"},
		"fish-tier":        {"species against lures", "what bites"},
		"loot-weight":      {"rare", "one wanted fish"},
		"treasure-roll":    {"unowned"},
		"reel-minigame":    {"the fight", "chance to land", "damage", "hooked", "landed"},
		"ripple":           {"ripples an hour"},
		"rain-ratchet":     {"world clock"},
		"size-value-bands": {"price of a catch"},
		"player-rank":      {"from rank", "to rank", "XP in hand", "XP an hour"},
		"camp-tiers":       {"shop and camp tiers", "instalment"},
		"scratch-offs":     {"payout", "tickets bought", "mean return"},
		"baits":            {"bait cost", "bait used"},
		"upgrades":         {"what to buy next", "pays back in", "gain an hour"},
		"journal":          {"journal plan"},
		"achievements":     {"goal", "your plan"},
		"habits":           {"best setup", "one setup by the hour", "catches an hour", "net money", "history and pace"},
		"your-files":       {"your save", "a mod's fish", "correct the data", "new game"},
		"sine-curve":       {"Big Catch and weight"},
		"reverse-algebra": {
			"fit a catch log", "solve the top weight", "solve the bottom weight", "heaviest catch", "lightest catch", "lowest weight", "weight rounding", "observed",
		},
		"hardware-cap":   {"rod's limit", "rod max", "max kg"},
		"economy-engine": {"appraise a catch", "solve the price range", "sell bonus"},
		"luck-engine":    {"luck and rarity"},
		"cycle-time":     {"XP forecast", "XP bonus", "perfect catches", "from level", "to level"},
		"builds":         {"best builds", "rate a build", "gear database", "your player"},
	}[id]
}
