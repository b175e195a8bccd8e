// Package bfs finds shortest paths through grids and through any other space of
// states.
//
// Describe the space with a constructor, set any options, say where to start, and ask:
//
//	steps, ok := bfs.OnGrid(maze, grid.Orthogonal, isOpen).From(start).Dist(exit)
//
// # Distances to many states
//
// These constructors give a [Search], which has the queries and the limits. Take the first
// that fits. If a state is a cell:
//
//   - [OnGrid]: a cell is open or not. [OnMask] is the same for a [grid.Mask], and faster.
//   - [Terrain]: a move has a cost, which depends on the cell that it enters.
//   - [TerrainFunc]: any cost or rule on both cells and the time.
//
// If there is more to a state, or the moves differ from cell to cell:
//
//   - [Budgeted]: a cell and a budget, where having more left is always at least as good.
//   - [Augmented]: a cell and anything else that the walker carries.
//   - [New]: any comparable state, and any moves.
//   - [Weighted]: any comparable state, and moves that have costs.
//
// # One route
//
// A Search also finds one route, but visits every state that is nearer than the goal. In
// a large space, these visit far fewer:
//
//   - [JumpPoint]: a game map whose cells are open or closed.
//   - [Search.AStar]: the space of any Search, guided by an estimate. The function
//     [AStar] takes the same callback as Weighted.
//   - [IDAStar]: like AStar, for a puzzle with more states than memory can hold.
//   - [Bidirectional]: no estimate, but moves that can be followed backwards.
//
// Each route of these is a new search from the starts of the last From, with the options as they
// are then, also after a panic in a callback. A route before From panics, as does one inside a
// callback of the same search.
//
// # Goroutines
//
// A search belongs to one goroutine at a time, even for queries, since a query may make
// it search further. Several searches may share a grid that nothing is changing. A [Paths]
// may be shared freely.
package bfs
