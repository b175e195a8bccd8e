package sim

import "github.com/gridkit/gridkit/grid"

// Sides returns the number of straight stretches in the outline of r, those round
// its holes included: 4 for a rectangle, 6 for an L. A stretch ends where the region
// touches itself at a corner. Sides takes linear time, and needs r.Cells to be in
// reading order still.
func (r Region) Sides() int {
	var leftEnds, rightEnds []grid.Point // of the runs of cells in each row
	for i, p := range r.Cells {
		if i == 0 || r.Cells[i-1] != p.Add(grid.Left) {
			leftEnds = append(leftEnds, p)
		}
		if i == len(r.Cells)-1 || r.Cells[i+1] != p.Add(grid.Right) {
			rightEnds = append(rightEnds, p)
		}
	}
	// Along an outline, vertical and horizontal sides take turns.
	return 2 * (verticalRuns(leftEnds) + verticalRuns(rightEnds))
}

// verticalRuns counts the cells that have no other directly above them. The cells
// are in reading order.
func verticalRuns(cells []grid.Point) int {
	runs, i := 0, 0
	for _, p := range cells {
		above := p.Add(grid.Up)
		for cells[i].Compare(above) < 0 {
			i++
		}
		if cells[i] != above {
			runs++
		}
	}
	return runs
}
