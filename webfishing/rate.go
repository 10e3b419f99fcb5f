package webfishing

import "errors"

const secondsPerHour = 3600

// A Rate is a setup in a player's hands, by the hour, in the long run. It rests
// on the fight's model (see [Outcome]) and takes it that the player clicks
// every star of the Challenge Lure as it shows, and drinks a new soda as the
// last runs out.
type Rate struct {
	NetMoney float64 // Income less Costs
	XP       float64
	Bites    float64
	Catches  float64 // fights won
	Items    float64 // Catches, and the Double Hook's copies
	// Landing is the chance that a bite is landed.
	Landing float64
	// RainShare is the part of the bites that come in rain.
	RainShare float64

	Income Income
	Costs  Costs
	Cast   CastTime
}

// Income is where the money comes from, in dollars an hour.
type Income struct {
	Sales    float64
	LureCash float64 // a bonus, or stars
	SodaCash float64
	CoinBags float64
}

// Total returns the gross income.
func (i Income) Total() float64 { return i.Sales + i.LureCash + i.SodaCash + i.CoinBags }

// Costs is where the money goes, in dollars an hour.
type Costs struct{ Bait, Soda float64 }

// Total returns all that is spent.
func (c Costs) Total() float64 { return c.Bait + c.Soda }

// CastTime is the mean seconds of a cast, won or lost.
type CastTime struct {
	Wait  float64 // for a bite
	Reel  float64 // until the fish is landed or the chaser catches up
	Fixed float64 // animations and dialogue
	Delay float64 // the player's own
}

// Total returns the seconds from one cast to the next, leaving out drinking.
func (t CastTime) Total() float64 { return t.Wait + t.Reel + t.Fixed + t.Delay }

// Rate returns what a setup earns a player by the hour. It does not ask
// whether they own the gear.
func (g *Game) Rate(s Setup, p Player) (Rate, error) { return g.Calculator().Rate(s, p) }

// Rate is [Game.Rate], sharing work with the calculator's other answers.
func (c *Calculator) Rate(s Setup, p Player) (Rate, error) {
	var y Yield
	if err := c.fill(&y, s, p); err != nil {
		return Rate{}, err
	}
	rate, _ := y.rate()
	return rate, nil
}

// A Yield is the costly half of a [Rate]: what a bite brings on one setup, for
// one Rod Power, Rod Speed and hit rate. Like its calculator, it is not safe
// for concurrent use.
type Yield struct {
	calc *Calculator
	rig  Rig
	// underCloud is the mean bite under the lure's own cloud, if that is a change.
	usual, underCloud meanBite
}

// Yield works out the part of a rate that depends on the player's Rod Power,
// Rod Speed and hit rate.
func (c *Calculator) Yield(s Setup, p Player) (*Yield, error) {
	y := new(Yield)
	if err := c.fill(y, s, p); err != nil {
		return nil, err
	}
	return y, nil
}

func (c *Calculator) fill(y *Yield, s Setup, p Player) (err error) {
	if y.rig, err = c.game.Rig(s, p); err != nil {
		return err
	}
	y.calc = c.forHitRate(&y.rig)
	y.usual = y.calc.meanBite(&y.rig)
	if y.rig.makesRain() {
		y.underCloud = y.calc.meanBite(y.rig.inRain())
	}
	return nil
}

// Rate finishes the rate for a player, who may differ from the yield's in
// anything but Rod Power, Rod Speed and hit rate.
func (y *Yield) Rate(p Player) (Rate, error) {
	if err := y.calc.game.CheckPlayer(p); err != nil {
		return Rate{}, err
	}
	forPlayer := *y
	y.calc.game.applyPlayer(&forPlayer.rig, &p)
	if forPlayer.rig.reelStats() != y.rig.reelStats() {
		return Rate{}, errors.New("the yield is for another Rod Power, Rod Speed or hit rate: get a new one")
	}
	rate, _ := forPlayer.rate()
	return rate, nil
}

// rate also returns the cycle of the lure's own clouds.
func (y *Yield) rate() (rate Rate, shower Shower) {
	r, bite := &y.rig, y.usual
	rate.Cast = y.calc.castTime(r, &bite)
	if r.Rain {
		rate.RainShare = 1
	}
	if r.makesRain() {
		dry, wet := rate.Cast, y.calc.castTime(r.inRain(), &y.underCloud)
		shower = r.inRain().shower(wet, bite.landing)
		rate.RainShare = shower.Bites / shower.Casts
		bite = meanBite{}
		bite.add(1-rate.RainShare, &y.usual)
		bite.add(rate.RainShare, &y.underCloud)
		rate.Cast = y.calc.castTime(r, &bite)
		rate.Cast.Wait += rate.RainShare * (wet.Wait - dry.Wait)
	}
	// A sum of many chances falls a hair either side of certainty.
	if bite.landing > 1-1e-12 {
		bite.landing = 1
	}
	bites := secondsPerHour * r.fishingShare() / rate.Cast.Total()
	rate.Bites, rate.Landing, rate.Catches = bites, bite.landing, bites*bite.landing
	rate.Items, rate.XP = rate.Catches*r.items(), bites*bite.xp*r.items()
	rate.Income = Income{
		Sales: bites * bite.sales * r.items(), LureCash: bites * bite.lureCash, SodaCash: bites * bite.sodaCash,
		CoinBags: rate.Catches * remember(y.calc.bags, r.BagQuality, func() float64 { return y.calc.game.meanBag(r.BagQuality) }),
	}
	if r.Soda.ID != "" {
		rate.Costs.Soda = secondsPerHour / r.Soda.Seconds * float64(r.Soda.Cost)
	}
	rate.Costs.Bait = bites * r.BaitCost()
	rate.NetMoney = rate.Income.Total() - rate.Costs.Total()
	return rate, shower
}

// fishingShare returns the part of the time that drinking leaves.
func (r *Rig) fishingShare() float64 {
	if r.Soda.ID == "" {
		return 1
	}
	return 1 - r.rules.Timing.Drink/r.Soda.Seconds
}

// waitKey is all that the wait for a bite depends on.
type waitKey struct{ chance, bonus, mult float64 }

func (c *Calculator) castTime(r *Rig, bite *meanBite) CastTime {
	timing := &r.rules.Timing
	return CastTime{
		Wait:  remember(c.waits, waitKey{r.Bait.CatchChance, r.BiteBonus, r.biteMult()}, r.MeanWait),
		Reel:  bite.reelSeconds,
		Fixed: bite.landing*timing.landedSeconds() + (1-bite.landing)*timing.lostSeconds(),
		Delay: r.Delay,
	}
}

// meanBag returns what Coin Bags of a quality add to a landing.
func (g *Game) meanBag(q Quality) float64 {
	if q == Normal {
		return 0
	}
	rules, bag := &g.data.Rules.Catch, g.data.Species[g.speciesIndex[CoinBag]]
	sum := 0
	for cm := rules.CoinBagMinCM; cm <= rules.CoinBagMaxCM; cm++ {
		sum += g.Sale(bag, float64(cm), q)
	}
	return rules.CoinBagChance * float64(sum) / float64(rules.CoinBagMaxCM-rules.CoinBagMinCM+1)
}
