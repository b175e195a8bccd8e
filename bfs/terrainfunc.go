package bfs

import (
	"github.com/gridkit/gridkit/bfs/internal/terrain"
	"github.com/gridkit/gridkit/grid"
)

// TerrainFunc is like [Terrain] for any rule on both cells and the time: climbing, fire,
// tides, walls between cells.
//
// cost gets the two ends of a move, which are both inside g, and the distance of from. A run asks
// about each move at most once, and skips those that could shorten nothing.
//
// Only the earliest arrival at a cell
// goes on, so let waiting be part of a move's cost. To minimise the highest point of a
// path rather than a sum, let a move cost max(0, height-dist).
func TerrainFunc[T any](g *grid.Grid[T], moves []grid.Point, cost func(from, to grid.Point, dist int) (int, bool)) *Search[grid.Point] {
	require(cost != nil, "cost")
	return newSearch(terrain.NewFunc(g, moves, cost))
}
