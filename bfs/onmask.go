package bfs

import (
	"github.com/gridkit/gridkit/bfs/internal/opencells"
	"github.com/gridkit/gridkit/grid"
)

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
