// Package catchlog reads and writes both games' catch logs, so that whatever a
// simulator writes, the fit and the luck tests read.
package catchlog

// An Outcome says how a row came to be in the log.
type Outcome string

// The outcomes. A log without the column holds only landed catches.
const (
	Landed Outcome = "landed"
	// Lost is a bite that was hooked and got away.
	Lost Outcome = "lost"
	// Copy is the second item of a double catch: not a roll of its own.
	Copy Outcome = "copy"
)
