// Package fit estimates a Fish! species' true weight limits and price range
// from a log of its catches.
//
// The lightest and heaviest catch always lie inside the true limits, so algebra
// on those two gives a range that is too narrow. [Species] uses every catch
// instead. Each stands for all the weights and prices that round to what was
// shown, under its own Big Catch, rod, size and colour. The intervals are
// Pitman's: the shortest that hold 95% of the likelihood under the prior that
// favours no origin and no unit, which makes 95% also the share of logs whose
// interval covers the truth.
//
// [Compare] says which rule set a log supports. [Plausibility] says whether it
// contradicts values that are known already. Nothing here is random: the same
// catches give the same fit, in any order.
package fit
