package history_test

import (
	"testing"
	"time"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/testutil/near"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/internal/testutil/simsave"
	"github.com/creel-calc/creel/webfishing"
)

// The benchmark runs this at greater length.
func TestPaceIntervalCoversTheTrueDelay(t *testing.T) {
	const runs = 40 // of each style
	hours, covered, told := hour.New(webfishing.Default().Calculator(), hour.Habits{}), 0.0, 0.0
	for i, style := range simsave.Styles() {
		var bias, width float64
		for run := range runs {
			p, err := style.Pace(t.Context(), hours, 150*time.Minute, uint64(i*runs+run))
			if err != nil || !p.Known {
				t.Fatalf("%s: %+v, %v", style.Name, p, err)
			}
			if told++; p.Low <= style.Delay && style.Delay <= p.High {
				covered++
			}
			bias, width = bias+(p.Delay-style.Delay)/runs, width+(p.High-p.Low)/runs
		}
		if !near.Within(bias, 0, 1.2) || width > 11 {
			t.Errorf("%s: the delay is off by %.2f s on average, in an interval of %.1f s", style.Name, bias, width)
		}
	}
	if share := covered / told; share < 0.91 || share > 0.99 {
		t.Errorf("the interval covers the truth %.1f%% of the time", 100*share)
	}
}

func paceOf(t *testing.T, play simsave.Play, length time.Duration, habits hour.Habits, style history.Style) history.Pace {
	t.Helper()
	g := webfishing.Default()
	p, err := history.History{Rows: play.Rows(time.Unix(1e9, 0), length)}.Pace(t.Context(), g, hour.New(g.Calculator(), habits), style)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTooLittleToTell(t *testing.T) {
	for _, length := range []time.Duration{0, 5 * time.Minute, 30 * time.Minute} {
		if p := paceOf(t, simsave.Play{Slot: savetest.Midgame()}, length, hour.Habits{}, history.Style{}); p.Known || p.Timed >= history.LeastTime {
			t.Errorf("after %s: %+v", length, p)
		}
	}
}

func TestBuddiesAndSodaAreAllowedFor(t *testing.T) {
	style := simsave.Styles()[2]
	pace := func(h hour.Habits, s history.Style) history.Pace {
		return paceOf(t, simsave.Play{Slot: savetest.NewGame().With(style.Gear), Soda: style.Soda, Delay: 15}, 6*time.Hour, h, s)
	}
	if p := pace(hour.Habits{}, history.Style{}); !p.Buddies || !p.Soda || !near.Within(p.Delay, 15, 3) {
		t.Errorf("%+v", p)
	}
	for name, p := range map[string]history.Pace{
		"buddies": pace(hour.Habits{NoBuddies: true}, history.Style{}), "soda": pace(hour.Habits{}, history.Style{Soda: new("")}),
	} {
		if p.High > 15 {
			t.Errorf("leaving out the %s makes no difference: %+v", name, p)
		}
	}
}
