package bfs

import "github.com/gridkit/gridkit/bfs/internal/anystate"

// Weighted returns a search of any space whose moves have costs. It serves as
// Dijkstra's algorithm and as 0-1 BFS. If a state is only a cell, [Terrain] and
// [TerrainFunc] are shorter and faster.
//
// next is as for [New], but gives visit the cost of each move too, and leaves out the moves that
// are forbidden. A negative cost, or a distance that overflows an int, panics. To minimise the
// highest point of a path rather than a sum, let a move cost max(0, height-dist).
//
// A layer holds the states at one distance, and some distances may have no layer. A free
// move adds a state to the layer that it leaves, so the moves from a layer are tried before
// that layer is yielded. This means that next runs on goal states too, and that
// [Search.Seen] inside next knows only smaller distances.
//
// The queue takes constant time for each move, with costs of any size.
func Weighted[S comparable](next func(s S, dist int, visit func(S, int))) *Search[S] {
	require(next != nil, "next")
	return newSearch(anystate.Weighted(next, nil))
}

var _ = Weighted[int] // see newSearch
