package bfs

import (
	"github.com/gridkit/gridkit/bfs/internal/terrain"
	"github.com/gridkit/gridkit/grid"
)

// Terrain returns a search of the cells of g whose moves have costs: Dijkstra's
// algorithm, or 0-1 BFS, on a grid.
//
// cost gets a move and the cell on which it ends. It returns what the move costs, and
// whether it is allowed at all. A negative cost, or a distance that overflows an int,
// panics. Within a run the answer depends on the arguments alone, since the search keeps a table
// of every move onto each of the first 125 values that it meets. For a rule that needs more, use
// [TerrainFunc].
//
// As in [Weighted], some distances may have no layer, and the moves from a layer are tried
// before it is yielded. Where all cells cost the same, paths are as straight as those of
// [OnGrid], which has the rules that hold for every grid search.
//
// Terrain panics with more than 65,535 moves.
func Terrain[T comparable](g *grid.Grid[T], moves []grid.Point, cost func(move grid.Point, to T) (int, bool)) *Search[grid.Point] {
	require(cost != nil, "cost")
	return newSearch(terrain.New(g, moves, cost))
}

// TerrainFunc is like [Terrain] for any rule on both cells and the time: climbing, fire,
// tides, walls between cells.
//
// cost gets the two ends of a move, which are both inside g, and the distance of from. A run asks
// about each move at most once, and may skip those that end in an earlier layer.
//
// Only the earliest arrival at a cell goes on, so let waiting be part of a move's cost. To minimise
// the highest point of a path rather than a sum, let a move cost max(0, height-dist).
func TerrainFunc[T any](g *grid.Grid[T], moves []grid.Point, cost func(from, to grid.Point, dist int) (int, bool)) *Search[grid.Point] {
	require(cost != nil, "cost")
	return newSearch(terrain.NewFunc(g, moves, cost))
}
