// Package plan answers questions of choice in Fish!: which build earns the
// most and where, what more of a stat is worth, how long one wanted fish takes
// ([Target]) and what to buy next ([Shop]).
//
// [Best] scores every build that a [Search] allows. It prunes nothing, because
// a build that is higher in every stat is not always richer: a little Big Catch
// gives lighter fish than none, and luck and the weight limit change which
// species bite. It is fast because a [fish.Scorer] lets builds share their sums.
//
// All figures follow the "datamine" rules, the only ones that say what bites.
//
// # Files
//
//   - kit.go: what a player owns; best.go: the search; worth.go: more of a stat.
//   - target.go: one wanted fish; obstacle.go: why it never bites.
//   - shop.go: what to buy; timeline.go: when each purchase comes.
package plan
