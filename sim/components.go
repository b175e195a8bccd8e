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
	labels.Fill(none)
	all := cellsOf(labels)
	l.each(func(r run) { setAll(all.Row(r.row)[r.from:r.to], r.label) })
	return labels, l.count
}

// checkNone panics if none is also one of count labels.
func checkNone(caller string, none, count int) {
	if 0 <= none && none < count {
		panic(fmt.Sprintf("sim: %s with none = %d, which is also a label; use -1", caller, none))
	}
}
