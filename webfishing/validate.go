package webfishing

import (
	"fmt"
	"slices"
)

// Limits on data. They are far past any real mod, and keep every sum finite
// and quick.
const (
	mostSpecies  = 2000
	mostRows     = 64 // of any other table, or levels of an upgrade
	largestSize  = 1e7
	largestValue = 1e9
	largestMult  = 1000
	smallestMult = 0.001
	highestTier  = 1000
)

func (g *Game) check() error {
	var c validator
	d := &g.data
	c.rules(&d.Rules)
	c.about("")
	c.whole("the number of species", len(d.Species), 0, mostSpecies)
	c.whole("the number of baits", len(d.Baits), 1, mostRows)
	c.whole("the number of lures", len(d.Lures), 1, mostRows)
	c.whole("the number of sodas", len(d.Sodas), 0, mostRows)
	c.whole("the number of qualities", len(d.Qualities), QualityCount, QualityCount)
	c.whole("the number of size bands", len(d.SizeBands), 1, mostRows)
	c.whole("the number of size prefixes", len(d.SizePrefixes), 1, mostRows)
	c.whole("the number of camp tiers", len(d.CampTiers), 1, mostRows)
	for _, id := range []string{TreasureChest, CoinBag} {
		_, ok := g.speciesIndex[id]
		c.require(ok, "the species "+id+" is missing")
	}
	c.require(slices.ContainsFunc(d.Lures, func(l Lure) bool { return l.ID == BareHook }), "the lure "+BareHook+" is missing")

	seen := map[string]bool{}
	for _, s := range d.Species {
		c.row("species", s.ID, seen)
		c.species(s)
	}
	c.baits(d)
	c.lures(d)
	c.sodas(d)
	c.qualities(d.Qualities)
	c.sizes(d)
	c.upgrades(g)
	c.world(d)
	for i, tier := range d.CampTiers {
		c.about(fmt.Sprint("camp tier ", tier.Tier)).require(tier.Tier == i+1, "tiers must count up from 1")
		c.whole("cost", tier.Cost, 0, largestValue)
		c.whole("payment_step", tier.PaymentStep, 0, largestValue)
	}
	return c.err
}

func (c *validator) species(s Species) {
	c.whole("tier", s.Tier, 0, highestTier)
	c.between("loot_weight", s.LootWeight, 0, largestValue)
	c.between("average_size_cm", s.AverageSize, 1e-6, largestSize)
	c.between("difficulty", s.Difficulty, 0, largestValue)
	c.between("xp", s.XP, 0, largestValue)
	oneOf(c, "price_kind", s.PriceKind, GeneratedPrice, FixedPrice)
	c.between("base_value", s.BaseValue, 0, largestValue)
}

func (c *validator) baits(d *Data) {
	seen := map[string]bool{}
	for _, b := range d.Baits {
		c.row("bait", b.ID, seen)
		c.whole("license_cost", b.LicenseCost, 0, largestValue)
		c.whole("camp_tier", b.CampTier, 1, len(d.CampTiers))
		c.whole("full_refill_cost", b.FullRefillCost, 0, largestValue)
		c.between("catch_chance", b.CatchChance, smallestMult, 1)
		c.whole("max_tier", b.MaxTier, 0, highestTier)
		c.chance("rung_shining", b.RungShining)
		c.chance("rung_glistening", b.RungGlistening)
		c.chance("rung_opulent", b.RungOpulent)
		c.chance("rung_radiant", b.RungRadiant)
		c.chance("rung_alpha", b.RungAlpha)
	}
}

func (c *validator) lures(d *Data) {
	seen := map[string]bool{}
	for _, l := range d.Lures {
		c.row("lure", l.ID, seen)
		c.whole("cost", l.Cost, 0, largestValue)
		c.whole("camp_tier", l.CampTier, 1, len(d.CampTiers))
		c.between("bite_mult", l.BiteMult, 0.1, largestMult)
		oneOf(c, "draw_pick", l.Pick, PickLast, PickSmallest, PickLargest, PickHighestTier, PickLastRare)
		c.require(l.ForcedPool == NoTable || l.ForcedPool.Fishable(), `forced_pool must be "none" or a table that a rod reaches, such as "lake"`)
		c.chance("junk_chance", l.JunkChance)
		c.chance("chest_chance", l.ChestChance)
		c.between("mean_bait_per_bite", l.BaitPerBite, 0, largestMult)
		c.chance("double_chance", l.DoubleChance)
		c.between("reel_speed_mult", l.ReelSpeedMult, 0.1, largestMult)
		c.between("damage_mult", l.DamageMult, smallestMult, largestMult)
		c.chance("shower_chance", l.ShowerChance)
		c.between("star_share", l.StarShare, 0, largestMult)
		c.bonus(l.Bonus)
	}
}

func (c *validator) sodas(d *Data) {
	seen := map[string]bool{}
	for _, s := range d.Sodas {
		c.row("soda", s.ID, seen)
		c.whole("cost", s.Cost, 0, largestValue)
		c.whole("camp_tier", s.CampTier, 1, len(d.CampTiers))
		c.between("duration_s", s.Seconds, d.Rules.Timing.Drink+1, largestValue)
		c.between("bite_mult", s.BiteMult, 0.1, largestMult)
		c.between("reel_base", s.ReelBase, 0.1, largestMult)
		c.between("xp_mult", s.XPMult, 0, largestMult)
		c.bonus(s.Bonus)
	}
}

func (c *validator) bonus(b Bonus) {
	oneOf(c, "bonus_kind", b.Kind, NoBonus, FlatDollars, ShareOfWorth)
	most := float64(largestValue)
	if b.Kind == ShareOfWorth {
		most = largestMult
	}
	c.between("bonus_low", b.Low, 0, most)
	c.between("bonus_high", b.High, b.Low, most)
}

func (c *validator) qualities(grades []Grade) {
	seen := map[string]bool{}
	for _, g := range grades {
		c.row("quality", g.ID, seen)
		c.between("worth", g.Worth, 0, largestMult)
		c.between("fight_scale", g.FightScale, 0, largestMult)
		c.between("fight_offset", g.FightOffset, 0, largestMult)
	}
}

func (c *validator) sizes(d *Data) {
	const order = "the rows must ascend from a ratio of 0"
	for i, band := range d.SizeBands {
		c.about(fmt.Sprint("size band ", i+1)).between("from", band.From, 0, largestMult)
		c.require(i == 0 && band.From == 0 || i > 0 && band.From > d.SizeBands[i-1].From, order)
		c.between("multiplier", band.Multiplier, 0, largestMult)
	}
	for i, prefix := range d.SizePrefixes {
		c.about(fmt.Sprint("size prefix ", i+1)).between("from", prefix.From, 0, largestMult)
		c.require(i == 0 && prefix.From == 0 || i > 0 && prefix.From > d.SizePrefixes[i-1].From, order)
		c.require(prefix.ID != "", "the id is empty")
	}
}

func (c *validator) upgrades(g *Game) {
	for _, u := range g.data.Upgrades {
		oneOf(c.about("upgrade"), "id", u.ID, UpgradeIDs()...)
	}
	limits := map[UpgradeID][2]float64{
		RodPower: {1, largestValue}, RodSpeed: {0, largestMult}, RodChance: {0, largestMult},
		RodLuck: {0, float64(Alpha)}, Tacklebox: {1, MaxTacklebox},
		BuddyLevel: {0, float64(Alpha)}, BuddySpeed: {1, largestMult},
	}
	for _, id := range UpgradeIDs() {
		c.about("upgrade "+string(id)).whole("the number of levels", len(g.upgrades[id]), 1, mostRows)
		for i, u := range g.upgrades[id] {
			c.about(fmt.Sprintf("upgrade %s level %d", id, u.Level)).require(u.Level == i, "levels must count up from 0")
			c.whole("cost", u.Cost, 0, largestValue)
			c.between("value", u.Value, limits[id][0], limits[id][1])
		}
	}
}
