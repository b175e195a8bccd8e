package bfs

import (
	"iter"
	"slices"
)

// Seen returns the distance of x, if x is in one of the layers complete so far.
// It never searches on, so any callback may call it. A query that starts over
// forgets the layers that it has not yet built again.
func (s *Search[S]) Seen(x S) (int, bool) {
	if s.layers > 0 {
		if d, ok := s.space.engine.dist(x); ok && d <= s.depth {
			return d, true
		}
	}
	return 0, false
}

// Dist returns the distance from the nearest start to a state, and resumes the
// run until it is known. It returns 0 and false if the state is not reached;
// [Search.Err] tells whether a limit is to blame.
func (s *Search[S]) Dist(to S) (int, bool) {
	if d, ok := s.Seen(to); ok {
		return d, true
	}
	if s.space.skipper != nil {
		s.skip(to, true)
	}
	return s.resume(func() (int, bool) { return s.Seen(to) })
}

// DistOr is like [Search.Dist], but returns fallback if the state is not reached.
func (s *Search[S]) DistOr(to S, fallback int) int {
	if d, ok := s.Dist(to); ok {
		return d
	}
	return fallback
}

// Find returns a nearest state that satisfies goal, with its distance, or false
// if none is reached. It answers from the first layer on, starting over if the
// run has moved. To choose among equally near states, use [Search.Nearest].
func (s *Search[S]) Find(goal func(S) bool) (S, int, bool) {
	require(goal != nil, "goal")
	for d, layer := range s.Layers() {
		if i := slices.IndexFunc(layer, goal); i >= 0 {
			return layer[i], d, true
		}
	}
	var none S
	return none, 0, false
}

// Nearest is like [Search.Find], but of the nearest states that satisfy goal it
// returns the least by compare. For cells in reading order, pass
// grid.Point.Compare.
func (s *Search[S]) Nearest(goal func(S) bool, compare func(a, b S) int) (S, int, bool) {
	require(goal != nil && compare != nil, "goal or compare")
	var best S
	for d, layer := range s.Layers() {
		found := false
		for _, state := range layer {
			if goal(state) && (!found || compare(state, best) < 0) {
				best = state
				found = true
			}
		}
		if found {
			return best, d, true
		}
	}
	return best, 0, false
}

// Layers yields each distance at which there are states, in increasing order,
// with those states. It begins at the first layer, starting over if the run has
// moved. The slice is read-only and valid for one iteration.
//
// Except where moves have costs, the moves from a layer are tried only after the
// loop's body has returned, so the body may change the cells of a grid not yet met.
func (s *Search[S]) Layers() iter.Seq2[int, []S] {
	return func(yield func(int, []S) bool) { s.walk(yield) }
}

func (s *Search[S]) walk(yield func(int, []S) bool) {
	s.enter()
	defer s.leave()
	if s.layers > 1 || s.ended || s.torn {
		s.restart()
	}
	for more := s.layers == 1 || s.advance(); more; more = s.advance() {
		if !yield(s.depth, s.lastLayer()) {
			return
		}
	}
}

// Run resumes the run until the space is exhausted or a limit stops it, and
// returns the number of states reached. In an endless space, set a limit.
func (s *Search[S]) Run() int {
	if s.space.skipper != nil {
		var none S
		s.skip(none, false)
	}
	s.enter()
	defer s.leave()
	for more := true; more; {
		more = s.advance()
	}
	return s.reached()
}

// Err tells "stopped" from "unreachable". Once a query has needed a layer that a
// limit refused, it returns [ErrMaxDist], [ErrMaxStates] or the context's error,
// until the next [Search.From]. An exhausted space is no error.
func (s *Search[S]) Err() error { return s.err }
