package fish

import (
	"cmp"
	"slices"
)

// A Mutation is a colour, which multiplies the price.
type Mutation struct {
	ID         string     `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Multiplier float64    `csv:"multiplier" toml:"multiplier"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

func (m Mutation) spellings() []string { return []string{m.ID, m.Name} }

// A Pool is a temporary circle at sea. The zero Pool is ordinary water, and
// so is one whose Confidence is "unknown": only its name is known.
type Pool struct {
	ID                 string  `csv:"id" toml:"id"`
	Name               string  `csv:"name" toml:"name"`
	LuckMultiplier     float64 `csv:"luck_multiplier" toml:"luck_multiplier"`
	MutationMultiplier float64 `csv:"mutation_multiplier" toml:"mutation_multiplier"`
	// Favours holds the ids of colours, or a size.
	Favours    []string   `csv:"favours" toml:"favours"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

func (p Pool) spellings() []string { return []string{p.ID, p.Name} }

func (p Pool) clone() Pool {
	p.Favours = slices.Clone(p.Favours)
	return p
}

// MutationOdds is the joint chance of a catch's size and colour. Relics never
// mutate, and are not covered by it.
type MutationOdds struct {
	colours []Mutation
	// sized is the chance of a size, and huge the share of sizes that are Huge.
	sized, huge float64
	// The chance of each colour together with no size, and with a size.
	withoutSize, withSize []float64
}

// MutationOdds returns the odds of sizes and colours with an active enchant, in
// a pool. Either may be the zero value.
func (g *Game) MutationOdds(e Enchant, pool Pool) MutationOdds {
	w, rate := g.data.World, cmp.Or(pool.MutationMultiplier, 1)
	if e.Effect == MutationRate {
		rate *= e.EffectValue
	}
	both, size, colour := clamp(w.BothChance*rate), clamp(w.SizeChance*rate), clamp(w.ColourChance*rate)
	o := MutationOdds{colours: g.data.Mutations, sized: both + (1-both)*size}
	o.huge = w.favoured(pool, string(Huge), w.HugeShare, []string{string(Huge), string(Tiny)})

	var ids []string
	for _, m := range o.colours {
		if m.ID != None {
			ids = append(ids, m.ID)
		}
	}
	forced := map[string]float64{"cursed": e.Value(CursedChance) / 100, "shiny": e.Value(ShinyChance) / 100}
	kept := 1 - forced["cursed"] - forced["shiny"]
	// spread shares out an outcome of the size roll, of which some part has a colour too.
	spread := func(whole, coloured float64) []float64 {
		odds := make([]float64, len(o.colours))
		for i, m := range o.colours {
			rolled := whole - coloured
			if m.ID != None {
				rolled = coloured * w.favoured(pool, m.ID, 1/float64(len(ids)), ids)
			}
			odds[i] = kept*rolled + forced[m.ID]*whole
		}
		return odds
	}
	o.withoutSize = spread(1-o.sized, (1-o.sized)*colour)
	o.withSize = spread(o.sized, both+(1-both)*size*colour)
	return o
}

// favoured returns the chance of one mutation among those of its kind, given
// its usual chance, once the pool has had its say.
func (w World) favoured(pool Pool, id string, usual float64, kind []string) float64 {
	favourites := 0.0
	for _, favourite := range pool.Favours {
		if slices.Contains(kind, favourite) {
			favourites++
		}
	}
	if favourites == 0 {
		return usual
	}
	chance := (1 - w.PoolFavour) * usual
	if slices.Contains(pool.Favours, id) {
		chance += w.PoolFavour / favourites
	}
	return chance
}

// Chance returns the chance of a size together with a colour's id. Here an
// empty size or colour means any: ask for [Normal] or [None] to have neither.
func (o MutationOdds) Chance(size Size, colour string) float64 {
	withoutSize, withSize := 0.0, 0.0
	for i, m := range o.colours {
		if colour == "" || colour == m.ID {
			withoutSize, withSize = withoutSize+o.withoutSize[i], withSize+o.withSize[i]
		}
	}
	switch size {
	case "":
		return withoutSize + withSize
	case Normal:
		return withoutSize
	case Huge:
		return withSize * o.huge
	case Tiny:
		return withSize * (1 - o.huge)
	}
	return 0
}

// multiplier sums chance × colour multiplier over one of the two lists of odds.
func (o MutationOdds) multiplier(odds []float64) float64 {
	sum := 0.0
	for i, m := range o.colours {
		sum += odds[i] * m.Multiplier
	}
	return sum
}
