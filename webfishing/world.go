package webfishing

import "slices"

// World holds what surrounds the fishing: events, rank, quests, chests,
// buddies, scratch-offs and the rest of the shops' stock.
type World struct {
	Events  EventRules   `toml:"events"`
	Rank    RankRules    `toml:"rank"`
	Chest   ChestRules   `toml:"chest"`
	Buddy   BuddyRules   `toml:"buddy"`
	Scratch ScratchRules `toml:"scratch"`

	Quests    []Quest         `toml:"quests"`
	Cosmetics []CosmeticGroup `toml:"cosmetics"`
	Buddies   []Buddy         `toml:"buddies"`
	Tickets   []Ticket        `toml:"tickets"`
	Stock     []StockItem     `toml:"stock"`
}

// A StockItem is something on sale that does not change the fishing.
type StockItem struct {
	ID   string `csv:"id" toml:"id"`
	Name string `csv:"name" toml:"name"`
	// Cost is 0 for a whole shelf of items with prices of their own.
	Cost int `csv:"cost" toml:"cost"`
	// CampTier is 0 if the item is not known to need one.
	CampTier int `csv:"camp_tier" toml:"camp_tier"`
	// Journal is the id of the quality, or "any", in which the whole journal
	// must be filled first. It is empty if the item does not ask for that.
	Journal    string     `csv:"journal" toml:"journal"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

// World returns a copy of the world's tables and constants.
func (g *Game) World() World { return g.data.World.clone() }

func builtInWorld() World {
	return World{
		Events: EventRules{
			TickSeconds:  10,
			PortalChance: 0.0025, PortalSeconds: 600,
			RainScale: 0.12, RainStartMax: 0.02, RainStep: 0.001, RainStepChance: 0.75,
			CloudSeconds: 32500.0 / framesPerSecond, CloudWidth: 72, CloudSpeed: 0.17,
			CloudMinX: -130, CloudMaxX: 120, CloudMinZ: -100, CloudMaxZ: 150,
			MeteorChance: 0.004, MeteorSeconds: 240, MeteorFirstTick: 6, MeteorCooldownTicks: 16,
			RippleChance: 0.5, RippleSeconds: 80,
		},
		Rank: RankRules{
			Top: 50, Base: 100, PerRank: 50, PerSquare: 11.25, Rounding: 50, TitleEvery: 5,
			SpeciesQuests: 34, SpeciesQuestCatches: 6, SpeciesQuestMoney: 75, SpeciesQuestXP: 30,
		},
		Chest: ChestRules{SpareMoney: 100, AlsoSold: 178},
		Buddy: BuddyRules{
			StepChance: 0.012, MissBonus: 0.004,
			Ladders: []string{"cricket", "leech", "minnow", "squid", "nautilus"},
		},
		Scratch: ScratchRules{
			Numbers: 50, Winning: 5, Spots: 20, WinningWeight: 0.2,
			ClimbChance: 0.7, ClimbDecay: 0.75,
			Prizes: []int{10, 25, 50, 100, 200, 500, 1000, 5000, 10000}, Rounding: 5,
		},
		Quests:    readTable[Quest]("quests"),
		Cosmetics: readTable[CosmeticGroup]("cosmetics"),
		Buddies:   readTable[Buddy]("buddies"),
		Tickets:   readTable[Ticket]("tickets"),
		Stock:     readTable[StockItem]("stock"),
	}
}

func (w World) clone() World {
	w.Buddy.Ladders = slices.Clone(w.Buddy.Ladders)
	w.Scratch.Prizes = slices.Clone(w.Scratch.Prizes)
	w.Quests = slices.Clone(w.Quests)
	w.Cosmetics = slices.Clone(w.Cosmetics)
	w.Buddies = slices.Clone(w.Buddies)
	w.Tickets = slices.Clone(w.Tickets)
	w.Stock = slices.Clone(w.Stock)
	return w
}
