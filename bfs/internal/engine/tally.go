package engine

// A Tally is a checksum of some moves: their number, plus their costs. With it, AllPaths
// can tell whether a callback has given the same moves twice.
type Tally uint32

// Add counts a move.
func (t *Tally) Add(cost int) { *t += Tally(cost) + 1 }
