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

// OnMask returns a search of the set cells of open. It is [OnGrid] without a callback, and
// faster: with moves of at most one row and one column, it advances up to 64 cells at a
// time. A start need not be set.
//
// The mask is not copied, so [Search.From] sees its changes. A run looks up to eight cells ahead
// of its last layer; to open cells in the path of a run, use OnGrid. That also has the rules that
// hold for every grid search.
func OnMask(open *grid.Mask, moves []grid.Point) *Search[grid.Point] {
	require(open != nil, "the mask")
	return newSearch(opencells.OnMask(open, moves))
}
