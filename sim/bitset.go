package sim

// A bitset is a set of the indexes of cells.
type bitset []uint64

// bitsetWords returns the length of a bitset for so many cells.
func bitsetWords(cells int) int { return cells/64 + 1 }

func (b bitset) has(i int) bool { return b[i>>6]&(1<<(i&63)) != 0 }

func (b bitset) add(i int) { b[i>>6] |= 1 << (i & 63) }
