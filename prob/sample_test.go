package prob

import "testing"

func TestSample(t *testing.T) {
	s := Sample{1, 2, 2, 7}
	got := [...]float64{s.Mean(), s.CDF(0.5), s.CDF(2), s.CDF(7), s.Quantile(0.25), s.Quantile(0.5), s.Quantile(0.9)}
	if want := [...]float64{3, 0, 0.75, 1, 1, 2, 7}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
