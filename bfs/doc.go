// Package bfs finds shortest paths through grids and through any other space of
// states.
//
// Describe the space with one of five constructors, say where to start, and ask:
//
//	steps, ok := bfs.OnGrid(maze, grid.Orthogonal, isOpen).From(start).Dist(exit)
//
// Begin with the first constructor that fits:
//
//   - [OnGrid]: the state is a cell, and a cell is open or not.
//   - [Budgeted]: a cell and a budget, of which more is never worse.
//   - [Augmented]: a cell and anything else that the walker carries.
//   - [New]: any comparable state.
//   - [Weighted]: any comparable state, and moves that have costs.
//
// All five give a [Search], which has the queries and the limits. For one route
// through a large space there are also [AStar] and [Bidirectional].
//
// # Goroutines
//
// A search belongs to one goroutine at a time, even for queries, since they move
// it on. Several searches may share a grid that nothing is changing. A [Paths]
// may be shared freely.
package bfs
