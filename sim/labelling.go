package sim

import "github.com/gridkit/gridkit/grid"

// A labelling numbers the connected components of a grid from 0, in the reading order of
// their first cells. Regions and components are read from one.
//
// There are two ways to make it. The plain one, in labelling_search.go, accepts any
// moves. The fast one, in labelling_runs.go, is for orthogonal moves and the king's.
type labelling struct {
	cols  int
	count int // the number of components

	// The labels are in runs, or in cells if runs is nil. An interface would cost
	// allocations, which take most of the time on a small board.
	runs  *runTable
	cells cellLabels
}

// A run is a part of one row whose cells are all in the same component.
type run struct {
	row, from, to int // the column to is the first one after the run
	label         int
}

// each visits the cells of all the components, in reading order.
func (l *labelling) each(visit func(run)) {
	if l.runs != nil {
		l.runs.each(visit)
	} else {
		l.cells.each(visit)
	}
}

// sizes returns the number of cells in each component.
func (l *labelling) sizes() []int {
	if l.runs == nil {
		return l.cells.sizes
	}
	return l.runs.sizes(l.count)
}

// labelMask labels the cells that are set in a mask.
func labelMask(cells *grid.Mask, moves []grid.Point) labelling {
	moves = bothWays(moves)
	if suitsRuns(cells.Rows(), cells.Cols(), moves) {
		return labelMaskByRuns(cells, moves)
	}
	return labelKept(grid.FromMask(cells, true, false), moves, func(on bool) bool { return on })
}

// labelKept labels the cells that satisfy keep, whatever their values.
func labelKept[T any](g *grid.Grid[T], moves []grid.Point, keep func(T) bool) labelling {
	moves = bothWays(moves)
	if suitsRuns(g.Rows(), g.Cols(), moves) {
		return labelKeptByRuns(g, moves, keep)
	}
	return labelBySearch(g, moves, joinRule[T]{keep: keep, join: func(_, to T) bool { return keep(to) }})
}

// labelEqual labels the cells that satisfy keep, or all if keep is nil. Neighbours are
// connected if they are equal.
func labelEqual[T comparable](g *grid.Grid[T], moves []grid.Point, keep func(T) bool) labelling {
	moves = bothWays(moves)
	if suitsRuns(g.Rows(), g.Cols(), moves) {
		return labelEqualByRuns(g, moves, keep)
	}
	return labelBySearch(g, moves, joinRule[T]{keep: keep, join: func(from, to T) bool { return from == to }})
}
