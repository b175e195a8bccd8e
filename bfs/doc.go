// Package bfs finds shortest paths through grids and through any other space of
// states.
//
// Describe the space with a constructor, set any options, say where to start, and ask:
//
//	steps, ok := bfs.OnGrid(maze, grid.Orthogonal, isOpen).From(start).Dist(exit)
//
// Begin with the first constructor that fits. If a state is a cell:
//
//   - [OnGrid]: a cell is open or not. [OnMask] is the same for a [grid.Mask], and faster.
//   - [Terrain]: a move has a cost, by the cell that it enters.
//   - [TerrainFunc]: any cost or rule on both cells and the time.
//
// If there is more to a state:
//
//   - [Budgeted]: a cell and a budget, of which more is never worse.
//   - [Augmented]: a cell and anything else that the walker carries.
//   - [New]: any comparable state.
//   - [Weighted]: any comparable state, and moves that have costs.
//
// All these give a [Search], which has the queries and the limits. For one route
// through a large space there are also [JumpPoint], [AStar] and [Bidirectional].
//
// # Goroutines
//
// A search belongs to one goroutine at a time, even for queries, since they move
// it on. Several searches may share a grid that nothing is changing. A [Paths]
// may be shared freely.
package bfs
