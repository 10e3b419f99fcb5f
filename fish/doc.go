// Package fish holds the rules of Fish!, TrickForge's fishing world for VRChat:
// how heavy a catch is, what it sells for, how luck moves rarity, and what a
// build earns in an hour.
//
// Start from [Default], or edit its [Data] and call [New]. A [Game] never
// changes, and is safe for concurrent use.
//
// The sources disagree about the rules, so a Game has three sets of [Rules]:
//
//   - "documented": the prose of the Fish! Appraiser's page.
//   - "appraiser": what that page's code computes.
//   - "datamine": the game's own logic on 2026-03-04, which recorded catches
//     fit best.
//
// Weights, prices and rarity odds are methods of Rules. Only the game's logic
// says which species bites, so species odds and hourly earnings are methods of
// Game, and always follow "datamine".
//
// [Game.Hour] sums one setup over its species, a [Scorer] gives the same figures
// for many builds at once, and [Game.Outing] plays the dice out.
//
// A figure that nobody knows is a nil pointer, never zero.
//
// # Files
//
//   - game.go, data.go and data/: the Game and its tables; validate*.go checks them.
//   - The rules, a mechanic a file: curve, weight, price, luck, xp, level, bite,
//     mutation, scrap, relic. Their constants are in rules.go and world.go, and solve_*.go
//     runs them backwards.
//   - species, gear, area, spot, setup: what is fished for, with what, where and how.
//   - hour.go and goal.go: the exact hour; scorer*.go: the same for many builds.
//   - sim_*.go: the literal dice.
package fish
