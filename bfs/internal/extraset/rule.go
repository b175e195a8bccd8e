package extraset

import (
	"math/bits"
	"slices"
)

// A Transition is what one step makes of the extras of one group, as far as that is known.
// A step is a move onto a kind of cell.
type Transition struct {
	Known uint32    // the extras that the rule was asked about, refused ones included
	Far   uint32    // those that become an extra of another group
	stay  uint32    // those that do not change
	near  uint32    // those that become another of the same group
	To    [32]int32 // by bit: the extra after the step, if it is allowed

	// Memo holds the whole images of the last sets that stayed in the group, by Slot.
	Memo [32]struct{ From, To uint32 }
}

// Learn notes that an extra may take the step, and what it is afterwards.
func (t *Transition) Learn(before, after int) {
	bit := Of(before).Bits
	t.To[before%32] = int32(after)
	switch {
	case after == before:
		t.stay |= bit
	case after/32 == before/32:
		t.near |= bit
	default:
		t.Far |= bit
	}
}

// Allowed returns the known extras that may take the step.
func (t *Transition) Allowed() uint32 { return t.stay | t.near | t.Far }

// Near returns the part of the image of some known extras that lies in their own group.
func (t *Transition) Near(extras uint32) uint32 {
	image := extras & t.stay
	for rest := extras & t.near; rest != 0; rest &= rest - 1 {
		image |= 1 << (t.To[bits.TrailingZeros32(rest)%32] & 31)
	}
	return image
}

// Slot returns the place of some extras in the Memo of any transition.
func Slot(extras uint32) uint32 {
	const goldenRatio = 0x9e3779b9
	return extras * goldenRatio >> 27
}

// maxTransitions bounds a Table at a few megabytes.
const maxTransitions = 1 << 14

// minRow has room for four moves onto the first few kinds of cell.
const minRow = 12

// A Table keeps the transitions of the first groups of a run.
type Table struct {
	Groups [][]Transition // by group and step; a row grows as steps turn up
	size   int
	spare  Transition
}

// Reset empties the table.
func (t *Table) Reset() {
	t.Groups = t.Groups[:0]
	t.size = 0
}

// AddGroup makes room for 32 more extras. It takes over the memory of an earlier run's row.
func (t *Table) AddGroup() {
	t.Groups = slices.Grow(t.Groups, 1)[:len(t.Groups)+1]
	row := &t.Groups[len(t.Groups)-1]
	*row = (*row)[:0]
}

// At returns a transition, which is valid until the next call. If the table is full, it is a blank one.
func (t *Table) At(group int32, step int) *Transition {
	row := &t.Groups[group]
	if missing := step + 1 - len(*row); missing > 0 {
		if t.size+missing > maxTransitions {
			return t.Blank()
		}
		t.size += missing
		*row = slices.Grow(*row, max(missing, minRow-len(*row)))[:step+1]
		clear((*row)[step+1-missing:])
	}
	return &(*row)[step]
}

// Blank returns a transition that knows nothing and is not kept.
func (t *Table) Blank() *Transition {
	t.spare = Transition{}
	return &t.spare
}
