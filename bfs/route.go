package bfs

import (
	"errors"
	"iter"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/bfs/internal/guided"
)

// This file has the queries of an AStarSearch.

// Route returns a cheapest path from a start to a state, and its cost. It returns
// nil, 0 and false if there is none or a limit stops it. The path is the caller's.
//
// estimate(s, to) is a lower bound of the cost from s. A greater one finds some path sooner, but
// perhaps not the cheapest, and a negative one counts as 0.
// Where moves cost 1 and none is a jump, use grid.Point.Manhattan for steps, grid.Point.Chebyshev
// for a king's moves, and grid.Point.Hex for hexagons. grid.Point.Octile is for dearer diagonals.
//
// Route expands only states whose distance plus estimate is at most the answer. Except in
// [IDAStar], it expands each once if the estimate never falls by more than the cost of a move.
func (a *AStarSearch[S]) Route(to S, estimate func(s, to S) int) (path []S, dist int, ok bool) {
	require(estimate != nil, "estimate")
	return a.route(a.taskFor(to, estimate))
}

// RouteFunc is like [AStarSearch.Route] for the nearest state that satisfies goal.
func (a *AStarSearch[S]) RouteFunc(goal func(S) bool, estimate func(S) int) (path []S, dist int, ok bool) {
	require(goal != nil && estimate != nil, "goal or estimate")
	return a.route(a.task(goal, estimate))
}

// RouteClosest is like [AStarSearch.Route], but if the goal is not reached it returns a
// cheapest path to the reached state of least estimate, with its cost and false. Of
// several such states it takes the nearest. If a limit stops the search, the path leads
// to the closest state so far, and may not be the cheapest. Without a start it is nil.
func (a *AStarSearch[S]) RouteClosest(to S, estimate func(s, to S) int) (path []S, dist int, reached bool) {
	require(estimate != nil, "estimate")
	task := a.taskFor(to, estimate)
	task.Closest = true
	return a.route(task)
}

// Resume continues the last Route, RouteFunc or RouteClosest, which [ErrMaxStates] stopped, with
// room for [AStarSearch.MaxStates] more. It returns what the first call would have returned with
// the greater limit, so a game can spread one route over several frames. Moves that it has tried
// stay as they were, even if the map changes.
//
// With MaxStates(0) it never advances. Resume panics if there is nothing to resume: if the
// last route ended in another way, or if From, Indexed, a new MaxDist or a loop over Routes
// came after it.
func (a *AStarSearch[S]) Resume() (path []S, dist int, ok bool) {
	a.router.enter()
	defer a.router.leave()
	if !a.resumable {
		panic("bfs: nothing to resume: the last route was not stopped by ErrMaxStates, or From, Indexed or MaxDist came after it; begin a new route")
	}
	a.forgetRoute()
	return a.run()
}

// Routes yields the paths from a start to a state with their costs, cheapest first. No path
// repeats a state, and each ends when it first reaches to. If a state is more than a cell, a
// path may still repeat a cell. Of two moves between the same states only the cheaper counts.
// estimate is as for [AStarSearch.Route]. The paths are the caller's. On a grid, the next path
// often differs from the last in only one cell.
//
// It is Yen's algorithm. The next path costs up to one search from each state of the last. The
// paths may be very many, so break out of the loop or set MaxDist. MaxStates holds for each single
// search, and an endless space needs one of the two. [AStarSearch.Err] tells why the loop ended.
//
// The starts and limits are those in effect when the loop begins. Its body may use the search
// in any way, and that does not change the paths still to come.
func (a *AStarSearch[S]) Routes(to S, estimate func(s, to S) int) iter.Seq2[[]S, int] {
	require(estimate != nil, "estimate")
	return func(yield func([]S, int) bool) {
		task := a.taskFor(to, estimate)
		task.Starts = slices.Clone(task.Starts)
		yen := guided.NewYen(a.finder, task, a.router.limits, a.equality.indexer)
		for {
			path, ok := a.nextOf(yen)
			if !ok || !yield(slices.Clone(path.States), path.Cost()) {
				return
			}
		}
	}
}

func (a *AStarSearch[S]) nextOf(yen *guided.Yen[S]) (guided.Path[S], bool) {
	a.router.enter()
	defer a.router.leave()
	a.forgetRoute()
	path, ok := yen.Next()
	if !ok {
		a.router.err = yen.Err
	}
	return path, ok
}

func (a *AStarSearch[S]) taskFor(to S, estimate func(s, to S) int) guided.Task[S] {
	return a.task(a.equality.matcher(to), func(s S) int { return estimate(s, to) })
}

func (a *AStarSearch[S]) task(goal func(S) bool, estimate func(S) int) guided.Task[S] {
	requireConstructed(a.next != nil)
	if a.grid != nil {
		a.grid.CheckStarts(nil) // the grid may have been replaced since From
	}
	return guided.Task[S]{Next: a.next, Starts: a.router.starts, Goal: goal, Estimate: estimate, MaxDist: a.router.limits.MaxDist}
}

func (a *AStarSearch[S]) route(task guided.Task[S]) (path []S, dist int, ok bool) {
	a.router.enter()
	defer a.router.leave()
	a.forgetRoute()
	a.finder.Begin(task)
	return a.run()
}

// forgetRoute is called before any callback, so that a panic leaves nothing to resume.
func (a *AStarSearch[S]) forgetRoute() {
	a.router.err = nil
	a.resumable = false
}

func (a *AStarSearch[S]) run() (path []S, dist int, ok bool) {
	l := engine.Limiter{Limits: a.router.limits}
	ok = a.finder.Run(&l)
	a.router.err = l.Err
	a.resumable = errors.Is(l.Err, ErrMaxStates)
	found := a.finder.Path()
	return found.States, found.Cost(), ok
}
