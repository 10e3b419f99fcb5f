package webfishing

import (
	"math"
	"slices"

	"github.com/creel-calc/creel/internal/cpu"
	"github.com/creel-calc/creel/sim"
)

// A Tackle is a setup in a player's hands, laid out for an [Angler] to cast
// with. It never changes, so anglers may share one.
type Tackle struct {
	rig  Rig
	bait int // its place in the table of baits
	// A bite takes wholeBait, and one more with the chance extraBait.
	wholeBait, mostBait int
	extraBait           float64
	// dryBite and wetBite are a check's chance before Rod Chance and misses.
	dryBite, wetBite float64
	ladder           []float64 // the rungs from Shining up to the bait's last

	water, void, junk, rain, rainOverJunk *lootLine
	chest, coinBag                        int
}

// Tackle prepares a setup for casting. It takes some microseconds, so keep it.
func (g *Game) Tackle(s Setup, p Player) (*Tackle, error) {
	rig, err := g.Rig(s, p)
	if err != nil {
		return nil, err
	}
	whole, extra := math.Modf(rig.Lure.BaitPerBite)
	t := &Tackle{
		rig:       rig,
		bait:      slices.IndexFunc(g.data.Baits, func(b Bait) bool { return b.ID == rig.Bait.ID }),
		wholeBait: int(whole), mostBait: int(math.Ceil(rig.Lure.BaitPerBite)), extraBait: extra,
		ladder: g.Ladder(rig.Bait, rig.Ripple)[Shining:],
		chest:  g.speciesIndex[TreasureChest], coinBag: g.speciesIndex[CoinBag],
	}
	for len(t.ladder) > 0 && t.ladder[len(t.ladder)-1] == 0 {
		t.ladder = t.ladder[:len(t.ladder)-1]
	}
	t.dryBite = rig.Bait.CatchChance * rig.biteMult()
	rig.Rain = true
	t.wetBite = rig.Bait.CatchChance * rig.biteMult()
	g.setLootLines(t)
	return t, nil
}

// A Cast is what one cast of an [Angler] hooked, took and paid.
type Cast struct {
	// Species is a place in [Game.AllSpecies], or [NoSpecies].
	Species int
	Size    float64
	Quality Quality
	Price   int // of one item, whether or not it was landed or can be sold
	// Landed counts the items: 0 for a lost fight, 2 for a doubled catch.
	Landed int

	// Where the line was at the bite. Rain counts any cloud.
	Water        Water
	Rain, Ripple bool

	XP      int
	Earned  int // sales, the Coin Bag and cash from lure and soda
	Spent   int // refills and sodas, as they are bought
	Seconds float64
}

// NoSpecies is the species of a [Cast] whose draws found nothing within the
// bait's tier, which ends like a fight lost at once. The built-in tables never
// leave it so.
const NoSpecies = -1

// An Angler rolls the game's literal dice, one cast at a time. It shares the
// tables and the price of an item with the exact methods, and none of their
// sums, so that each checks the other. It is not safe for concurrent use.
//
// The angler casts at a random moment of the bite timer, hits yank spots at a
// steady rate and clicks every star. It refills a bait when the next bite could
// run it short, and keeps up the soda of the tackle that it casts with.
type Angler struct {
	game  *Game
	rules *Rules
	dice  *sim.Dice
	lobby *Lobby

	now, showerUntil         float64
	soda                     string // the id of the one being kept up
	sodaUntil, sodaPerSecond float64
	boxes                    []baitBox // by bait
	_                        cpu.Pad
}

// A baitBox counts what has gone from one bait's stock since it was full.
type baitBox struct{ used, capacity int }

// NewAngler returns an angler, who must be started before casting. With a
// lobby, the angler keeps its clock in step and is rained on by its clouds.
func (g *Game) NewAngler(lobby *Lobby) *Angler {
	return &Angler{game: g, rules: &g.data.Rules, lobby: lobby, boxes: make([]baitBox, len(g.data.Baits), mostRows)}
}

// Start begins play at second 0 with a full tacklebox, in a new lobby if
// the angler has one.
func (a *Angler) Start(dice *sim.Dice) {
	clear(a.boxes)
	*a = Angler{game: a.game, rules: a.rules, dice: dice, lobby: a.lobby, boxes: a.boxes}
	if a.lobby != nil {
		a.lobby.start(dice)
	}
}

// Now returns the seconds since [Angler.Start].
func (a *Angler) Now() float64 { return a.now }

// Wait lets some seconds pass.
func (a *Angler) Wait(seconds float64) {
	a.now += seconds
	if a.lobby != nil {
		a.lobby.advance(a.now)
	}
}

// InRain reports whether a cloud is over the angler: the lobby's, or that of
// their own Shower Lure.
func (a *Angler) InRain() bool {
	return a.now < a.showerUntil || a.lobby != nil && a.lobby.raining()
}

// Owed returns the value of the bait used since its last refill, less that of
// the soda time still to come.
func (a *Angler) Owed() float64 {
	owed := 0.0
	for i, box := range a.boxes {
		if box.used > 0 {
			owed += float64(a.game.data.Baits[i].FullRefillCost*box.used) / float64(box.capacity)
		}
	}
	if a.soda != "" {
		owed += a.sodaPerSecond * (a.now - a.sodaUntil)
	}
	return owed
}

// Cast plays one cast with a tackle of the angler's game, up to the rod being
// back in hand, and overwrites c with it. It allocates nothing.
func (a *Angler) Cast(t *Tackle, c *Cast) {
	start, timing := a.now, &a.rules.Timing
	*c = Cast{Water: t.rig.Water, Ripple: t.rig.Ripple}
	c.Spent = a.drink(&t.rig.Soda)
	a.now += t.rig.Delay + timing.Cast
	c.Rain = a.awaitBite(t)
	c.Spent += a.spendBait(t)
	if a.hook(t, c); c.Species != NoSpecies {
		a.play(t, c)
	} else {
		a.now += timing.lostSeconds() - timing.Cast
	}
	a.Wait(0)
	c.Seconds = a.now - start
}

// drink buys the sodas that have come due. The next is taken to be drunk just
// as the last runs out, even if that was in the middle of a cast.
func (a *Angler) drink(soda *Soda) (spent int) {
	if soda.ID != a.soda {
		a.soda, a.sodaUntil = soda.ID, a.now
	}
	for soda.ID != "" && a.sodaUntil <= a.now {
		a.sodaPerSecond = float64(soda.Cost) / soda.Seconds
		a.sodaUntil += soda.Seconds
		a.now += a.rules.Timing.Drink
		spent += soda.Cost
	}
	return spent
}

// awaitBite runs the bite checks, and reports whether it rains at the bite.
func (a *Angler) awaitBite(t *Tackle) (rain bool) {
	rules, dice := &a.rules.Bite, a.dice
	// A random moment is likelier to fall in a long gap of the timer.
	for {
		if left := rules.MaxGap * dice.Float(); left < rules.MinGap || left < dice.Between(rules.MinGap, rules.MaxGap) {
			a.Wait(left)
			break
		}
	}
	for factor := 1 + t.rig.BiteBonus; ; factor += rules.MissBonus {
		chance := t.dryBite
		if rain = a.InRain(); rain {
			chance = t.wetBite
		}
		if dice.Pass(chance * factor) {
			return rain || t.rig.Rain
		}
		a.Wait(dice.Between(rules.MinGap, rules.MaxGap))
	}
}

// spendBait takes a bite's bait, and returns the cost of any refill after it.
func (a *Angler) spendBait(t *Tackle) int {
	box := &a.boxes[t.bait]
	box.capacity = t.rig.Tacklebox
	box.used += t.wholeBait
	if t.extraBait > 0 {
		box.used += cpu.Bit(a.dice.Pass(t.extraBait))
	}
	stock := box.capacity - box.used
	if stock >= t.mostBait {
		return 0
	}
	box.used = 0
	return t.rig.Bait.refillCost(max(0, stock), box.capacity)
}

// refillCost returns the price of filling a tacklebox that still holds some of
// the bait.
func (b Bait) refillCost(stock, capacity int) int {
	return int(math.Ceil(float64(b.FullRefillCost) * (1 - float64(stock)/float64(capacity))))
}
