package webfishing

import "testing"

func TestDefaultLoads(t *testing.T) {
	if got := len(Default().AllSpecies()); got != 89 {
		t.Errorf("%d species, want 89", got)
	}
}
