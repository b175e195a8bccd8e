package bfs

import "slices"

// AllPaths returns every shortest path to a state. There are none if it is not
// reached.
//
// It resumes the run as [Search.Dist] does, and then tries the moves up to that
// distance once more, under the same limits. That second pass calls the callbacks
// again, and stores each state and move: a few hundred bytes a state. In a [Budgeted]
// search it prunes nothing, so as to find the paths that spend more, and may meet far
// more states than the run kept.
func (s *Search[S]) AllPaths(to S) *Paths[S] {
	dist, ok := s.Dist(to)
	if !ok {
		return new(Paths[S])
	}
	return s.pathsAt(dist, func(state S) bool { return state == to || s.space.covers != nil && s.space.covers(state, to) })
}

// AllPathsFunc is like [Search.AllPaths] for the paths to all the nearest states
// that satisfy goal, which it finds as [Search.Find] does.
func (s *Search[S]) AllPathsFunc(goal func(S) bool) *Paths[S] {
	_, dist, ok := s.Find(goal)
	if !ok {
		return new(Paths[S])
	}
	return s.pathsAt(dist, goal)
}

// representatives returns a function that replaces a state with the first that it was
// given of the same index. With it a hashed store can stand in for an indexed one, at a
// cost that follows the states met.
func representatives[S any](x *indexer[S]) func(S) S {
	first := map[int]S{}
	return func(s S) S {
		if x == nil {
			return s
		}
		i := x.of(s)
		if _, ok := first[i]; !ok {
			first[i] = s
		}
		return first[i]
	}
}

// pathsAt returns the paths to the goals at a distance, which is the least of any.
func (s *Search[S]) pathsAt(goalDist int, goal func(S) bool) *Paths[S] {
	s.enter()
	defer s.leave()
	type move struct{ from, to, dist int }
	var (
		store       distStore[S]
		from        offer[S]
		moves       []move
		order, ends []int
	)
	canonical := representatives(s.space.indexer)
	store.clear(leastCost(s.starts), true)
	arrive := func(state S, dist, parent int) {
		if dist <= goalDist {
			to := store.relax(canonical(state), dist, parent)
			if store.isBest(to, dist) {
				moves = append(moves, move{parent, to, dist})
			}
		}
	}
	visit := func(state S, cost int) { arrive(state, addCost(from.dist, cost), from.node) }
	for _, start := range s.starts {
		arrive(start.state, start.cost, noParent)
	}
	l := newLimiter(s.limiter.limits)
	for o, ok := store.pop(); ok; o, ok = store.pop() {
		from = o
		order = append(order, o.node)
		if !l.admits(from.dist, len(order)) || !l.proceeds(from.dist) {
			s.stop(l.err)
			return new(Paths[S])
		}
		if from.dist == goalDist && goal(from.state) {
			ends = append(ends, from.node)
		}
		if from.dist < goalDist || s.space.weighted {
			s.replay(from.state, from.dist, visit)
		}
	}

	before := make([][]int, len(order))
	for _, m := range moves {
		if store.isBest(m.to, m.dist) {
			before[m.to] = append(before[m.to], m.from)
		}
	}
	for n := range before {
		slices.Sort(before[n])
		before[n] = slices.Compact(before[n]) // two moves between the same states make one path
	}
	return newPaths(before, order, ends, store.state)
}
