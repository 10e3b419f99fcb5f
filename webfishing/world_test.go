package webfishing

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/creel-calc/creel/internal/testutil/near"
)

// shows checks a figure against a published one, to the digits published.
func shows(t *testing.T, what string, got float64, published string) {
	t.Helper()
	want, err := strconv.ParseFloat(published, 64)
	if err != nil {
		t.Fatal(err)
	}
	_, decimals, _ := strings.Cut(published, ".")
	if !near.Within(got, want, 0.500001*math.Pow10(-len(decimals))) {
		t.Errorf("%s is %v, want %s", what, got, published)
	}
}

func TestWorldDataIsCopiedAndChecked(t *testing.T) {
	for fault, edit := range map[string]func(*World){
		"portal_chance": func(w *World) { w.Events.PortalChance = math.NaN() },
		"rain_step":     func(w *World) { w.Events.RainStep = 0 },
		"rounding":      func(w *World) { w.Rank.Rounding = 0 },
		"goal":          func(w *World) { w.Quests[0].Goal = 0 },
		"count":         func(w *World) { w.Cosmetics[0].Count = -1 },
		"ladders":       func(w *World) { w.Buddy.Ladders[0] = "bread" },
		"Buddy Quality": func(w *World) { w.Buddy.Ladders = nil },
		"table":         func(w *World) { w.Buddies[0].Table = MetalTable },
		"a prize":       func(w *World) { w.Scratch.Prizes[0] = -5 },
		"camp_tier":     func(w *World) { w.Tickets[0].CampTier = 9 },
		"journal":       func(w *World) { w.Stock[0].Journal = "golden" },
	} {
		data := Default().Data()
		edit(&data.World)
		if _, err := New(data); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("a bad %s gave the error %v", fault, err)
		}
	}
	if _, err := New(Default().Data()); err != nil {
		t.Errorf("editing a copy changed the game: %v", err)
	}
}
