package bfs

import "github.com/gridkit/gridkit/grid"

// OnGrid returns a search of the cells of g. A walker may make any of the moves
// that ends on a cell for which open is true. A start need not be open.
//
// Like the other grid searches, OnGrid copies moves but not g, whose cells it reads
// as each run reaches them: change the grid and call [Search.From] again. open is
// asked at most once for a cell, unless the run starts over or lists all paths, and
// must not query the search. For a large grid that changes little, [OnMask] is faster.
// For a rule on position, time or the cell being left, use [TerrainFunc].
//
// Of equally short paths it prefers those with shorter moves, so on open ground a path
// of steps or king's moves stays within the rectangle of its two ends.
//
// In a grid search a start outside g panics, and any other point outside is not
// reached. The constructor panics if g, with a border as wide as the longest move,
// has 2^31 cells or more. OnGrid takes four bytes a cell, paths included.
func OnGrid[T any](g *grid.Grid[T], moves []grid.Point, open func(T) bool) *Search[grid.Point] {
	require(open != nil, "open")
	cells := &gridCells[T]{newGridReader(g), open}
	return newCellSearch(newBorderedGrid(g.Rows(), g.Cols(), moves), cells)
}

// gridCells is the cellSource of OnGrid.
type gridCells[T any] struct {
	gridReader[T]
	open func(T) bool
}

func (c *gridCells[T]) isOpen(p grid.Point) bool { return c.open(c.at(p)) }

func (c *gridCells[T]) keepOpen(b *borderedGrid, places []int32) int {
	data, n := c.cells.Data, 0
	for _, place := range places {
		p := b.Point(place)
		places[n] = place
		n += oneIf(c.open(data[p.Row*c.stride+p.Col]))
	}
	return n
}
