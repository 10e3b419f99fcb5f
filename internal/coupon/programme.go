package coupon

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/creel-calc/creel/internal/cpu"
)

// A programme finds the least costs·x with x ≥ 0 and columns·x ≥ needs, for costs
// that are not negative, by the dual simplex method. It has hundreds of rows and
// only a few bind, so it works a row out only when x falls short of it.
type programme struct {
	costs   []float64
	columns [][]float64 // by variable
	scale   []float64   // by row: what makes a shortfall comparable with others

	// Every figure is an expression in the unknowns that stand at 0 for now. Each of
	// those is a variable, or else the surplus of a row.
	unknowns []int
	inUse    []expression // the other variables
	cost     expression
	spare    [][]float64
	short    []float64
}

const surplus = -1

// An expression is a constant, held last in terms, plus a multiple of each unknown.
type expression struct {
	variable int
	terms    []float64
}

func (e expression) value() float64 { return e.terms[len(e.terms)-1] }

func newProgramme(costs []float64, columns [][]float64) *programme {
	rows := len(columns[0])
	p := &programme{costs: costs, columns: columns, scale: make([]float64, rows), short: make([]float64, rows), unknowns: make([]int, len(costs))}
	for row := range p.scale {
		most := math.SmallestNonzeroFloat32
		for _, column := range columns {
			most = max(most, column[row])
		}
		p.scale[row] = 1 / most
	}
	return p
}

// solve returns the least cost. Each step only raises it, so stopping early still
// gives a bound.
func (p *programme) solve(needs []float64) float64 {
	for _, e := range p.inUse {
		p.spare = append(p.spare, e.terms)
	}
	p.inUse, p.cost.terms = p.inUse[:0], append(append(p.cost.terms[:0], p.costs...), 0)
	for i := range p.unknowns {
		p.unknowns[i] = i
	}
	for range 10 * (len(p.costs) + 1) {
		if broken, found := p.mostBroken(needs); !found || !p.raise(broken) {
			break
		}
	}
	return p.cost.value()
}

// mostBroken returns a variable that is below 0, or else the surplus of the row
// that is furthest short.
func (p *programme) mostBroken(needs []float64) (broken expression, found bool) {
	const tiny = 1e-7
	copy(p.short, needs)
	for i, e := range p.inUse {
		if e.value() < -tiny {
			p.inUse = slices.Delete(p.inUse, i, i+1)
			return e, true
		}
		cpu.AddScaled(p.short, -e.value(), p.columns[e.variable])
	}
	row, most := -1, tiny
	for i, short := range p.short {
		if short*p.scale[i] > most {
			row, most = i, short*p.scale[i]
		}
	}
	if row < 0 {
		return broken, false
	}
	broken = expression{surplus, p.newTerms()}
	for i, variable := range p.unknowns {
		if variable != surplus {
			broken.terms[i] = p.columns[variable][row]
		}
	}
	broken.terms[len(p.unknowns)] = -needs[row]
	for _, e := range p.inUse {
		if rate := p.columns[e.variable][row]; rate != 0 {
			cpu.AddScaled(broken.terms, rate, e.terms)
		}
	}
	return broken, true
}

func (p *programme) newTerms() []float64 {
	if len(p.spare) == 0 {
		return make([]float64, len(p.costs)+1)
	}
	terms := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	clear(terms)
	return terms
}

// raise brings an expression up to 0 with the unknown that costs least, and makes
// it an unknown in that one's place.
func (p *programme) raise(broken expression) bool {
	const tiny = 1e-9
	best := -1
	for i, term := range broken.terms[:len(p.unknowns)] {
		if term > tiny && (best < 0 || p.cost.terms[i]*broken.terms[best] < p.cost.terms[best]*term) {
			best = i
		}
	}
	if best < 0 {
		return false
	}
	freed, pivot := expression{p.unknowns[best], broken.terms}, broken.terms[best]
	freed.terms[best], p.unknowns[best] = -1, broken.variable
	floats.Scale(-1/pivot, freed.terms)
	substitute := func(terms []float64) {
		if times := terms[best]; times != 0 {
			terms[best] = 0
			cpu.AddScaled(terms, times, freed.terms)
		}
	}
	substitute(p.cost.terms)
	for _, e := range p.inUse {
		substitute(e.terms)
	}
	if freed.variable == surplus {
		p.spare = append(p.spare, freed.terms)
	} else {
		p.inUse = append(p.inUse, freed)
	}
	return true
}
