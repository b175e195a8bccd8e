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

	lastCosts []int // by node, for RouteClosest: the cost of the move from its parent
}

// AStar returns an A* search of the space that next describes, as for [Weighted].
// It pays when the estimate is close; for many goals from one start, or without
// a good estimate, use Weighted.
func AStar[S comparable](next func(s S, dist int, visit func(S, int))) *AStarSearch[S] {
	require(next != nil, "next")
	return &AStarSearch[S]{router: router[S]{options: noLimits()}, next: next, store: new(distStore[S])}
}

// Indexed uses an array in place of hashing, as [Search.Indexed] does. Set it before From.
func (a *AStarSearch[S]) Indexed(size int, index func(S) int) *AStarSearch[S] {
	a.indexed = new(distStore[S])
	a.indexed.useIndex(newIndexer(size, index))
	return a
}

// MaxDist gives up once a route would cost more than d. Set it before From. A negative d
// removes the limit.
func (a *AStarSearch[S]) MaxDist(d int) *AStarSearch[S] {
	a.router.options.setMaxDist(d)
	return a
}

// MaxStates gives up on a route once more than n states are stored, expanded or not. Set
// it before From. A negative n removes the limit.
func (a *AStarSearch[S]) MaxStates(n int) *AStarSearch[S] {
	a.router.options.setMaxStates(n)
	return a
}

// Context gives up once ctx is done. Set it before From.
func (a *AStarSearch[S]) Context(ctx context.Context) *AStarSearch[S] {
	a.router.options.ctx = ctx
	return a
}

// From copies the starts for the routes that follow, and returns a.
func (a *AStarSearch[S]) From(starts ...S) *AStarSearch[S] {
	requireConstructed(a.next != nil)
	a.router.from(starts)
	if a.indexed != nil {
		a.store = a.indexed
		a.indexed = nil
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
	return a.RouteFunc(a.isAt(to), func(s S) int { return estimate(s, to) })
}

// isAt returns the test for a single goal.
func (a *AStarSearch[S]) isAt(to S) func(S) bool {
	requireConstructed(a.next != nil)
	if x := a.store.indexer; x != nil {
		target := x.of(to)
		return func(s S) bool { return x.index(s) == target }
	}
	return func(s S) bool { return s == to }
}

// RouteFunc is like [AStarSearch.Route] for the nearest state that satisfies goal.
func (a *AStarSearch[S]) RouteFunc(goal func(S) bool, estimate func(S) int) (path []S, dist int, ok bool) {
	require(goal != nil && estimate != nil, "goal or estimate")
	end, ok := a.search(goal, func(o offer[S], _ int) int { return estimate(o.state) })
	if !ok {
		return nil, 0, false
	}
	return a.pathTo(end.node), end.dist, true
}

// RouteClosest is like [AStarSearch.Route], but if the goal is not reached it returns a
// cheapest path to the reached state of least estimate, with its cost and false. Of
// several such states it takes the nearest. If a limit stops the search, the path leads
// to the closest state so far, and may not be the cheapest. Without a start it is nil.
func (a *AStarSearch[S]) RouteClosest(to S, estimate func(s, to S) int) (path []S, dist int, reached bool) {
	require(estimate != nil, "estimate")
	closest, least := offer[S]{node: noParent}, 0
	end, reached := a.search(a.isAt(to), func(o offer[S], cost int) int {
		left := estimate(o.state, to)
		closer := closest.node == noParent || left < least || left == least && o.dist < closest.dist
		if closer && o.dist <= a.router.limits.maxDist {
			closest = o
			least = left
		}
		if o.node >= len(a.lastCosts) {
			a.lastCosts = append(a.lastCosts, make([]int, o.node+1-len(a.lastCosts))...)
		}
		a.lastCosts[o.node] = cost
		return left
	})
	if reached {
		return a.pathTo(end.node), end.dist, true
	}
	// A search that was stopped may have shortened the way to a state since it left there,
	// so the distance in closest could be more than the cost of its path.
	for node := closest.node; node != noParent; node = a.store.parent(node) {
		dist += a.lastCosts[node]
	}
	return a.pathTo(closest.node), dist, false
}

// search returns the offer by which it reaches a goal. It asks estimate about each offer
// that is the best so far, and gives it the cost of that offer's last move too.
func (a *AStarSearch[S]) search(goal func(S) bool, estimate func(o offer[S], cost int) int) (end offer[S], ok bool) {
	a.router.enter()
	defer a.router.leave()
	a.router.err = nil
	store, l, from := a.store, newLimiter(a.router.limits), offer[S]{node: noParent}
	visit := func(s S, cost int) {
		o := offer[S]{s, addCost(from.dist, cost), store.nodeFor(s)}
		if best := store.best.At(o.node); closenessOf(o.dist) > *best {
			left := min(max(estimate(o, cost), 0), math.MaxInt-o.dist)
			store.improve(s, best, o.node, o.dist, from.node, o.dist+left)
		}
	}
	store.clear(0, true)
	for _, s := range a.router.starts {
		visit(s, 0)
	}
	for o, more := store.pop(); more; o, more = store.pop() {
		// No route costs less than the greatest priority taken so far.
		if least := store.queue.Present(); !l.admits(least, store.count) || !l.proceeds(least) {
			break
		}
		if goal(o.state) {
			return o, true
		}
		from = o
		a.next(o.state, o.dist, visit)
	}
	a.router.err = l.err
	return end, false
}

func (a *AStarSearch[S]) pathTo(last int) []S {
	length := 0
	for node := last; node != noParent; node = a.store.parent(node) {
		length++
	}
	if length == 0 {
		return nil
	}
	path := make([]S, length)
	for node := last; node != noParent; node = a.store.parent(node) {
		length--
		path[length] = a.store.state(node)
	}
	return path
}
