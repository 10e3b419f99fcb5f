package fish

import "slices"

// A Mutation is a colour, which multiplies the price.
type Mutation struct {
	ID         string     `csv:"id" toml:"id"`
	Name       string     `csv:"name" toml:"name"`
	Multiplier float64    `csv:"multiplier" toml:"multiplier"`
	Confidence Confidence `csv:"confidence" toml:"confidence"`
}

func (m Mutation) spellings() []string { return []string{m.ID, m.Name} }

// A Pool is a temporary circle at sea. The zero Pool is ordinary water.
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
