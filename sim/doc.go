// Package sim plays seeded fishing trips on every core and summarises them in
// constant memory. It knows no game.
//
// [Play] takes a [Trip] and a [Player], which makes one cast at a time. Each
// game's Outing supplies one. The [Summary] gives hourly rates, each an
// [Estimate] with a confidence interval, and the [Spread] of single hours.
//
// A trip is cut into chunks. Each gets its own [Dice], a PCG stream chosen by
// the seed and the chunk's number, and results are merged in chunk order, so one
// seed gives the same bits on any number of cores.
//
// For dice that you roll yourself, [Mean] and [Ratio] give the same estimates.
//
// Files: trip.go plays, job.go shares chunks among the cores, dice.go rolls,
// summary.go adds up, and estimate.go and spread.go hold the statistics.
package sim
