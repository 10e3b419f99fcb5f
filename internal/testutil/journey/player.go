package journey

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/internal/offers"
	"github.com/creel-calc/creel/internal/wfplan"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// settled is the seconds for which a lobby has been open when play starts.
const settled = 3 * hourSeconds

// A player keeps a save up to date as they fish. They sell each fish and claim each quest at once.
type player struct {
	wfplan.Request
	game       *webfishing.Game
	species    []webfishing.Species
	buddies    []webfishing.Buddy
	buddyRules webfishing.BuddyRules
	dice       *sim.Dice
	save       *save.Save

	lobby  *webfishing.Lobby
	angler *webfishing.Angler
	// The lobby's clouds roam the main map, so casts in the Void are made apart from it.
	voidAngler *webfishing.Angler
	tackles    map[webfishing.Setup]*tackle

	soda       string
	sodaUntil  float64
	ripples    float64
	buddyReady map[string]float64 // the second at which each has a fish
	slotsLeft  int
	changed    bool // something that a goal or a step waits for has happened
	err        error
}

type tackle struct {
	*webfishing.Tackle
	webfishing.Rig
}

func newPlayer(game *webfishing.Game, r wfplan.Request, dice *sim.Dice) *player {
	s := *r.Save
	s.Player, s.Quests, s.BaitStock, s.Items, s.Entries = s.Player.Clone(), slices.Clone(s.Quests), map[string]int{}, nil, nil
	for _, bait := range s.Player.Baits {
		s.BaitStock[bait] = s.Player.Tacklebox
	}
	maps.Copy(s.BaitStock, r.Save.BaitStock)
	if s.Player.Journal == nil {
		s.Player.Journal = webfishing.Journal{}
	}
	s.Player.Money, s.Unsold = s.Player.Money+s.Unsold, 0
	p := &player{
		Request: r, game: game, species: game.AllSpecies(), dice: dice, save: &s, lobby: game.NewLobby(),
		tackles: map[webfishing.Setup]*tackle{}, buddyReady: map[string]float64{}, buddies: game.Buddies(), buddyRules: game.World().Buddy,
	}
	progress := s.Progress(p.species)
	p.slotsLeft = progress.Slots - progress.Filled
	p.lobby.FollowRain, p.lobby.Players = r.Habits.FollowRain, r.Habits.Lobby
	p.angler, p.voidAngler = game.NewAngler(p.lobby), game.NewAngler(nil)
	p.angler.Start(dice)
	p.voidAngler.Start(dice)
	p.angler.Wait(settled)
	p.lobby.Take(webfishing.MeteorEvent)
	p.advanceQuests(func(*webfishing.QuestProgress) bool { return false })
	return p
}

func (p *player) hours() float64 { return (p.angler.Now() - settled) / hourSeconds }

// pay spends money if the purse holds it.
func (p *player) pay(cost int) bool {
	if cost > p.save.Player.Money {
		return false
	}
	p.save.Player.Money -= cost
	return true
}

func (p *player) buy(b wfplan.Purchase) {
	if b.ID == save.SpectralRod {
		p.save.Evidence.SpectralRod = p.pay(save.SpectralRodCost)
		return
	}
	shop := offers.For(p.game, p.save.Player)
	offer := shop.Find(b.ID, b.Level)
	if len(offer) == 0 || len(shop.Missing(p.save.Player, offer...)) != 1 || !p.pay(int(shop.Cost(offer))) {
		p.err = fmt.Errorf("the player cannot buy %s", b.Name)
		return
	}
	if p.save.Player = shop.Buy(p.save.Player, offer...); shop.Offers[offer[0]].Kind == offers.Bait {
		p.save.BaitStock[b.ID] = p.save.Player.Tacklebox
	}
	clear(p.tackles)
}

func (p *player) tackle(s webfishing.Setup) *tackle {
	if s.Rain = false; p.tackles[s] == nil { // rain is up to the sky
		t, err := p.game.Tackle(s, p.save.Player)
		rig, _ := p.game.Rig(s, p.save.Player)
		if p.tackles[s] = (&tackle{t, rig}); err != nil {
			p.err = err
		} else if !p.save.Player.HasBait(s.Bait) || !p.save.Player.HasLure(s.Lure) {
			p.err = fmt.Errorf("the player does not own %+v", s)
		}
	}
	return p.tackles[s]
}

// castOnTheMap goes to a ripple if one is due.
func (p *player) castOnTheMap(s webfishing.Setup) {
	if p.ripples < p.Habits.Ripples*p.hours() && p.lobby.Take(webfishing.RippleEvent) {
		p.ripples, s.Ripple = p.ripples+1, true
		p.angler.Wait(p.Habits.Travel)
	}
	p.cast(s)
}

// cast makes do with Worms, or without soda, if the purse cannot pay for the setup.
func (p *player) cast(s webfishing.Setup) {
	t := p.tackle(s)
	if p.err != nil {
		return
	}
	if !p.stockUp(t) {
		s.Bait = p.game.NewPlayer().Baits[0]
		p.stockUp(p.tackle(s))
	}
	if s.Soda != "" && (s.Soda != p.soda || p.angler.Now() >= p.sodaUntil) {
		if !p.pay(t.Soda.Cost) {
			s.Soda = ""
		} else if p.soda, p.sodaUntil = s.Soda, p.sodaUntil+t.Soda.Seconds; p.sodaUntil < p.angler.Now()+t.Soda.Seconds/2 {
			p.sodaUntil = p.angler.Now() + t.Soda.Seconds
		}
	}
	t = p.tackle(s)
	var c webfishing.Cast
	if s.Water == webfishing.Void {
		p.voidAngler.Cast(t.Tackle, &c)
		p.angler.Wait(c.Seconds)
	} else {
		p.angler.Cast(t.Tackle, &c)
	}
	used, extra := math.Modf(t.Lure.BaitPerBite)
	p.save.BaitStock[s.Bait] = max(0, p.save.BaitStock[s.Bait]-int(used)-cpu.Bit(p.dice.Pass(extra)))
	p.save.Selected = webfishing.Setup{Bait: s.Bait, Lure: s.Lure}
	p.gain(c.Earned, c.XP)
	for range c.Landed {
		p.land(&p.species[c.Species], c.Size, c.Quality, c.Rain)
	}
}

// stockUp refills a bait if the next bite could run it short, and reports whether there is any.
func (p *player) stockUp(t *tackle) bool {
	stock, room := p.save.BaitStock[t.Bait.ID], p.save.Player.Tacklebox
	cost := math.Ceil(float64(t.Bait.FullRefillCost) * (1 - float64(stock)/float64(room)))
	if float64(stock) < t.Lure.BaitPerBite && p.pay(int(cost)) {
		p.save.BaitStock[t.Bait.ID], stock = room, room
	}
	return stock > 0
}

func (p *player) gain(money, xp int) {
	me := &p.save.Player
	me.Money, me.XP = me.Money+money, me.XP+xp
	for me.Rank < p.game.TopRank() && me.XP >= p.game.RankXP(me.Rank) {
		me.Rank, me.XP, p.changed = me.Rank+1, me.XP-p.game.RankXP(me.Rank), true
	}
	// The game gives the achievement at once. The save's proof of it stands in for that.
	if e := &p.save.Evidence; me.Money >= 10_000 && e.DearestStock < 10_000 {
		e.DearestStock, p.changed = me.Money, true
	}
}

func (p *player) land(s *webfishing.Species, size float64, q webfishing.Quality, rain bool) {
	if p.save.FishCaught++; p.save.FishCaught == 100 {
		p.changed = true
	}
	if journal := p.save.Player.Journal; s.InJournal() && !journal[s.ID].Has(q) {
		journal[s.ID], p.slotsLeft, p.changed = journal[s.ID].With(q), p.slotsLeft-1, true
	}
	prefix, chest := p.game.SizePrefixOf(*s, size).ID, s.ID == webfishing.TreasureChest
	p.advanceQuests(func(quest *webfishing.QuestProgress) bool {
		switch quest.Repeating {
		case webfishing.LakeQuest:
			return s.Table == webfishing.LakeTable || chest
		case webfishing.OceanQuest:
			return s.Table == webfishing.OceanTable
		case webfishing.SmallQuest:
			return prefix == "tiny" || prefix == "microscopic"
		case webfishing.BigQuest:
			return prefix == "massive" || prefix == "gigantic" || prefix == "colossal"
		case webfishing.TopTierQuest:
			return s.Tier == 2
		case webfishing.ChestQuest:
			return chest
		case webfishing.RainQuest:
			return rain
		}
		return quest.Species == s.ID
	})
}

func (p *player) advanceQuests(counts func(*webfishing.QuestProgress) bool) {
	for i := range slices.Backward(p.save.Quests) {
		q, open := &p.save.Quests[i], true
		if counts(q) {
			q.Progress++
		}
		for open && q.Claimable() {
			p.gain(q.Money, q.XP)
			*q, open = p.game.Claim(*q)
		}
		if !open {
			p.save.Quests, p.changed = slices.Delete(p.save.Quests, i, i+1), true
		}
	}
}
