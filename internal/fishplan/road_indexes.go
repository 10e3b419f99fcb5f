package fishplan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/builds"
	"github.com/creel-calc/creel/internal/lists"
	"github.com/creel-calc/creel/internal/message"
)

// An indexOutline is one way to all the indexes: buy the start of an order, fill
// some indexes while saving up, buy what the rest need, and fill those.
type indexOutline struct {
	start       []Step
	early, late []fish.Area
	needed      []Purchase
	hours       float64 // a rough mean
}

// indexRoad tries every point at which to stop shopping, by rough estimates, and
// plans the best in full.
func (s *shop) indexRoad(ctx context.Context, seed uint64) (*Road, error) {
	g, heaviest := s.game, 0.0
	for _, area := range Indexed(g) {
		for _, species := range s.player.Missing(g, area) {
			heaviest = max(heaviest, *species.MinKg)
		}
	}
	if heaviest == 0 {
		step, err := s.bestStep(ctx, fish.Money{}, nil)
		return &Road{Steps: []Step{step}}, err
	}
	order, err := s.quickestOrder(ctx, fish.Money{}, heaviest)
	if err != nil {
		return nil, err
	}
	var strongRod []Purchase
	if rod, sold := builds.CheapestRodFor(g, heaviest); sold && slices.ContainsFunc(s.stock, func(gear fish.Gear) bool { return gear.ID == rod.ID }) {
		strongRod = []Purchase{GearPurchase(rod)}
	}
	best := indexOutline{hours: math.Inf(1)}
	for n := range order {
		o, err := s.outline(ctx, order[:n+1], strongRod)
		if err != nil {
			return nil, err
		}
		if o.hours < best.hours {
			best = o
		}
	}
	if math.IsInf(best.hours, 1) {
		return nil, message.Errorf("no build that you can get catches every species at that time and in that weather: see what blocks them with {creel fish index}")
	}
	steps, err := s.fillOutline(ctx, best, seed)
	if err != nil {
		return nil, err
	}
	hours, err := playSteps(ctx, g, s.player.Money, steps, seed)
	return &Road{Steps: withoutShortSaving(steps), Hours: hours}, err
}

// withoutShortSaving leaves out each step that only saves up and is hardly ever
// needed. The step before it then does that saving.
func withoutShortSaving(steps []Step) []Step {
	const aMinute = 1.0 / 60
	kept := steps[:1:1]
	for _, step := range steps[1:] {
		if len(step.Buy) == 0 && len(step.Species) == 0 && step.Sales+step.Level == 0 && step.Hours < aMinute {
			kept[len(kept)-1].Hours += step.Hours
		} else {
			kept = append(kept, step)
		}
	}
	return kept
}

// gates returns the purchases that open the gated areas with species left.
func (s *shop) gates() (gates []Purchase) {
	for _, area := range Indexed(s.game) {
		if !slices.Contains(s.player.Areas, area.ID) && len(s.player.Missing(s.game, area)) > 0 {
			gates = append(gates, Purchase{ID: area.ID, Name: area.Name, Cost: area.GateCoins, Kind: GateKind})
		}
	}
	return gates
}

// outline estimates the road that stops shopping at the last of some steps, but
// for a boat, the gates and perhaps a stronger rod.
func (s *shop) outline(ctx context.Context, start []Step, strongRod []Purchase) (indexOutline, error) {
	bought, saving := purchasesOf(start), start[len(start)-1]
	lacks := func(p Purchase) bool {
		return !slices.ContainsFunc(bought, func(b Purchase) bool { return b.ID == p.ID })
	}
	var boat []Purchase
	if s.boat != nil {
		boat = []Purchase{*s.boat}
	}
	wallet := s.player.Money - Cost(bought)
	for _, step := range start[:len(start)-1] {
		wallet += step.Hours * step.Money
	}
	now, err := draftIndexes(ctx, s.game, s.after(bought), Indexed(s.game))
	if err != nil {
		return indexOutline{}, err
	}

	best := indexOutline{hours: math.Inf(1)}
	for _, rod := range [][]Purchase{nil, lists.Filter(strongRod, lacks)} {
		o := indexOutline{start: start, needed: slices.Concat(lists.Filter(boat, lacks), rod, s.gates()), hours: totalHours(start[:len(start)-1])}
		later := now
		if len(o.needed) > 0 {
			if later, err = draftIndexes(ctx, s.game, s.after(slices.Concat(bought, o.needed)), Indexed(s.game)); err != nil {
				return indexOutline{}, err
			}
		}
		if slices.ContainsFunc(later, func(d draft) bool { return d.blocked > 0 }) {
			continue
		}
		// An index comes early while there is saving to do, unless it is far slower then.
		short := Cost(o.needed) - wallet
		for _, d := range now {
			i := slices.IndexFunc(later, func(l draft) bool { return l.area.ID == d.area.ID })
			if d.blocked == 0 && (len(rod) == 0 || d.hours-later[i].hours < min(d.coins, short)/saving.Money) {
				o.early, o.hours, short, later = append(o.early, d.area), o.hours+d.hours, short-d.coins, slices.Delete(slices.Clone(later), i, i+1)
			}
		}
		o.hours += max(0, short) / saving.Money
		for _, d := range later {
			o.late, o.hours = append(o.late, d.area), o.hours+d.hours
		}
		if o.hours < best.hours {
			best = o
		}
	}
	return best, nil
}

// fillOutline turns an outline into steps. A gated area comes last, so that the
// catch that opens it has the most time to turn up.
func (s *shop) fillOutline(ctx context.Context, o indexOutline, seed uint64) ([]Step, error) {
	steps, p := slices.Clone(o.start[:len(o.start)-1]), s.player
	buy := o.start[len(o.start)-1].Buy
	// add appends steps, the first of which makes the purchases that are due.
	add := func(more ...Step) {
		if len(more) > 0 {
			more[0].Buy, buy = buy, nil
			steps = append(steps, more...)
		}
	}
	// current returns the player as they are by now.
	current := func() *shop {
		now := *s
		now.player.Caught, now.player.Play = p.Caught, p.Play
		return &now
	}
	fill := func(area fish.Area) error {
		more, _, after, err := fillIndex(ctx, s.game, current().after(append(purchasesOf(steps), buy...)), area, seed)
		p = after
		add(more...)
		return err
	}
	saveFor := func(purchase Purchase, catch string) error {
		step, err := current().bestStep(ctx, fish.Money{}, append(purchasesOf(steps), buy...))
		if species, unknown := s.game.Datamine().Species(catch); unknown == nil && !p.Caught[catch] {
			step.Species = []fish.Species{species}
		}
		add(step)
		buy = []Purchase{purchase}
		return err
	}

	var errs []error
	for _, area := range o.early {
		errs = append(errs, fill(area))
	}
	gated := func(area fish.Area) bool { return !slices.Contains(s.player.Areas, area.ID) }
	for _, purchase := range lists.Filter(o.needed, func(p Purchase) bool { return p.Kind != GateKind }) {
		errs = append(errs, saveFor(purchase, ""))
	}
	for _, area := range lists.Filter(o.late, func(a fish.Area) bool { return !gated(a) }) {
		errs = append(errs, fill(area))
	}
	for _, gate := range s.gates() {
		area, err := s.game.Area(gate.ID)
		errs = append(errs, err, saveFor(gate, area.GateCatch), fill(area))
	}
	return steps, cmp.Or(errs...)
}
