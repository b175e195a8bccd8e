package sim

import (
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
)

// Sides returns the number of straight sides in the outline of r, including those around
// its holes: 4 for a rectangle, 6 for an L. A side ends where the region touches itself at
// a corner. Sides takes linear time, plus that of sorting a copy of r.Cells if they
// are no longer in reading order.
func (r Region) Sides() int {
	cells := r.Cells
	if !slices.IsSortedFunc(cells, grid.Point.Compare) {
		cells = slices.Clone(cells)
		slices.SortFunc(cells, grid.Point.Compare)
	}
	// These hold the ends of the runs of cells in each row. Small ones stay off the heap.
	leftEnds, rightEnds := make([]grid.Point, 0, 4), make([]grid.Point, 0, 4)
	for i, p := range cells {
		if i == 0 || cells[i-1] != p.Add(moveset.Left) {
			leftEnds = append(leftEnds, p)
		}
		if i == len(cells)-1 || cells[i+1] != p.Add(moveset.Right) {
			rightEnds = append(rightEnds, p)
		}
	}
	// Along an outline, vertical and horizontal sides alternate.
	return 2 * (verticalRuns(leftEnds) + verticalRuns(rightEnds))
}

// verticalRuns counts the cells that have no other directly above them. The cells
// are in reading order.
func verticalRuns(cells []grid.Point) int {
	runs, i := 0, 0
	for _, p := range cells {
		above := grid.Pt(p.Row-1, p.Col)
		for cells[i].Row < above.Row || (cells[i].Row == above.Row && cells[i].Col < above.Col) {
			i++
		}
		runs += int(bit(cells[i] != above))
	}
	return runs
}
