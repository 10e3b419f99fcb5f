package simsave

import (
	"context"
	"time"

	"github.com/creel-calc/creel/internal/history"
	"github.com/creel-calc/creel/internal/hour"
	"github.com/creel-calc/creel/internal/testutil/savetest"
	"github.com/creel-calc/creel/sim"
	"github.com/creel-calc/creel/webfishing"
	"github.com/creel-calc/creel/webfishing/save"
)

// Rows returns the history of some play that began at a time.
func (play Play) Rows(start time.Time, length time.Duration) (rows []history.Row) {
	g := webfishing.Default()
	var before history.State
	for at, data := range play.Saves() {
		state := history.NewState(g, must(save.Read(g, "a simulated save", data)), 1, start.Add(at))
		if before.Save == nil {
			rows = append(rows, state.Row)
		} else if !state.SameProgress(before.Row) {
			rows = append(rows, state.After(g, before).Row)
		}
		if before = state; at >= length {
			break
		}
	}
	return rows
}

// A Style is one kind of player, for checking the pace.
type Style struct {
	Name  string
	Gear  savetest.Dict // changes to a new game
	Water webfishing.Water
	Soda  string
	Delay float64
}

// Styles returns players who differ in all that the pace must allow for.
func Styles() []Style {
	gear := func(bait, lure string, power, speed, buddySpeed int, buddies ...string) savetest.Dict {
		inventory := []any{}
		for _, id := range buddies {
			inventory = append(inventory, savetest.Item(id, 1, 0))
		}
		return savetest.Dict{
			"bait_unlocked": []string{"worms", bait}, "bait_selected": bait, "lure_unlocked": []string{lure}, "lure_selected": lure,
			"rod_power": power, "rod_speed": speed, "rod_chance": speed, "buddy_speed": buddySpeed, "max_bait": 20, "inventory": inventory,
		}
	}
	const fresh, salt = webfishing.FreshwaterBuddy, webfishing.SaltwaterBuddy
	return []Style{
		{"A new game, losing fights", savetest.Dict{}, webfishing.Ocean, "", 4},
		{"Mid-game, one buddy", gear("leech", "lucky_hook", 2, 1, 0, fresh), webfishing.Lake, "", 10},
		{"Double Hook, two buddies, soda", gear("nautilus", "double_hook", 8, 5, 5, fresh, salt), webfishing.Ocean, "potion_catch_big", 2},
		{"A slow player", gear("minnow", "", 4, 3, 0), webfishing.Lake, "", 30},
	}
}

// Pace plays for some time, and estimates the pace from the saves. About once
// an hour the player leaves for 5 to 25 minutes, half the time through the pause menu.
func (s Style) Pace(ctx context.Context, hours *hour.Model, length time.Duration, seed uint64) (history.Pace, error) {
	play := Play{Slot: savetest.NewGame().With(s.Gear), Water: s.Water, Soda: s.Soda, Delay: s.Delay, Seed: seed}
	for _, table := range play.Slot["journal"].(savetest.Dict) {
		clear(table.(savetest.Dict)) // Uncaught entries would only slow the test.
	}
	dice := sim.NewDice(seed, 1)
	minutes := func(low, high float64) time.Duration {
		return time.Duration(dice.Between(low, high) * float64(time.Minute))
	}
	for at := minutes(20, 80); at < length; at += minutes(50, 100) {
		play.Breaks = append(play.Breaks, Break{at, minutes(5, 25), dice.Pass(0.5)})
	}
	return history.History{Rows: play.Rows(time.Unix(1e9, 0), length)}.Pace(ctx, webfishing.Default(), hours, history.Style{})
}
