package sim

import "math/bits"

// A bitset is a set of the indexes of cells.
type bitset []uint64

// bitsetWords returns the length of a bitset for so many cells.
func bitsetWords(cells int) int { return cells/64 + 1 }

func (b bitset) has(i int) bool { return b[i>>6]&(1<<(i&63)) != 0 }

// wordAt returns the 64 bits that begin at index i. The word after that of i must exist.
func (b bitset) wordAt(i int) uint64 {
	return b[i>>6]>>(i&63) | b[i>>6+1]<<(64-i&63)
}

// nextAbsent returns the least index from i on that is not in b. There must be one.
func (b bitset) nextAbsent(i int) int {
	for {
		if absent := ^b[i>>6] >> (i & 63); absent != 0 {
			return i + bits.TrailingZeros64(absent)
		}
		i = i&^63 + 64
	}
}

// bit returns 1 or 0. It compiles to code without a branch.
func bit(on bool) uint64 {
	if on {
		return 1
	}
	return 0
}
