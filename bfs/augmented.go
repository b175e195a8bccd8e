package bfs

import (
	"github.com/gridkit/gridkit/bfs/internal/extraset"
	"github.com/gridkit/gridkit/grid"
)

// Augmented returns a search of the cells of g for a walker who carries an extra
// value: keys, a heading, the time of day. Write a state as [At](cell, extra).
// Every move costs 1; for costs, use [Weighted] with the same kind of state.
//
// rule gets the extra before a move, the move, and the cell on which it ends. It returns the extra
// after the move, and whether the move is allowed. Within a run its answer depends on its
// arguments alone: the search keeps answers in a table, and asks again to find a path. For a rule
// that needs more, use [New]. An extra that does not equal itself, such as a NaN, panics.
//
// At(p, 0) is the one state at p whose extra is 0. Use [FindAt] for a cell with any extra.
//
// Extras that reach a cell together move on as one, up to 32 at a time. If nearly every state has
// an extra of its own, New needs less memory. [OnGrid] has the rules that hold for every grid search.
func Augmented[T, A comparable](g *grid.Grid[T], moves []grid.Point, rule func(extra A, move grid.Point, to T) (A, bool)) *Search[State[A]] {
	require(rule != nil, "rule")
	return newSearch(extraset.New[State[A]](g, moves, rule))
}
