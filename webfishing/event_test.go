package webfishing

import (
	"math"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

func TestPublishedEventFigures(t *testing.T) {
	g := Default()
	events := g.Events()
	portal, rain, meteor, ripple := events[0], events[1], events[2], events[3]
	shows(t, "gap between rain rolls", 10/rain.PassRate, "1328.90")
	shows(t, "gap between clouds", rain.MeanGap, "1496.25")
	shows(t, "cloud lifetime", rain.Lifetime, "541.67")
	shows(t, "time with a cloud", rain.Present(), "0.3620")
	shows(t, "time in rain", g.RainOverhead()/rain.MeanGap, "0.137")
	shows(t, "gap between fished meteors", meteor.MeanGap, "2676.78")
	shows(t, "gap between unfished meteors", meteor.UnfishedGap, "2757")
	shows(t, "gap between portals", portal.MeanGap, "4590.000")
	shows(t, "time with a portal", portal.Present(), "0.1307")
	shows(t, "gap between ripples", ripple.MeanGap, "20.28")
	shows(t, "ripples on the map", ripple.Present(), "3.95")
}

func TestPortalWaitsMatchTheirClosedForms(t *testing.T) {
	portal := Default().Events()[0]
	const miss = 1 - 0.0025
	for what, pair := range map[string][2]float64{
		"an hour from opening":   {portal.WithinOpening(3600), 1 - math.Pow(miss, 360)},
		"an hour from the last":  {portal.WithinLast(3600), 1 - math.Pow(miss, 301)},
		"while the last is open": {portal.WithinLast(599), 0},
		"any five minutes":       {portal.Within(300), 300.0 / 4590},
		"any hour":               {portal.Within(3600), 1 - math.Pow(miss, 301)*400/459},
	} {
		if !near.Within(pair[0], pair[1], 1e-9) {
			t.Errorf("%s: got %v, want %v", what, pair[0], pair[1])
		}
	}
}

func TestEventWaitsAreDistributions(t *testing.T) {
	for _, e := range Default().Events() {
		gap, wait := 0.0, 0.0
		for seconds := 0.0; seconds < 20*e.MeanGap; seconds += 10 {
			gap += 10 * (1 - e.WithinLast(seconds))
			wait += 10 * (1 - e.Within(seconds+5))
		}
		if !near.Within(gap/e.MeanGap, 1, 1e-5) || !near.Within(wait/e.MeanWait(), 1, 1e-5) {
			t.Errorf("%s: the curves give a gap of %v and a wait of %v, want %v and %v", e.ID, gap, wait, e.MeanGap, e.MeanWait())
		}
		for _, within := range []func(float64) float64{e.Within, e.WithinLast, e.WithinOpening} {
			if never, surely := within(0), within(1e18); never > 1e-12 || !near.Within(surely, 1, 1e-9) {
				t.Errorf("%s: a chance runs from %v to %v", e.ID, never, surely)
			}
		}
	}
}

func TestNoMeteorBeforeTheSixthTick(t *testing.T) {
	meteor := Default().Events()[2]
	if before, on := meteor.WithinOpening(59), meteor.WithinOpening(60); before != 0 || on < 0.0039 || on > 0.004 {
		t.Errorf("the chance is %v before the tick and %v on it", before, on)
	}
}
