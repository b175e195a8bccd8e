package bfs

import (
	"context"

	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/bfs/internal/guided"
)

// An AStarSearch finds one cheapest route at a time, guided by an estimate of the
// cost still to go. Make one with [Search.AStar], [AStar] or [IDAStar]. The package
// comment has the rules for all searches of one route.
type AStarSearch[S comparable] struct {
	router    router[S]
	next      engine.Next[S]
	grid      engine.Grid[S] // nil unless the space is a grid
	newFinder func(*engine.Indexer[S]) guided.Finder[S]

	equality  equality[S]
	finder    guided.Finder[S] // for that equality
	resumable bool             // ErrMaxStates stopped the finder, which has done nothing since
}

func newAStarSearch[S comparable](next engine.Next[S], eq equality[S], newFinder func(*engine.Indexer[S]) guided.Finder[S]) *AStarSearch[S] {
	a := &AStarSearch[S]{next: next, newFinder: newFinder, equality: eq, finder: newFinder(eq.indexer)}
	a.router.limits = engine.NoLimits()
	return a
}

// AStar returns an A* search of the space that next describes, as for [Weighted].
// It helps when the estimate is close; for many goals from one start, or without
// a good estimate, use Weighted. On a grid, [Search.AStar] is shorter to write.
func AStar[S comparable](next func(s S, dist int, visit func(S, int))) *AStarSearch[S] {
	requireSpace[S](next != nil)
	return newAStarSearch(next, equality[S]{}, func(x *engine.Indexer[S]) guided.Finder[S] { return guided.NewAStar(x, nil) })
}

// AStar returns an A* search of the same space as s. It has all the options that s has been
// given so far, but not its starts, so call From on the result. It is faster than [Search.Path]
// only if the estimate is close. Where costs vary widely from cell to cell, Path is several times
// as fast.
//
// It matches a goal as [Search.Dist] does: for [Budgeted], a state with at least as much left.
// Unlike Budgeted itself it drops no state, so it may store many more. It calls the callback of s
// again for each move, so a route sees the grid as it is now, and [Search.Seen] tells it
// nothing about that route. On a search of cells it prefers shorter moves, as Path does.
// s stays usable, and the two belong to one goroutine at a time.
func (s *Search[S]) AStar() *AStarSearch[S] {
	requireConstructed(s.run.Engine != nil)
	cells := s.run.Cells
	next := s.run.Moves.Successors(false, s.options.noCornerCutting)
	a := newAStarSearch(next, s.equality(), func(x *engine.Indexer[S]) guided.Finder[S] {
		if cells == nil {
			return guided.NewAStar(x, nil)
		}
		if x == nil {
			x = cells.Indexer()
		}
		return guided.NewAStar(x, cells.MoveLength)
	})
	a.grid = s.run.Grid
	a.router.limits = s.limits
	return a
}

// Indexed finds the states by an index, as [Search.Indexed] does, so a goal outside the index
// panics. The AStar of a search of cells has an index already.
func (a *AStarSearch[S]) Indexed(size int, index func(S) int) *AStarSearch[S] {
	requireConstructed(a.next != nil)
	requireIdle(a.router.busy)
	a.equality.indexer = engine.NewIndexer(size, index)
	a.finder = a.newFinder(a.equality.indexer)
	a.resumable = false
	return a
}

// MaxDist gives up once a route would cost more than d. A negative d removes the limit.
func (a *AStarSearch[S]) MaxDist(d int) *AStarSearch[S] {
	before := a.router.limits.MaxDist
	a.router.limits.SetMaxDist(d)
	if a.router.limits.MaxDist != before {
		a.resumable = false // the work so far depends on the old limit
	}
	return a
}

// MaxStates gives up on a route that must store more than n states, or expand more than n. A state
// that is expanded again counts again. [IDAStar] stores none. A negative n removes the limit.
// [AStarSearch.Resume] continues from where it stopped.
func (a *AStarSearch[S]) MaxStates(n int) *AStarSearch[S] {
	a.router.limits.SetMaxStates(n)
	return a
}

// Context gives up once ctx is done.
func (a *AStarSearch[S]) Context(ctx context.Context) *AStarSearch[S] {
	a.router.limits.Context = ctx
	return a
}

// From copies the starts for the routes that follow, and returns a.
func (a *AStarSearch[S]) From(starts ...S) *AStarSearch[S] {
	requireConstructed(a.next != nil)
	if a.grid != nil {
		a.grid.CheckStarts(starts)
	}
	a.router.from(starts)
	a.resumable = false
	return a
}

// Err returns [ErrMaxDist], [ErrMaxStates] or the context's error if that limit stopped the
// last route, and otherwise nil. An error does not mean that a route exists.
func (a *AStarSearch[S]) Err() error { return a.router.err }

// IDAStar is [AStar] by iterative deepening. It gives the same costs, in memory that grows only
// with the length of a path. Choose it for a puzzle whose states AStar cannot hold, if you have
// a close estimate and the costs are a few small numbers.
//
// It remembers only the path that it is on, so it expands a state again for every path that
// leads there, and again in each of its rounds. On an open grid, where very many paths lead
// to each cell, that takes exponential time as soon as a wall is in the way: use [Search.AStar]
// there. It never returns to a state of its present path, so it ends on any finite space, even
// if some moves cost 0. But to find that there is no route, it must try every path.
func IDAStar[S comparable](next func(s S, dist int, visit func(S, int))) *AStarSearch[S] {
	requireSpace[S](next != nil)
	return newAStarSearch(next, equality[S]{}, guided.NewIDAStar[S])
}
