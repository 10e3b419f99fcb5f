// Package prob holds the distributions in which both games give their answers.
//
// A [Ladder] gives the odds of one roll. [Tries], [Wait] and [Rota] give how
// long a success takes, in tries or in time, and a [Sample] stands in for a wait
// that has no closed form: all four have a mean, a CDF and quantiles.
package prob
