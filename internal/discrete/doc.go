// Package discrete is the maths of whole-number outcomes that the rules and
// questions use, and that no public type mentions: the best of several draws,
// sums of draws, counts of successes, and a weighted pick.
package discrete
