package bfs

import (
	"context"
	"math"
)

// An AStarSearch finds one cheapest route at a time, guided by an estimate of the
// cost still to go. Make one with [AStar].
//
// As for a [Search], options take effect at the next From. Each route is a fresh search
// from the starts that reuses the memory of the last. A route before the first From
// panics, as does a route or From inside a callback of the same search.
type AStarSearch[S comparable] struct {
	router  router[S]
	next    func(S, int, func(S, int))
	store   *distStore[S]
	indexed *distStore[S] // the store from the next From on, if it is to change
}

// AStar returns an A* search of the space that next describes, as for [Weighted].
// It pays when the estimate is close; for many goals from one start, or without
// a good estimate, use Weighted.
func AStar[S comparable](next func(s S, dist int, visit func(S, int))) *AStarSearch[S] {
	require(next != nil, "next")
	return &AStarSearch[S]{router: router[S]{options: noLimits()}, next: next, store: new(distStore[S])}
}

// Indexed uses an array in place of hashing, as [Search.Indexed] does.
func (a *AStarSearch[S]) Indexed(size int, index func(S) int) *AStarSearch[S] {
	a.indexed = new(distStore[S])
	a.indexed.useIndex(newIndexer(size, index))
	return a
}

// MaxDist gives up once a route would cost more than d. A negative d removes the
// limit.
func (a *AStarSearch[S]) MaxDist(d int) *AStarSearch[S] {
	a.router.options.setMaxDist(d)
	return a
}

// MaxStates gives up on a route once more than n states are stored, expanded or
// not. A negative n removes the limit.
func (a *AStarSearch[S]) MaxStates(n int) *AStarSearch[S] {
	a.router.options.setMaxStates(n)
	return a
}

// Context gives up once ctx is done.
func (a *AStarSearch[S]) Context(ctx context.Context) *AStarSearch[S] {
	a.router.options.ctx = ctx
	return a
}

// From copies the starts for the routes that follow, and returns a.
func (a *AStarSearch[S]) From(starts ...S) *AStarSearch[S] {
	requireConstructed(a.next != nil)
	a.router.from(starts)
	if a.indexed != nil {
		a.store, a.indexed = a.indexed, nil
	}
	return a
}

// Err returns the error of the limit that stopped the last route, or nil.
func (a *AStarSearch[S]) Err() error { return a.router.err }

// Route returns a cheapest path from a start to a state, and its cost. It returns
// nil, 0 and false if there is none or a limit stops it. The path is the caller's.
//
// estimate(s, to) must never exceed the true cost from s; grid.Point.Manhattan
// suits orthogonal steps that cost at least 1. Route expands only states whose
// distance plus estimate is at most the answer, and each once if the estimate
// never falls by more than the cost of a move.
func (a *AStarSearch[S]) Route(to S, estimate func(s, to S) int) (path []S, dist int, ok bool) {
	require(estimate != nil, "estimate")
	goal := func(s S) bool { return s == to }
	if x := a.store.indexer; x != nil {
		target := x.of(to)
		goal = func(s S) bool { return x.index(s) == target }
	}
	return a.RouteFunc(goal, func(s S) int { return estimate(s, to) })
}

// RouteFunc is like [AStarSearch.Route] for the nearest state that satisfies goal.
func (a *AStarSearch[S]) RouteFunc(goal func(S) bool, estimate func(S) int) (path []S, dist int, ok bool) {
	require(goal != nil && estimate != nil, "goal or estimate")
	a.router.enter()
	defer a.router.leave()
	a.router.err = nil
	store, g, from := a.store, newLimiter(a.router.limits), offer[S]{number: noParent}
	bound := func(s S, dist int) int { return dist + min(max(estimate(s), 0), math.MaxInt-dist) }
	visit := func(s S, cost int) {
		dist := addCost(from.dist, cost)
		if n := store.numberOf(s); store.beats(n, dist) {
			store.improve(offer[S]{s, dist, n}, from.number, bound(s, dist))
		}
	}
	store.reset(true)
	for _, s := range a.router.starts {
		visit(s, 0)
	}
	for o := store.top(); o != nil; o = store.top() {
		from = *o
		if least := store.queue.Present(); !g.admits(least, store.count) || !g.proceeds(least) {
			break
		}
		store.queue.Pop()
		if goal(from.state) {
			return trace(store.parents, from.number, store.state), from.dist, true
		}
		a.next(from.state, from.dist, visit)
	}
	a.router.err = g.err
	return nil, 0, false
}
