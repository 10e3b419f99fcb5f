package catchlog

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/creel-calc/creel/fish"
	"github.com/creel-calc/creel/internal/sheet"
)

// The columns of a Fish! log.
const (
	fishName = nameColumn + iota
	fishSize
	fishMutation
	fishOutcome
	fishRod
	fishEnchant
	fishSharedColumns
)

// The columns that only the fit reads.
const (
	fishWeight = fishSharedColumns + iota
	fishPrice
	fishBigCatch
	fishRodMax
	weighingCount
)

// The columns that only the luck test reads.
const (
	fishLine = fishSharedColumns + iota
	fishBobber
	fishSpot
	fishBiteCount
)

func fishColumns(more ...sheet.Column) []sheet.Column {
	return append([]sheet.Column{
		fishName:     {Names: append([]string{"fish", "species"}, otherSpeciesNames...), Required: true},
		fishSize:     {Names: []string{"size", "size mutation", "サイズ", "大きさ", "サイズ変異"}},
		fishMutation: {Names: []string{"mutation", "mutations", "colour mutation", "color mutation", "colour", "color", "変異", "突然変異", "ミューテーション", "色", "カラー"}},
		fishOutcome:  outcomeColumn(),
		fishRod:      {Names: []string{"rod", "rod name", "rod used", "竿", "釣り竿", "釣竿", "ロッド"}},
		fishEnchant:  {Names: []string{"enchant", "enchantment", "エンチャント"}},
	}, more...)
}

// A FishName is a species as a log names it. Rows of one species share one.
type FishName struct {
	ID   string // empty if neither of the game's lists has it
	Name string
}

// A FishEntry is what every row of a Fish! log says.
type FishEntry struct {
	Row      sheet.Row
	Species  *FishName
	Size     fish.Size
	Mutation *fish.Mutation
	Count    int // of such catches, at least 1
	// sized says that the size is that of the column in which the catches were counted.
	sized bool
}

// MarksMutations reports whether the row has a column for them, or one in its name.
func (e FishEntry) MarksMutations() bool {
	return e.sized || e.Row.Has(fishSize) || e.Row.Has(fishMutation) || e.Size != fish.Normal || e.Mutation.ID != fish.None
}

// A Weighing is a catch with its weight and price. What the row lacks is NaN.
type Weighing struct {
	FishEntry
	Kg, Coins, BigCatch, RodMaxKg float64
	// RodBigCatch is the Big Catch of the rod that the row names, which is only part of the total.
	RodBigCatch float64
}

// ReadWeighings reads a Fish! log for its weights and prices.
func ReadWeighings(ctx context.Context, src Source, g *fish.Game) (Log[Weighing], error) {
	kilograms := map[string]float64{
		"kg": 1, "kgs": 1, "kilos": 1, "kilograms": 1, "g": 0.001, "grams": 0.001, "t": 1000, "lb": 0.45359237, "lbs": 0.45359237,
		"キロ": 1, "キログラム": 1, "グラム": 0.001, "トン": 1000,
	}
	columns := fishColumns(
		sheet.Column{Names: weightNames, Required: true, OwnToRow: true, Units: kilograms},
		sheet.Column{
			Names: priceNames, Whole: true, OwnToRow: true,
			Units: map[string]float64{"coins": 1, "coin": 1, "c": 1, "usd": 1, "コイン": 1, "円": 1, "ドル": 1},
		},
		sheet.Column{Names: []string{"big_catch", "big catch points", "big catch rate", "bc", "ビッグキャッチ", "大物率"}, Whole: true, Units: map[string]float64{"points": 1, "pts": 1, "%": 1}},
		sheet.Column{Names: []string{"rod_max_kg", "rod max", "rod max weight", "rod limit", "rod cap", "rod capacity", "最大重量", "竿の最大重量", "重量上限"}, Whole: true, Units: kilograms},
		countColumn(countNames),
	)
	r := newFishReader(g)
	parse := func(row sheet.Row) (w Weighing, err error) {
		var errs [5]error
		if w.FishEntry, errs[0] = r.entry(row); errors.Is(errs[0], errCopy) {
			return w, errCopy
		}
		if w.Kg, errs[1] = number(row, fishWeight, 1e9); errs[1] == nil && math.IsNaN(w.Kg) {
			errs[1] = row.Errorf(fishWeight, "the catch has no weight: enter one")
		}
		w.Coins, errs[2] = number(row, fishPrice, 1e12)
		w.BigCatch, errs[3] = number(row, fishBigCatch, 1e5)
		if w.RodMaxKg, errs[4] = number(row, fishRodMax, 1e9); errs[4] == nil && w.RodMaxKg <= 0 {
			errs[4] = row.Errorf(fishRodMax, "a rod's limit must be above 0: correct it or clear the cell")
		}
		if err := cmp.Or(errs[:]...); err != nil || row.Blank(fishRod) {
			return w, err
		}
		return w, r.fillInRod(row, &w)
	}
	part := func(w Weighing, s share) (Weighing, error) {
		w.Count = s.count
		return w, nil
	}
	return format[Weighing]{columns: columns, countAt: weighingCount, parse: parse, part: part}.read(ctx, src)
}

// fillInRod takes a missing limit from the rod and its enchant.
func (r *fishReader) fillInRod(row sheet.Row, w *Weighing) error {
	if !math.IsNaN(w.RodMaxKg) && !math.IsNaN(w.BigCatch) {
		return nil
	}
	rod, err := r.rod.in(row)
	if w.RodBigCatch = rod.BigCatch; !math.IsNaN(w.RodMaxKg) {
		return nil //nolint:nilerr // With its limit given, the rod need not be a known one.
	}
	enchant, enchantErr := r.enchant.in(row)
	w.RodMaxKg = rod.MaxKg + enchant.MaxKg
	return cmp.Or(err, enchantErr)
}

// number returns NaN for a blank cell.
func number(row sheet.Row, column int, largest float64) (float64, error) {
	if row.Blank(column) {
		return math.NaN(), nil
	}
	x, err := row.Number(column)
	if err == nil && math.Abs(x) > largest {
		err = row.Errorf(column, "%g is beyond anything in the game: correct it", x)
	}
	return x, err
}

// A FishBite is a catch with what it was fished with.
type FishBite struct {
	FishEntry
	Gear FishGear
}

// FishGear holds ids, which are empty where the row does not say.
type FishGear struct{ Rod, Line, Bobber, Enchant, Spot string }

// ReadFishBites reads a Fish! log for what bit, where and on what.
func ReadFishBites(ctx context.Context, src Source, g *fish.Game) (Log[FishBite], error) {
	columns := fishColumns(
		sheet.Column{Names: []string{"line", "fishing line", "ライン", "糸", "釣り糸"}},
		sheet.Column{Names: []string{"bobber", "ウキ", "浮き", "ボバー"}},
		sheet.Column{Names: []string{"spot", "釣り場", "スポット"}},
		countColumn(countNames, looseCountNames...),
	)
	sizes := []fish.Size{fish.Normal, fish.Huge, fish.Tiny}
	for _, size := range sizes {
		columns = append(columns, countColumn([]string{string(size)}))
	}
	r := newFishReader(g)
	lines, bobbers, spots := newLookup(fishLine, g.Line), newLookup(fishBobber, g.Bobber), newLookup(fishSpot, g.Spot)
	parse := func(row sheet.Row) (FishBite, error) {
		entry, err := r.entry(row)
		rod, rodErr := r.rod.in(row)
		line, lineErr := lines.in(row)
		bobber, bobberErr := bobbers.in(row)
		enchant, enchantErr := r.enchant.in(row)
		spot, spotErr := spots.in(row)
		return FishBite{entry, FishGear{rod.ID, line.ID, bobber.ID, enchant.ID, spot.ID}}, cmp.Or(err, rodErr, lineErr, bobberErr, enchantErr, spotErr)
	}
	part := func(b FishBite, s share) (FishBite, error) {
		if b.Count = s.count; s.kind == noKind {
			return b, nil
		}
		if b.Size != fish.Normal && b.Size != sizes[s.kind] {
			return b, b.Row.Errorf(fishBiteCount+1+s.kind, "the row names another size: correct one of the two")
		}
		b.Size, b.sized = sizes[s.kind], true
		return b, nil
	}
	return format[FishBite]{columns, fishBiteCount, true, parse, part}.read(ctx, src)
}

// A fishReader reads the columns that both kinds of entry have.
type fishReader struct {
	species        *lookup[markedFish]
	size, mutation *lookup[mutations]
	outcome        *lookup[Outcome]
	rod            *lookup[fish.Gear]
	enchant        *lookup[fish.Enchant]
	plain          *fish.Mutation
}

func newFishReader(g *fish.Game) *fishReader {
	plain, _ := g.Mutation(fish.None) // Every game has it.
	findMutations := func(text string) (mutations, error) { return mutationsIn(g, text) }
	return &fishReader{
		newLookup(fishName, newFishFinder(g).find), newLookup(fishSize, findMutations), newLookup(fishMutation, findMutations),
		newLookup(fishOutcome, findOutcome), newLookup(fishRod, g.Rod), newLookup(fishEnchant, g.Enchant), &plain,
	}
}

func (r *fishReader) entry(row sheet.Row) (FishEntry, error) {
	outcome, err := r.outcome.in(row)
	if outcome == Copy {
		return FishEntry{}, errCopy
	}
	named, speciesErr := r.species.required(row)
	a, sizeErr := r.size.in(row)
	b, mutationErr := r.mutation.in(row)
	both, clash := a.and(b)
	all, nameClash := both.and(named.mutations)
	entry := FishEntry{Row: row, Species: named.species, Size: cmp.Or(all.size, fish.Normal), Mutation: cmp.Or(all.colour, r.plain)}
	return entry, cmp.Or(speciesErr, sizeErr, mutationErr, row.Blame(fishMutation, clash), row.Blame(fishName, nameClash), err)
}
