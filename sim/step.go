package sim

import (
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/misuse"
)

// Step updates all the cells of g at once, as in a cellular automaton, and returns
// how many changed. Cells are compared with ==, so a NaN always counts as changed.
//
// It calls rule for each cell, in reading order, for that cell's next value. Nothing
// is stored until the last call has returned, so rule may read any part of g and
// sees the old state. Step allocates one copy of g. For rules like those of Life,
// see [grid.CountNeighbors].
func Step[T comparable](g *grid.Grid[T], rule func(p grid.Point, v T) T) (changed int) {
	misuse.CheckFunc("sim: Step", rule == nil)
	next := grid.New[T](g.Rows(), g.Cols())
	for r := range g.Rows() {
		row := next.Row(r)
		for c, old := range g.Row(r) {
			v := rule(grid.Pt(r, c), old)
			row[c] = v
			if v != old {
				changed++
			}
		}
	}
	grid.Copy(g, next)
	return changed
}
