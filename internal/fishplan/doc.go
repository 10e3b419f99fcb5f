// Package fishplan plans a Fish! player's progress.
//
//   - player.go: the [Player], whom every plan starts from.
//   - enchant.go: what each enchant is worth, and whether to roll; stopping.go:
//     the exact rule for when to stop; wanted.go: one wanted enchant.
//   - index.go: where and with what to finish the area indexes.
//   - road.go: the [Road] to a goal, in steps. road_shop.go orders purchases, and
//     road_level.go and road_indexes.go plan those two goals.
//   - hours.go: the spread of the hours of steps that wait for fish.
//
// No plan counts travel, selling or escapes.
package fishplan
