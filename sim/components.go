package sim

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
)

// Components finds the islands of a mask: the groups of set cells that the moves connect,
// in either direction. It returns how many there are, and a new grid that holds the number
// of each cell's island. The numbers run from 0, in the reading order of the islands' first
// cells.
//
// A cell that is not set holds none, for which -1 is usual. Components panics if such a
// cell would look like part of an island, as it would with a none of 0.
//
// It takes about linear time, and is fastest with [grid.Orthogonal] or [grid.King]. To get
// each island's cells or shape, use [RegionsOf].
func Components(cells *grid.Mask, moves []grid.Point, none int) (labels *grid.Grid[int], count int) {
	l := labelMask(cells, moves)
	labels = grid.New[int](cells.Rows(), cells.Cols())
	if cells.Count() < labels.Len() {
		checkNone("Components", none, l.count)
	}
	all := cellsOf(labels).Data
	done := 0
	l.each(func(r run) {
		start := r.row * cells.Cols()
		setAtLeast(all[done:], start+r.from-done, none)
		setAtLeast(all[start+r.from:], r.to-r.from, r.label)
		done = start + r.to
	})
	setAll(all[done:], none)
	return labels, l.count
}

// setAtLeast sets the first n cells to v, and may set up to seven more. It writes eight at
// a time, so that short runs of any length take the same branches. All but the first seven
// cells must still be zero.
func setAtLeast(cells []int, n, v int) {
	if v == 0 {
		n = min(n, 8)
	}
	for ; n > 0 && len(cells) >= 8; n -= 8 {
		cells[0], cells[1], cells[2], cells[3] = v, v, v, v
		cells[4], cells[5], cells[6], cells[7] = v, v, v, v
		cells = cells[8:]
	}
	for i := range n {
		cells[i] = v
	}
}

// checkNone panics if none is also one of count labels.
func checkNone(caller string, none, count int) {
	if 0 <= none && none < count {
		panic(fmt.Sprintf("sim: %s with none = %d, which is also a label; use -1", caller, none))
	}
}
