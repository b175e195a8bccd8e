package bfs

import (
	"github.com/gridkit/gridkit/bfs/internal/budget"
	"github.com/gridkit/gridkit/grid"
)

// Budgeted returns a search of the cells of g for a walker with a budget, such as
// jumps or walls to break. Having more left must always be at least as good as having less.
// A state is [At](cell, left); a start with a negative budget panics.
//
// spend gets a move and the cell on which it ends. It returns what the move takes
// from the budget, and whether it is allowed at all. A move that takes more than is
// left is refused, and a negative price panics. Within a run the answer depends on
// the arguments alone, since the search keeps it in a table.
//
// A state is kept only if no arrival at its cell, as early or earlier, has more
// left. Layers, All, Find, Nearest and Run see the states kept, so a goal must stay
// true with more budget. For Dist, Seen, Path and AllPaths, At(p, n) means "at p
// with at least n left": Dist(At(exit, 0)) is the shortest way to the exit.
//
// Its cost is by the states kept, whatever the size of the budget.
// [OnGrid] has the rules that hold for every grid search.
func Budgeted[T comparable](g *grid.Grid[T], moves []grid.Point, spend func(move grid.Point, to T) (int, bool)) *Search[State[int]] {
	require(spend != nil, "spend")
	return newSearch(budget.New[State[int]](g, moves, spend))
}
