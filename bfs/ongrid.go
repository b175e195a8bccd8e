package bfs

import (
	"github.com/gridkit/gridkit/bfs/internal/opencells"
	"github.com/gridkit/gridkit/grid"
)

// OnGrid returns a search of the cells of g. A walker may make any of the moves
// that ends on a cell for which open is true. A start need not be open: a walker who
// starts in a wall walks out of it.
//
// Like the other grid searches, OnGrid copies moves but not g. A run reads each cell when it first
// meets it, and asks open at most once; [Search.From] begins a run that sees all changes. For a
// large grid that changes little, [OnMask] is faster. For a rule on position, time or the cell
// being left, use [TerrainFunc].
//
// Of equally short paths it prefers those with shorter moves, so on open ground a path
// of steps or king's moves stays within the rectangle of its two ends.
//
// In a grid search a start outside g panics, and any other point outside is not
// reached. The constructor panics if g, with a border as wide as the longest move,
// has 2^31 cells or more.
func OnGrid[T any](g *grid.Grid[T], moves []grid.Point, open func(T) bool) *Search[grid.Point] {
	require(open != nil, "open")
	return newSearch(opencells.OnGrid(g, moves, open))
}

var _ = OnGrid[byte] // see newSearch
