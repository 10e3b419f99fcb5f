package webfishing

import (
	"context"
	"slices"

	"github.com/creel-calc/creel/internal/question"
	"github.com/creel-calc/creel/webfishing"
)

type shopAnswer struct {
	CampTiers []shopTier    `json:"camp_tiers"`
	Stock     []shopOffer   `json:"stock"`
	Upgrades  []shopUpgrade `json:"upgrades"`
	// The game has code for both, and runs neither.
	FavoredSellMultiplier float64 `json:"favored_sell_multiplier" doc:"1: favored sell has no effect."`
	Rotation              bool    `json:"rotation" doc:"False: stock and prices are fixed."`
	question.Noted

	player *webfishing.Player
	tier   int // the one asked about, or 0
}

type shopTier struct {
	Tier       int      `json:"tier"`
	Cost       int      `json:"cost"`
	TotalCost  int      `json:"total_cost"`
	Instalment int      `json:"instalment"`
	Unlocks    []string `json:"unlocks" doc:"Ids in stock."`
}

type shopOffer struct {
	ID       string  `json:"id"`
	Name     string  `json:"name"`
	Kind     string  `json:"kind"`
	Cost     *int    `json:"cost" doc:"Null for a shelf of items with prices of their own."`
	CampTier *int    `json:"camp_tier" doc:"Null if it is not known to need one."`
	Journal  *string `json:"journal" doc:"The quality, or any, in which the whole journal must be filled first."`
	Owned    *bool   `json:"owned" doc:"Null without a save, and for what Creel does not read from one."`
}

type shopUpgrade struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Costs     []int  `json:"costs" doc:"Of each step, from level 1."`
	TotalCost int    `json:"total_cost"`
	Level     *int   `json:"level" doc:"The save's."`
}

func shopQuestion() question.Question {
	return question.New(question.About{
		Path: "webfishing/shop", Title: "Shop and camp tiers",
		Summary: "Camp tiers, what each unlocks, and the shops' fixed stock",
		Help: "Lists what is on sale, at which camp tier and for how much. With a save it marks what you own. " +
			"For what is worth buying, ask {\"creel wf upgrade\"}.",
		Examples: []string{"creel wf shop", "creel wf shop --tier 3", "creel wf shop --save examples/midgame.sav"},
	}, func(f *question.Form) question.Func[*shopAnswer] {
		tier := f.Int("tier", "a camp tier, to list only what it unlocks").Label("Camp tier")
		readSaved := savedAloneInputs(f)
		return withGame(f, func(_ context.Context, game *webfishing.Game) (*shopAnswer, error) {
			saved, err := readSaved(game)
			if err != nil {
				return nil, err
			}
			if top := len(game.CampTiers()); tier.Or(1) < 1 || tier.Get() > top {
				return nil, tier.Errorf("there is no camp tier %d: choose 1 to %d", tier.Get(), top)
			}
			var player *webfishing.Player
			if saved != nil {
				player = &saved.Player
			}
			a := viewShop(game, player)
			if tier.Given() {
				a.Stock = slices.DeleteFunc(a.Stock, func(o shopOffer) bool { return !o.opensAt(tier.Get()) })
				a.tier = tier.Get()
			} else {
				f.Note("The journal rods' names are inferred from their ids. Whether they or the Portable Bait Station need a camp tier is not known.")
			}
			f.Detail("Favored sell has no effect: the game's routine for it changes nothing, and every sale is at the usual price.")
			f.Detail("Shop rotation has no effect: the game never calls its routine for it, so stock and prices are fixed.")
			return a, nil
		})
	})
}

func viewShop(game *webfishing.Game, player *webfishing.Player) *shopAnswer {
	a := &shopAnswer{Stock: shopStock(game, player), FavoredSellMultiplier: 1, player: player}
	total := 0
	for _, t := range game.CampTiers() {
		total += t.Cost
		tier := shopTier{t.Tier, t.Cost, total, t.PaymentStep, []string{}}
		for _, offer := range a.Stock {
			if offer.opensAt(t.Tier) {
				tier.Unlocks = append(tier.Unlocks, offer.ID)
			}
		}
		a.CampTiers = append(a.CampTiers, tier)
	}
	for _, id := range webfishing.UpgradeIDs() {
		levels := game.Upgrades(id)
		line := shopUpgrade{ID: string(id), Name: levels[0].Name, Costs: []int{}}
		for _, level := range levels[1:] {
			line.Costs, line.TotalCost = append(line.Costs, level.Cost), line.TotalCost+level.Cost
		}
		if player != nil {
			line.Level = new(game.Level(*player, id))
		}
		a.Upgrades = append(a.Upgrades, line)
	}
	return a
}

func (o shopOffer) opensAt(tier int) bool { return o.CampTier != nil && *o.CampTier == tier }

// shopStock lists the stock by camp tier, and then what is not known to need one.
func shopStock(game *webfishing.Game, player *webfishing.Player) []shopOffer {
	world, stock := game.World(), []shopOffer{}
	offer := func(kind, id, name string, cost, tier int) {
		o := shopOffer{ID: id, Name: name, Kind: kind, Cost: question.OrNull(cost), CampTier: question.OrNull(tier)}
		if player != nil && (kind == "bait" || kind == "lure" || kind == "buddy") {
			o.Owned = new(slices.Contains(slices.Concat(player.Baits, player.Lures, player.Buddies), id))
		}
		if cost > 0 || kind == "other" {
			stock = append(stock, o)
		}
	}
	for _, b := range game.Baits() {
		offer("bait", b.ID, b.Name, b.LicenseCost, b.CampTier)
	}
	for _, l := range game.Lures() {
		offer("lure", l.ID, l.Name, l.Cost, l.CampTier)
	}
	for _, b := range world.Buddies {
		offer("buddy", b.ID, b.Name, b.Cost, b.CampTier)
	}
	for _, s := range game.Sodas() {
		offer("soda", s.ID, s.Name, s.Cost, s.CampTier)
	}
	for _, t := range world.Tickets {
		offer("ticket", t.ID, t.Name, t.Cost, t.CampTier)
	}
	for _, item := range world.Stock {
		offer("other", item.ID, item.Name, item.Cost, item.CampTier)
		stock[len(stock)-1].Journal = question.OrNull(item.Journal)
	}
	order := func(o shopOffer) int {
		if o.CampTier == nil {
			return len(game.CampTiers()) + 1
		}
		return *o.CampTier
	}
	slices.SortStableFunc(stock, func(a, b shopOffer) int { return order(a) - order(b) })
	return stock
}
