// Package prob is the probability that Creel's games share. It knows neither.
//
// [Ladder] and [BestOf] give the odds of one roll. [Tries], [Wait] and [Rota]
// give how long a success takes, in tries or in time, and a [Sample] stands in
// for a wait that has no closed form: all four have a mean, a CDF and quantiles.
// [Count] gives how many successes a run of trials brings.
package prob
