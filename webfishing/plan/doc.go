// Package plan turns WEBFISHING's odds into advice for one player: the best
// setup for money or XP, how to catch a wanted fish, how to fill the journal
// and what to buy next.
//
// Plans use only what the player owns. They take a [webfishing.Calculator], so
// that several plans can share its work. [Best] is the place to start.
//
// The files:
//
//   - setups.go, best.go, rank.go: the setups to choose from, the best of them,
//     and the hours to a rank on it.
//   - hunter.go, hunt.go, obstacle.go: a player's habits, one wanted fish, and
//     what stands in its way.
//   - slot.go, journal*.go: a plan for the open journal slots.
//   - unlock.go, upgrade.go: what to buy to reach a fish, and to earn more.
package plan
