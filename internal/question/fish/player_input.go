package fish

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/fish/plan"
	"github.com/creel-calc/creel/internal/fishplan"
	"github.com/creel-calc/creel/internal/message"
	"github.com/creel-calc/creel/internal/names"
	"github.com/creel-calc/creel/internal/numeral"
	"github.com/creel-calc/creel/internal/question"
)

// These lie far beyond what any player has.
const (
	mostCoins  = 1e12
	mostRelics = 10_000 // of a kind
)

// playerInput is the one Fish! player: what they own and have done, and the build
// in hand. Each input given lies over the same one in the code.
type playerInput struct {
	form                       *question.Form
	rod, line, bobber, enchant *question.Field[string]
	own, relics, caught, areas *question.Field[[]string]
	money                      *question.Field[float64]
	level, indexes             *question.Field[int]
	code                       *question.Field[string]
}

func playerInputs(f *question.Form) playerInput {
	in := playerInput{form: f}
	end := f.Group("Build", question.AboutBuild)
	in.rod = f.Text("rod", "the rod in hand; a build without one has the Stick and String").Choices(gearChoices((*fish.Game).Rods))
	in.line = f.Text("line", "the line in hand; a build without one has the Basic Line").Choices(gearChoices((*fish.Game).Lines))
	in.bobber = f.Text("bobber", "the bobber in hand; a build without one has the Basic Bobber").Choices(gearChoices((*fish.Game).Bobbers))
	in.enchant = f.Text("enchant", "the enchant on the rod in hand").Choices(enchantChoices)
	end()
	defer f.Group("Player", question.AboutPlayer)()
	in.own = f.List("own", "the rods, lines and bobbers that you own, separated by commas; write a rod with its enchant as slim_rod:curious").
		Choices(partChoices).Label("Gear owned")
	in.money = f.Number("money", "the coins in hand").Range(0, mostCoins).Default(0).Unit("coins")
	in.level = f.Int("level", "your level").Range(1, mostStat).Default(1)
	in.relics = f.List("relics", "the relics in hand, each with its count, such as old:12,mossy:2").Choices(relicChoices)
	in.caught = f.List("caught", "the species that you have caught; an area stands for its whole index").Choices(indexChoices).Label("Species caught")
	in.indexes = f.Int("indexes", "how many area indexes you have finished, each worth 15 luck").Range(0, fish.MaxIndexes).Default(0).Label("Indexes finished")
	in.areas = f.List("areas", "the areas open to you, or all").Choices(areaChoices).Label("Areas open")
	in.code = f.Text("player", "a player code from {creel fish player}, in place of these inputs").Label("Player code").Advanced()
	return in
}

// A player is what a playerInput says.
type player struct {
	fishplan.Player
	// hand holds the parts named as in hand, with starter gear for the rest.
	hand fish.Build
	// flags describes the player in full, by ids. It leaves out what was not said.
	flags playerFlags
}

// said reports whether any of some inputs was given, by itself or in the code.
func (p player) said(inputs ...string) bool {
	return slices.ContainsFunc(inputs, func(name string) bool { return len(p.flags[name]) > 0 })
}

func (p player) saidGear() bool { return p.said("own", "rod", "line", "bobber", "enchant") }

// inputs returns the player as a form shows them, with the enchant of the rod in hand.
func (p player) inputs() map[string][]string {
	inputs := maps.Clone(p.flags)
	if enchant, known := p.Kit.Enchanted[p.hand.Rod.ID]; known && p.said("rod") {
		inputs["enchant"] = []string{enchant}
	}
	return inputs
}

// link returns the inputs that give this player, for a link.
func (p player) link() map[string]string {
	if len(p.flags) == 0 {
		return map[string]string{}
	}
	return map[string]string{"player": p.flags.code()}
}

// A playerReader reads each input, or else its value in the code.
type playerReader struct {
	playerInput
	game   *fish.Game
	inCode playerFlags
	player
	err error // the first
}

// player returns the player. Their Play holds only the finished indexes.
func (in playerInput) player(g *fish.Game) (player, error) {
	r := &playerReader{playerInput: in, game: g, player: player{flags: playerFlags{}}}
	if in.code.Given() {
		r.inCode, r.err = question.Resolve(in.code, readPlayerCode)
	}
	r.Money = readNumber(r, "money", in.money, 0, mostCoins)
	r.Level = readNumber(r, "level", in.level, 1, mostStat)
	if _, err := g.LevelXP(r.Level); err != nil {
		r.err = cmp.Or(r.err, in.level.Blame(err))
	}
	r.readGear()
	r.readRelics()
	r.readAreas()
	r.readCaught()
	r.Play.Indexes = max(readNumber(r, "indexes", in.indexes, 0, fish.MaxIndexes), min(len(r.Finished(g)), fish.MaxIndexes))
	return r.player, r.err
}

func readNumber[T int | float64](r *playerReader, name string, field *question.Field[T], least, most float64) T {
	value := field.Get()
	if texts := r.inCode[name]; !field.Given() && len(texts) > 0 {
		x, err := strconv.ParseFloat(texts[0], 64)
		if err != nil || !(x >= least && x <= most) {
			r.err = cmp.Or(r.err, r.code.Errorf("that player code holds a number that cannot be right: make it again with {creel fish player}"))
			return value
		}
		value = T(x)
	}
	if float64(value) > least {
		r.flags[name] = []string{strconv.FormatFloat(float64(value), 'f', -1, 64)}
	}
	return value
}

// each reads the values of a list, and blames the input that they came from.
func (r *playerReader) each(name string, field *question.Field[[]string], read func(value string) error) {
	values, blame := field.Get(), field.Blame
	if !field.Given() {
		values, blame = r.inCode[name], r.code.Blame
	}
	for _, value := range values {
		if r.err == nil {
			r.err = blame(read(value))
		}
	}
}

// readPart reads one part of the build in hand, if it was said.
func readPart[T any](r *playerReader, name string, field *question.Field[string], find func(string) (T, error), into *T) (said bool) {
	typed, blame := field.Get(), field.Blame
	if !field.Given() {
		if len(r.inCode[name]) == 0 {
			return false
		}
		typed, blame = r.inCode[name][0], r.code.Blame
	}
	part, err := find(typed)
	if r.err = cmp.Or(r.err, blame(err)); err == nil {
		*into = part
	}
	return err == nil
}

func (r *playerReader) readGear() {
	g, hand := r.game, &r.hand
	own, blame := r.own.Get(), r.own.Blame
	if !r.own.Given() {
		own, blame = r.inCode["own"], r.code.Blame
	}
	kit, err := plan.Own(g, own...)
	r.err = cmp.Or(r.err, blame(err))
	*hand, _ = g.Build("", "", "", "") // every game has starter gear
	held := func(name, id string, said bool) {
		if said {
			r.flags[name] = []string{id}
		}
	}
	saidRod, saidLine := readPart(r, "rod", r.rod, g.Rod, &hand.Rod), readPart(r, "line", r.line, g.Line, &hand.Line)
	saidBobber, saidEnchant := readPart(r, "bobber", r.bobber, g.Bobber, &hand.Bobber), readPart(r, "enchant", r.enchant, g.Enchant, &hand.Enchant)
	if r.err != nil {
		return
	}
	held("rod", hand.Rod.ID, saidRod)
	held("line", hand.Line.ID, saidLine)
	held("bobber", hand.Bobber.ID, saidBobber)
	// An enchant that is on a rod is kept with that rod, so that it never follows to another.
	held("enchant", hand.Enchant.ID, saidEnchant && !saidRod)

	loose := looseEnchants(kit)
	// With one rod of their own, a player has said which holds the enchant.
	rods := slices.DeleteFunc(slices.Clone(kit.Rods), func(rod fish.Gear) bool { return rod.Starter })
	switch onRod, known := kit.Enchanted[hand.Rod.ID]; {
	case saidEnchant && saidRod:
		kit.Enchanted[hand.Rod.ID] = hand.Enchant.ID
	case saidEnchant && len(rods) == 1:
		kit.Enchanted[rods[0].ID] = hand.Enchant.ID
	case saidEnchant:
		loose = append(loose, hand.Enchant)
	case known:
		hand.Enchant, _ = g.Enchant(onRod) // Own has found it
	}
	own = nil
	for _, gear := range slices.Concat(g.Rods(), g.Lines(), g.Bobbers()) {
		if enchant, known := kit.Enchanted[gear.ID]; known {
			own = append(own, gear.ID+":"+enchant)
		} else if !gear.Starter && (kit.Has(gear.ID) || slices.Contains([]string{hand.Rod.ID, hand.Line.ID, hand.Bobber.ID}, gear.ID)) {
			own = append(own, gear.ID)
		}
	}
	for _, enchant := range loose {
		if enchant.ID != fish.None && !slices.Contains(own, enchant.ID) && !slices.Contains(slices.Collect(maps.Values(kit.Enchanted)), enchant.ID) {
			own = append(own, enchant.ID)
		}
	}
	if len(own) == 0 && r.own.Given() {
		own = []string{hand.Rod.ID} // so that the code still says that this is all
	}
	if len(own) > 0 {
		r.flags["own"] = slices.Clone(own)
	}
	for _, rod := range g.Rods() {
		if rod.AtLevel > 0 && r.Level >= rod.AtLevel {
			own = append(own, rod.ID)
		}
	}
	r.Kit, r.err = plan.Own(g, own...)
}

// looseEnchants lists those that are owned, without the rod that holds them being known.
func looseEnchants(kit plan.Kit) []fish.Enchant {
	return slices.DeleteFunc(slices.Clone(kit.Enchants), func(e fish.Enchant) bool { return e.ID == fish.None || !kit.Fits(fish.Gear{}, e) })
}

func (r *playerReader) readRelics() {
	r.Relics = map[string]int{}
	r.each("relics", r.relics, func(value string) error {
		name, count, counted := strings.Cut(numeral.Narrow(value), ":")
		relic, err := r.game.Relic(name)
		if err != nil {
			return message.Errorf("%w. Give each relic with its count, such as {--relics old:12,mossy:2}", err)
		}
		n := numeral.Number{Value: 1}
		if counted {
			n, err = numeral.Typed(message.New("the count of %s", relic.Name), count, numeral.Quantity{})
		}
		if total := n.Value + float64(r.Relics[relic.ID]); err == nil && (n.Value < 0 || total > mostRelics || n.Value != math.Trunc(n.Value)) {
			return message.Errorf("the count of %s must be a whole number from 0 to %d, not %v", relic.Name, mostRelics, total)
		}
		r.Relics[relic.ID] += int(n.Value)
		return err
	})
	for _, relic := range r.game.Relics() {
		if n := r.Relics[relic.ID]; n > 0 {
			r.flags["relics"] = append(r.flags["relics"], relic.ID+":"+strconv.Itoa(n))
		}
	}
}

func (r *playerReader) readAreas() {
	open := map[string]bool{}
	r.each("areas", r.areas, func(value string) error {
		area, err := findArea(r.game, value)
		if names.Key(value) == "all" {
			area.ID, err = fish.AnyArea, nil
		}
		open[area.ID] = true
		return err
	})
	for _, area := range r.game.Areas() {
		if open[area.ID] || open[fish.AnyArea] {
			r.Areas = append(r.Areas, area.ID)
			r.flags["areas"] = r.Areas
		}
	}
}

// findArea finds an area by its own name or by that of one of its spots.
func findArea(g *fish.Game, name string) (fish.Area, error) {
	area, err := g.Area(name)
	if spot, spotErr := g.Spot(name); err != nil && spotErr == nil {
		return g.Area(spot.Area)
	}
	return area, err
}

func (r *playerReader) readCaught() {
	r.Caught = map[string]bool{}
	var known [][]string // ids and names
	r.each("caught", r.caught, func(value string) error {
		if known == nil {
			for _, s := range allFish(r.game) {
				known = append(known, []string{s.ID, s.Name})
			}
			for _, area := range fishplan.Indexed(r.game) {
				known = append(known, []string{area.ID, area.Name})
			}
		}
		found, err := names.Find("fish", value, known, func(spellings []string) []string { return spellings })
		if err == nil {
			r.Caught[found[0]] = true
		}
		return err
	})
	for _, area := range fishplan.Indexed(r.game) {
		if r.Caught[area.ID] {
			r.tick(r.game.Index(area)...)
			delete(r.Caught, area.ID)
		}
	}
	r.tick()
}

// tick marks species as caught.
func (p *player) tick(species ...fish.Species) {
	for _, s := range species {
		p.Caught[s.ID] = true
	}
	if len(p.Caught) > 0 {
		p.flags["caught"] = slices.Sorted(maps.Keys(p.Caught))
	}
}

// inHand returns the build that the player fishes with: the one that they named,
// or else the richest that they own.
func (p player) inHand(f *question.Form, g *fish.Game) (fish.Build, error) {
	if p.said("rod", "line", "bobber") || len(p.Spots(g)) == 0 || len(p.Kit.Rods)+len(p.Kit.Lines)+len(p.Kit.Bobbers) == 3 && !p.said("own") {
		return p.hand, nil
	}
	if p.said("enchant") {
		p.Kit.Enchants, p.Kit.Enchanted = []fish.Enchant{p.hand.Enchant}, nil
	}
	// The search is among what is owned, so it is over before anyone could cancel it.
	best, _, err := p.Best(context.Background(), g, fish.Money{}, p.Spots(g))
	if p.said("own") && len(p.Kit.Rods) > 1 {
		f.Note("No build in hand was given, so this is the richest that you own: name another with {--rod}, {--line} and {--bobber}.")
	}
	return best.Build, err
}

// spots returns the one spot that a field names, or else all that are known and open.
func (p player) spots(g *fish.Game, field *question.Field[string]) ([]fish.Spot, error) {
	open := p.Spots(g)
	switch {
	case field.Given() || p.Areas == nil:
		return spots(g, field)
	case len(open) == 0:
		return nil, message.Errorf("nobody knows what bites in those areas: add another to {--areas}")
	}
	return open, nil
}

// noteLooseEnchants warns that enchants of no known rod are counted on every rod.
func (p player) noteLooseEnchants(f *question.Form) {
	if loose := looseEnchants(p.Kit); len(loose) > 0 {
		f.Note("%s is counted on any rod, though an enchant stays on its own. Say which holds it, as in {--own %s}.",
			loose[0].Name, p.StrongestRod().ID+":"+loose[0].ID)
	}
}
