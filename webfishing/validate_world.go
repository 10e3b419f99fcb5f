package webfishing

import "slices"

func (c *validator) world(d *Data) {
	w := &d.World
	c.eventRules(&w.Events)
	c.rank(w)
	c.chests(w)
	c.buddies(d)
	c.scratchOffs(d)

	seen := map[string]bool{}
	for _, item := range w.Stock {
		c.row("stock", item.ID, seen)
		c.whole("cost", item.Cost, 0, largestValue)
		c.whole("camp_tier", item.CampTier, 0, len(d.CampTiers))
		known := slices.ContainsFunc(d.Qualities, func(q Grade) bool { return q.ID == item.Journal })
		c.require(known || item.Journal == "" || item.Journal == "any", `journal must be empty, "any" or a quality's id`)
	}
}

// eventRules keeps every wait short enough to sum tick by tick.
func (c *validator) eventRules(r *EventRules) {
	const rarest, longestTicks, widest = 1e-4, 1000, 1e4
	c.about("world.events")
	c.between("tick_seconds", r.TickSeconds, 1, MaxDelay)
	longest := longestTicks * r.TickSeconds
	c.between("portal_chance", r.PortalChance, rarest, 0.5)
	c.between("portal_seconds", r.PortalSeconds, 1, longest)
	c.chance("rain_scale", r.RainScale)
	c.chance("rain_start_max", r.RainStartMax)
	c.chance("rain_step", r.RainStep)
	c.chance("rain_step_chance", r.RainStepChance)
	c.between("rain_scale × rain_step × rain_step_chance", r.RainScale*r.RainStep*r.RainStepChance, 1e-5, 1)
	c.between("cloud_seconds", r.CloudSeconds, 1, longest)
	c.between("cloud_width", r.CloudWidth, 1, widest)
	c.between("cloud_speed", r.CloudSpeed, smallestMult, largestMult)
	c.between("cloud_min_x", r.CloudMinX, -widest, widest)
	c.between("cloud_max_x", r.CloudMaxX, r.CloudMinX, widest)
	c.between("cloud_min_z", r.CloudMinZ, -widest, widest)
	c.between("cloud_max_z", r.CloudMaxZ, r.CloudMinZ, widest)
	c.between("meteor_chance", r.MeteorChance, rarest, 0.5)
	c.between("meteor_seconds", r.MeteorSeconds, 1, longest)
	c.whole("meteor_first_tick", r.MeteorFirstTick, 1, longestTicks)
	c.whole("meteor_cooldown_ticks", r.MeteorCooldownTicks, 1, longestTicks)
	c.between("ripple_chance", r.RippleChance, rarest, 1)
	c.between("ripple_seconds", r.RippleSeconds, 1, longest)
}

func (c *validator) rank(w *World) {
	const largestXP = 1e6
	r := &w.Rank
	c.about("world.rank")
	c.whole("top", r.Top, 2, 1000)
	c.whole("base", r.Base, 1, largestXP)
	c.whole("per_rank", r.PerRank, 0, largestXP)
	c.between("per_square", r.PerSquare, 0, largestXP)
	c.whole("rounding", r.Rounding, 1, largestXP)
	c.whole("title_every", r.TitleEvery, 1, 1000)
	c.whole("species_quests", r.SpeciesQuests, 0, mostSpecies)
	c.whole("species_quest_catches", r.SpeciesQuestCatches, 1, largestXP)
	c.whole("species_quest_money", r.SpeciesQuestMoney, 0, largestValue)
	c.whole("species_quest_xp", r.SpeciesQuestXP, 0, largestXP)

	seen := map[string]bool{}
	for _, q := range w.Quests {
		c.row("quest", string(q.ID), seen)
		oneOf(c, "id", q.ID, LakeQuest, OceanQuest, SmallQuest, BigQuest, RainQuest, TopTierQuest, ChestQuest)
		c.whole("goal", q.Goal, 1, largestXP)
		c.whole("money", q.Money, 0, largestValue)
		c.whole("xp", q.XP, 0, largestXP)
		c.whole("doublings", q.Doublings, 0, 20)
	}
}

func (c *validator) chests(w *World) {
	seen := map[string]bool{}
	for _, group := range w.Cosmetics {
		c.row("cosmetics", group.ID, seen)
		c.whole("count", group.Count, 0, mostCosmetics)
	}
	c.about("world.chest")
	c.whole("the number of cosmetics", w.ChestCosmetics(), 1, mostCosmetics)
	c.whole("spare_money", w.Chest.SpareMoney, 0, largestValue)
	c.whole("also_sold", w.Chest.AlsoSold, 0, mostCosmetics)
}

func (c *validator) buddies(d *Data) {
	r := &d.World.Buddy
	c.about("world.buddy")
	c.between("step_chance", r.StepChance, smallestMult, 1)
	c.between("miss_bonus", r.MissBonus, smallestMult, 1)
	for _, id := range r.Ladders {
		c.require(slices.ContainsFunc(d.Baits, func(b Bait) bool { return b.ID == id }), "ladders names "+id+", which is not a bait's id")
	}
	for _, u := range d.Upgrades {
		switch u.ID {
		case BuddyLevel:
			c.between("the value of a "+u.Name+" level", u.Value, 0, float64(len(r.Ladders)))
		case BuddySpeed:
			c.between("the value of a "+u.Name+" level", u.Value, 1, mostRows)
		}
	}
	seen := map[string]bool{}
	for _, b := range d.World.Buddies {
		c.row("buddy", b.ID, seen)
		c.whole("cost", b.Cost, 0, largestValue)
		c.whole("camp_tier", b.CampTier, 1, len(d.CampTiers))
		c.require(b.Table.Fishable(), `table must be one that a rod reaches, such as "lake"`)
	}
}

func (c *validator) scratchOffs(d *Data) {
	r := &d.World.Scratch
	c.about("world.scratch")
	c.whole("numbers", r.Numbers, 1, 1000)
	c.whole("winning", r.Winning, 1, min(r.Numbers, 8))
	c.whole("spots", r.Spots, 1, r.Numbers)
	c.between("winning_weight", r.WinningWeight, smallestMult, largestMult)
	c.chance("climb_chance", r.ClimbChance)
	c.chance("climb_decay", r.ClimbDecay)
	c.whole("rounding", r.Rounding, 1, 1000)
	c.whole("the number of prizes", len(r.Prizes), 1, 12)
	for _, prize := range r.Prizes {
		c.whole("a prize", prize, 1, largestValue)
	}
	c.whole("the number of tickets", len(d.World.Tickets), 1, mostRows)
	seen := map[string]bool{}
	for _, t := range d.World.Tickets {
		c.row("ticket", t.ID, seen)
		c.whole("cost", t.Cost, 1, largestValue)
		c.whole("camp_tier", t.CampTier, 1, len(d.CampTiers))
		c.between("prize_mult", t.PrizeMult, smallestMult, largestMult)
	}
}
