package sim

import (
	"iter"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// Cutoffs tells what closing one cell would save from a flood. For each cell that [Flood]
// would add to seeds, in reading order, it yields how many cells the flood would lose if
// that cell were closed. The count includes the cell itself, so it is greater than 1
// only where the cell is the only way to some others. To ask whether a wall would cut
// the way between two given cells, use [Separators].
//
// All the counts together cost one depth-first search. The masks are read when a loop
// begins. Cutoffs panics if they differ in shape or a move lacks its opposite.
func Cutoffs(seeds, open *grid.Mask, moves []grid.Point) iter.Seq2[grid.Point, int] {
	// Small enough to inline, so that a loop over it allocates nothing.
	checkCutoffs(seeds, open, moves)
	return func(yield func(grid.Point, int) bool) { eachCutoff(seeds, open, moves, yield) }
}

func checkCutoffs(seeds, open *grid.Mask, moves []grid.Point) {
	requireSameShape("Cutoffs", seeds, open)
	requireOpposites("Cutoffs", moves)
}

func eachCutoff(seeds, open *grid.Mask, moves []grid.Point, yield func(grid.Point, int) bool) {
	c := borrowCutter(open, moves)
	defer cutters.Put(c)
	for p := range seeds.All() {
		c.addSeed(p)
	}
	c.search()
	for r := range open.Rows() {
		for col, lost := range c.lost[c.Index(grid.Pt(r, 0)):][:open.Cols()] {
			if lost > 0 && !yield(grid.Pt(r, col), lost) {
				return
			}
		}
	}
}

// Separators returns the cells, other than the two ends, that every way from one cell to
// another must pass, in the order of the way. Closing one of them cuts the way, and closing
// any one other cell does not: a tower may stand anywhere else. The slice is the caller's.
//
// ok is false if there is no way, or if an end is not open or is outside the mask.
// Separators takes one depth-first search, and panics if a move lacks its opposite.
func Separators(open *grid.Mask, from, to grid.Point, moves []grid.Point) (cells []grid.Point, ok bool) {
	requireOpposites("Separators", moves)
	if !open.In(from) || !open.In(to) || !open.At(from) || !open.At(to) {
		return nil, false
	}
	c := borrowCutter(open, moves)
	defer cutters.Put(c)
	c.addSeed(from)
	c.goal = c.Index(to)
	c.search()
	for _, index := range slices.Backward(c.separators) {
		index -= c.Origin
		cells = append(cells, grid.Pt(index/c.Width, index%c.Width))
	}
	return cells, c.order[c.goal] != unvisited
}
