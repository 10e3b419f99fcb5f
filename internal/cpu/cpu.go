// Package cpu holds what inner loops do for the processor's sake.
package cpu

// Pad ends a struct that one core keeps writing to, and keeps its neighbour in
// memory off the same cache line. Apple's lines are 128 bytes, and x86
// processors fetch their 64-byte lines in pairs.
type Pad [128]byte

// Bit is 1 for true and 0 for false. It compiles without a branch, which on a
// roll of the dice no processor could predict.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
