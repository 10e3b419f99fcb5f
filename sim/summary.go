package sim

// Totals add up a stretch of play.
type Totals struct {
	Casts, Catches     int64
	Seconds, Money, XP float64
}

// A Summary is the result of a trip. Its size does not depend on the trip's.
type Summary struct {
	Totals
	// Hooked counts the casts by kind, whether or not they landed.
	Hooked []int64
	// HourMoney and HourXP hold what each whole hour of play earned.
	HourMoney, HourXP Spread

	rates rates
}

// MoneyPerHour estimates the long-run net money an hour.
func (s *Summary) MoneyPerHour() Estimate { return s.rates.money.Estimate().times(secondsPerHour) }

// XPPerHour estimates the long-run XP an hour.
func (s *Summary) XPPerHour() Estimate { return s.rates.xp.Estimate().times(secondsPerHour) }

// CatchesPerHour estimates the long-run number of catches landed an hour.
func (s *Summary) CatchesPerHour() Estimate { return s.rates.catches.Estimate().times(secondsPerHour) }

func (s *Summary) add(l *chunkTotals) {
	s.Casts += l.now.Casts
	s.Catches += l.now.Catches
	s.Seconds += l.now.Seconds
	s.Money += l.now.Money
	s.XP += l.now.XP
	for kind, n := range l.hooked {
		s.Hooked[kind] += n
	}
	for _, hour := range l.hours {
		s.HourMoney.add(hour.money)
		s.HourXP.add(hour.xp)
	}
	s.rates.money.Merge(l.rates.money)
	s.rates.xp.Merge(l.rates.xp)
	s.rates.catches.Merge(l.rates.catches)
}

// rates are amounts a second, sampled once a batch of casts.
type rates struct {
	money, xp, catches Ratio
}

type earnings struct {
	money, xp float64
}

// chunkTotals adds up one chunk of a trip.
type chunkTotals struct {
	now, batchStart, hourStart Totals

	batchCasts int64
	hourEnd    float64
	hooked     []int64
	hours      []earnings
	rates      rates
}

func newChunkTotals(kinds int, batchCasts int64) chunkTotals {
	return chunkTotals{batchCasts: batchCasts, hooked: make([]int64, kinds)}
}

func (l *chunkTotals) reset() {
	clear(l.hooked)
	*l = chunkTotals{batchCasts: l.batchCasts, hourEnd: secondsPerHour, hooked: l.hooked, hours: l.hours[:0]}
}

// add counts a cast, whose earnings belong to the hour in which it ends.
func (l *chunkTotals) add(o Outcome) {
	if l.now.Casts-l.batchStart.Casts == l.batchCasts {
		l.closeBatch()
	}
	l.now.Seconds += o.Seconds
	for l.now.Seconds >= l.hourEnd {
		l.hours = append(l.hours, earnings{l.now.Money - l.hourStart.Money, l.now.XP - l.hourStart.XP})
		l.hourStart = l.now
		l.hourEnd += secondsPerHour
	}
	l.now.Casts++
	l.now.Catches += int64(o.Catches)
	l.now.Money += o.Money
	l.now.XP += o.XP
	l.hooked[o.Kind]++
}

func (l *chunkTotals) closeBatch() {
	seconds := l.now.Seconds - l.batchStart.Seconds
	l.rates.money.Add(l.now.Money-l.batchStart.Money, seconds)
	l.rates.xp.Add(l.now.XP-l.batchStart.XP, seconds)
	l.rates.catches.Add(float64(l.now.Catches-l.batchStart.Catches), seconds)
	l.batchStart = l.now
}
