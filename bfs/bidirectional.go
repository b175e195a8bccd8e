package bfs

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// A BidirectionalSearch finds one shortest route at a time by searching from both
// ends until they meet. Make one with [Bidirectional].
type BidirectionalSearch[S comparable] struct {
	router            router[S]
	forward, backward *Search[S]
	next, prev        func(s S, dist int, visit func(S))
}

// Bidirectional returns a search from both ends of a space whose moves all cost 1.
//
// next is as for [New]. prev visits the states from which one move leads to s, and
// its dist counts from the goal; where every move can be undone, pass next twice.
// If the states multiply with each move, as in a puzzle, a route visits about the
// square root of what a search from one end would.
//
// A route checks with next the moves that prev has given it. A goal that no move enters, such
// as a wall, has no route. Any other move that next does not have panics.
func Bidirectional[S comparable](next, prev func(s S, dist int, visit func(S))) *BidirectionalSearch[S] {
	require(prev != nil, "prev")
	return &BidirectionalSearch[S]{router[S]{limits: engine.NoLimits()}, New(next), New(prev), next, prev}
}

// Indexed finds the states by an index in place of hashing, as [Search.Indexed] does.
func (b *BidirectionalSearch[S]) Indexed(size int, index func(S) int) *BidirectionalSearch[S] {
	requireConstructed(b.forward != nil)
	requireIdle(b.router.busy)
	b.forward.Indexed(size, index)
	b.backward.Indexed(size, index)
	return b
}

// MaxDist gives up once a route would take more than d moves. A negative d removes the limit.
func (b *BidirectionalSearch[S]) MaxDist(d int) *BidirectionalSearch[S] {
	b.router.limits.SetMaxDist(d)
	return b
}

// MaxStates gives up on a route once the two ends together need more than n states.
// A negative n removes the limit.
func (b *BidirectionalSearch[S]) MaxStates(n int) *BidirectionalSearch[S] {
	b.router.limits.SetMaxStates(n)
	return b
}

// Context gives up once ctx is done.
func (b *BidirectionalSearch[S]) Context(ctx context.Context) *BidirectionalSearch[S] {
	b.router.limits.Context = ctx
	return b
}

// From copies the starts for the routes that follow, and returns b.
func (b *BidirectionalSearch[S]) From(starts ...S) *BidirectionalSearch[S] {
	requireConstructed(b.forward != nil)
	b.router.from(starts)
	return b
}

// Err returns the error of the limit that stopped the last route, or nil.
func (b *BidirectionalSearch[S]) Err() error { return b.router.err }

// Route returns a shortest path from a start to a state, and its number of moves.
// It returns nil, 0 and false if there is none or a limit stops it. The path is the
// caller's. If the state is a start, the path is that one state.
func (b *BidirectionalSearch[S]) Route(to S) (path []S, dist int, ok bool) {
	b.router.enter()
	defer b.router.leave()
	b.router.err = nil
	meeting, met := b.meet(to)
	if !met {
		return nil, 0, false
	}
	path = b.forward.Path(meeting)
	back := b.backward.Path(meeting)
	for _, s := range slices.Backward(back[:len(back)-1]) {
		last := path[len(path)-1]
		if b.hasMove(last, len(path)-1, s) {
			path = append(path, s)
			continue
		}
		if s == back[0] && b.isWall(s, len(path)) {
			return nil, 0, false
		}
		panic(fmt.Sprintf("bfs: prev of %v gives %v, but next has no move back; prev must list the moves that lead into a state", s, last))
	}
	return path, len(path) - 1, true
}

// meet searches from both ends, and returns a state on a shortest path.
func (b *BidirectionalSearch[S]) meet(to S) (meeting S, met bool) {
	limits := b.router.limits
	near, far := b.forward.From(b.router.starts...), b.backward.From(to)
	near.query()
	far.query()
	if near.run.Count+far.run.Count > limits.MaxStates {
		b.router.err = ErrMaxStates
		return meeting, false
	}
	// near is the end whose last layer is new. No two older layers share a state, so the
	// first meeting is on a shortest path.
	farSize := 1 // the size of the last layer of far
	for more := near.run.Count > 0; more; more = near.addLayer() {
		lo, hi := near.run.Span(near.run.Len() - 1)
		near.eachPart(lo, hi, func(states []S) bool {
			for i := 0; i < len(states) && !met; i++ {
				meeting = states[i]
				_, met = far.Seen(meeting)
			}
			return !met
		})
		if met {
			return meeting, true
		}
		// The starts move first, since prev may never give a start that stands in a wall.
		if hi-lo > farSize && b.forward.run.Len() > 1 {
			near, far = far, near
			farSize = hi - lo
		}
		near.run.Limits = engine.Limits{MaxDist: limits.MaxDist - far.run.Last, MaxStates: limits.MaxStates - far.run.Count, Context: limits.Context}
	}
	b.router.err = near.Err()
	return meeting, false
}

// hasMove reports whether next has a move between two states. from is at distance dist.
func (b *BidirectionalSearch[S]) hasMove(from S, dist int, to S) (found bool) {
	isTarget := b.forward.equality().matcher(to)
	b.next(from, dist, func(s S) { found = found || isTarget(s) })
	return found
}

// isWall reports whether a goal at distance dist can be left but not entered, while the moves
// into its neighbours are as prev says. That is so for a wall, if prev is the same as next.
func (b *BidirectionalSearch[S]) isWall(goal S, dist int) bool {
	before := func(s S, dist int) (states []S) {
		b.prev(s, dist, func(t S) { states = append(states, t) })
		return states
	}
	isGoal := b.forward.equality().matcher(goal)
	for _, neighbor := range before(goal, 0) {
		if b.hasMove(neighbor, dist-1, goal) {
			return false
		}
		for _, s := range before(neighbor, 1) {
			if !isGoal(s) && !b.hasMove(s, max(dist-2, 0), neighbor) {
				return false
			}
		}
	}
	return true
}
