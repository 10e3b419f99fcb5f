// Package webfishing computes the odds, prices and hourly earnings of
// WEBFISHING v1.12. Its figures are sums and integrals over the game's own
// rules. Only an [Outing] rolls dice, to play those rules out.
//
// A [Game] holds the tables. [Default] is the unmodified game; to model a mod
// or a patch, edit the result of [Game.Data] and pass it to [New].
//
// A [Setup] says where and with what a player fishes, and a [Player] what they
// own. From those:
//
//   - [Game.Catch] says what bites: species, quality, size, value and XP.
//   - [Game.Appraise] prices one item, to the dollar.
//   - [Game.Rig] gives the wait for a bite and the fight that follows.
//   - [Game.Rate] puts them together by the hour.
//   - [Calculator.Landings] gives the odds of what is actually landed.
//
// To ask about many setups or players, keep a [Calculator]: it remembers the
// work that they share.
//
// [Game.Events] gives the timing of rain, meteors, portals and ripples.
//
// The files come in three parts, and a fourth that checks the tables:
//
//   - The rules, a mechanic a file: bite.go, draw.go, quality.go, size.go,
//     price.go, fight.go, shower.go, event.go, buddy.go, quest.go and so on.
//     data.go, rules.go and world.go hold their tables and constants.
//   - exact_*.go, the sums behind calculator.go, catch.go, rate.go and
//     landings.go: sizes in slices, the lure's pick, and fights on a grid.
//   - sim_*.go, the literal dice: a cast, its draw and its reel, the lobby's
//     clock, and a whole trip.
//   - validate*.go, what [New] asks of a mod's or an override's data.
//
// Sizes are in centimetres, times in seconds and money in dollars. Tiers are
// as the game stores them, 0 to 2; its journal shows them as 1 to 3.
package webfishing
