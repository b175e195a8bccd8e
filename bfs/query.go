package bfs

import "iter"

// Seen returns the distance of x, if x is in one of the layers complete so far. In a loop over
// [Search.Layers] or [Search.All], those are the layers up to the loop's own. It never searches
// further, so a callback may call it too.
func (s *Search[S]) Seen(x S) (int, bool) {
	if d, ok := s.lookUp(x); ok && d <= s.horizon {
		return d, true
	}
	return 0, false
}

// lookUp returns the distance of x, if x is in the record.
func (s *Search[S]) lookUp(x S) (int, bool) {
	s.query()
	if s.run.Count > 0 {
		if d, ok := s.run.Dist(x); ok && d <= s.run.Last {
			return d, true
		}
	}
	return 0, false
}

// Dist returns the distance from the nearest start to a state, and searches until it is
// known. It returns 0 and false if the state is not reached; [Search.Err] tells whether a limit
// was the reason.
func (s *Search[S]) Dist(to S) (int, bool) {
	if d, ok := s.lookUp(to); ok {
		return d, true
	}
	reached := s.addLayersUntil(func() bool {
		d, ok := s.run.Dist(to)
		return ok && d <= s.run.Last
	})
	if !reached {
		return 0, false
	}
	return s.run.Last, true
}

// DistOr is like [Search.Dist], but returns fallback if the state is not reached.
func (s *Search[S]) DistOr(to S, fallback int) int {
	if d, ok := s.Dist(to); ok {
		return d
	}
	return fallback
}

// Find returns a nearest state that satisfies goal, with its distance, or false if none is
// reached. It asks goal about each state from the first layer on. To choose among equally near
// states, use [Search.Nearest].
func (s *Search[S]) Find(goal func(S) bool) (S, int, bool) {
	require(goal != nil, "goal")
	for state, dist := range s.All() {
		if goal(state) {
			return state, dist, true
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
	dist, found := 0, false
	s.eachLayer(func(d, lo, hi int) bool {
		s.eachPart(lo, hi, func(states []S) bool {
			for _, state := range states {
				if goal(state) && (!found || compare(state, best) < 0) {
					best = state
					dist, found = d, true
				}
			}
			return true
		})
		return !found
	})
	return best, dist, found
}

// Layers yields each distance at which there are states, from the first on, with those states.
// Each slice is the caller's.
//
// Except where moves have costs, the moves from a layer are tried only after the
// loop's body has returned, so the body may change the cells of a grid not yet met.
func (s *Search[S]) Layers() iter.Seq2[int, []S] {
	return func(yield func(int, []S) bool) {
		s.eachLayer(func(dist, lo, hi int) bool { return yield(dist, s.copyOf(lo, hi)) })
	}
}

// All yields every state with its distance, nearest first. It gives the states of
// [Search.Layers] one by one, under the same rules, and allocates no slices.
func (s *Search[S]) All() iter.Seq2[S, int] {
	return func(yield func(S, int) bool) {
		s.eachLayer(func(dist, lo, hi int) bool {
			return s.eachPart(lo, hi, func(states []S) bool {
				for _, state := range states {
					if !yield(state, dist) {
						return false
					}
				}
				return true
			})
		})
	}
}

// Run searches until there are no more states or a limit stops it, and
// returns the number of states reached. In an endless space, set a limit.
func (s *Search[S]) Run() int {
	s.enter()
	defer s.leave()
	for s.addLayer() {
	}
	return s.run.Count
}
