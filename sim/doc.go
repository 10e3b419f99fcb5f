// Package sim runs seeded simulations on every core and summarises them in
// constant memory. It knows no game.
//
// A [Job] cuts work into chunks. Each chunk gets its own [Dice], a PCG stream
// chosen by the seed and the chunk's number, and results are merged in chunk
// order, so one seed gives the same bits on any number of cores.
//
// [Mean] and [Ratio] give an [Estimate] with a confidence interval, and
// [Spread] gives percentiles and a histogram.
//
// [Play] puts these together for a fishing [Trip]: a game supplies a [Player]
// that makes one cast at a time, and gets back a [Summary] with hourly rates
// and the spread of single hours.
package sim
