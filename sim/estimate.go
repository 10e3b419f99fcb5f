package sim

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// An Estimate is a sampled figure with its uncertainty.
type Estimate struct {
	Value float64
	// StdErr is the standard error. It means nothing with under two samples.
	StdErr  float64
	Samples int64
}

// Interval returns the 95% confidence interval, by Student's t. With under
// two samples there is none, and ok is false.
func (e Estimate) Interval() (low, high float64, ok bool) {
	if e.Samples < 2 {
		return 0, 0, false
	}
	half := student95(e.Samples-1) * e.StdErr
	return e.Value - half, e.Value + half, true
}

// student95 returns the t value that leaves 2.5% in each tail.
func student95(degrees int64) float64 {
	nu := float64(degrees)
	x := mathext.InvRegIncBeta(nu/2, 0.5, 0.05)
	return math.Sqrt(nu * (1 - x) / x)
}

// times returns the estimate in other units, for k > 0.
func (e Estimate) times(k float64) Estimate {
	return Estimate{Value: k * e.Value, StdErr: k * e.StdErr, Samples: e.Samples}
}

// A Ratio estimates Σy / Σx from independent pairs, such as the money and
// seconds of many stretches of play. The zero value is empty.
type Ratio struct {
	n            int64
	meanY, meanX float64
	yy, xy, xx   float64 // sums of products of deviations
}

// Add records one pair.
func (r *Ratio) Add(y, x float64) { r.Merge(Ratio{n: 1, meanY: y, meanX: x}) }

// Merge records all of other's pairs.
func (r *Ratio) Merge(other Ratio) {
	if other.n == 0 {
		return
	}
	share := float64(other.n) / float64(r.n+other.n)
	dy, dx, weight := other.meanY-r.meanY, other.meanX-r.meanX, float64(r.n)*share
	r.n += other.n
	r.meanY += dy * share
	r.meanX += dx * share
	r.yy += other.yy + dy*dy*weight
	r.xy += other.xy + dx*dy*weight
	r.xx += other.xx + dx*dx*weight
}

// Estimate returns the ratio, with its standard error by the delta method.
// It is the zero Estimate while Σx is 0.
func (r Ratio) Estimate() Estimate {
	if r.meanX == 0 {
		return Estimate{}
	}
	e := Estimate{Value: r.meanY / r.meanX, Samples: r.n}
	if r.n > 1 {
		residual := max(0, r.yy-2*e.Value*r.xy+e.Value*e.Value*r.xx)
		e.StdErr = math.Sqrt(residual/float64(r.n-1)/float64(r.n)) / math.Abs(r.meanX)
	}
	return e
}

// A Mean estimates the mean of independent values. The zero value is empty.
type Mean struct {
	ratio Ratio
}

// Add records one value.
func (m *Mean) Add(value float64) { m.ratio.Add(value, 1) }

// Merge records all of other's values.
func (m *Mean) Merge(other Mean) { m.ratio.Merge(other.ratio) }

// Estimate returns the mean with its standard error.
func (m Mean) Estimate() Estimate { return m.ratio.Estimate() }
