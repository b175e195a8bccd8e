package extraset

import (
	"math/bits"
	"slices"
)

// A transition is what one move onto one kind of cell makes of the extras of one group, as
// far as that is known.
type transition struct {
	known uint32    // the extras that the rule was asked about, also those that it refused
	stay  uint32    // those that do not change
	near  uint32    // those that become another extra of the same group
	far   uint32    // those that become an extra of another group
	to    [32]int32 // by bit: the extra after the move, if the move is allowed

	// memo is a small cache of the results of image, by memoSlot.
	memo [64]struct{ from, to uint32 }
}

// learn notes that an extra may make the move, and what it is afterwards.
func (t *transition) learn(before, after int32) {
	bit := uint32(1) << (before & 31)
	t.to[before%32] = after
	switch {
	case after == before:
		t.stay |= bit
	case after/32 == before/32:
		t.near |= bit
	default:
		t.far |= bit
	}
}

// image returns what some known extras become, leaving out those that leave the group.
// If none leaves, it adds the result to the memo.
func (t *transition) image(extras uint32) uint32 {
	image := extras & t.stay
	for rest := extras & t.near; rest != 0; rest &= rest - 1 {
		image |= 1 << (t.to[bits.TrailingZeros32(rest)%32] & 31)
	}
	if extras&t.far == 0 {
		memo := &t.memo[memoSlot(extras)]
		memo.from = extras
		memo.to = image
	}
	return image
}

// memoSlot returns the position of some extras in the memo of any transition.
func memoSlot(extras uint32) uint32 {
	const goldenRatio = 0x9e3779b9
	return extras * goldenRatio >> 26
}

// maxTransitions limits a transitionTable to about ten megabytes.
const maxTransitions = 1 << 14

// minRow has room for four moves onto the first few kinds of cell.
const minRow = 12

// A transitionTable keeps the transitions of the dense groups, until it is full.
type transitionTable struct {
	rows [][]transition // by group and column; a row grows as the run meets new kinds
	size int
}

func (t *transitionTable) reset() {
	t.rows = t.rows[:0]
	t.size = 0
}

// addGroup adds an empty row. It reuses the memory of an earlier run's row.
func (t *transitionTable) addGroup() {
	t.rows = slices.Grow(t.rows, 1)[:len(t.rows)+1]
	row := &t.rows[len(t.rows)-1]
	*row = (*row)[:0]
}

// at returns a transition, which is valid until the next call. It returns nil if the
// transition is new and the table is full.
func (t *transitionTable) at(group int32, column int) *transition {
	row := &t.rows[group]
	if missing := column + 1 - len(*row); missing > 0 {
		if t.size+missing > maxTransitions {
			return nil
		}
		t.size += missing
		*row = slices.Grow(*row, max(missing, minRow-len(*row)))[:column+1]
		clear((*row)[column+1-missing:])
	}
	return &(*row)[column]
}
