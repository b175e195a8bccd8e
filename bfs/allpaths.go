package bfs

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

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

// pathsAt returns the paths to the goals at a distance, which is the least of any.
func (s *Search[S]) pathsAt(goalDist int, goal func(S) bool) *Paths[S] {
	s.enter()
	defer s.leave()
	g := pathGraph[S]{nodes: map[S]int{}, representative: representatives(s.space.indexer)}
	from, dist := noParent, 0
	visit := func(state S, cost int) {
		if d := addCost(dist, cost); d <= goalDist {
			g.offer(state, d, from)
		}
	}
	for _, start := range s.starts {
		dist = start.cost
		visit(start.state, 0)
	}
	var order, ends []int
	for l := newLimiter(s.limiter.limits); len(g.queue) > 0; {
		dist = g.queue[0].Key
		from = g.queue.Pop()
		if dist > g.dists[from] {
			continue
		}
		order = append(order, from)
		if !l.admits(dist, len(order)) || !l.proceeds(dist) {
			s.stop(l.err)
			return new(Paths[S])
		}
		if dist == goalDist && goal(g.states[from]) {
			ends = append(ends, from)
		}
		if dist < goalDist || s.space.weighted {
			s.replay(g.states[from], dist, visit)
		}
	}
	for n, parents := range g.parents {
		slices.Sort(parents)
		g.parents[n] = slices.Compact(parents) // two moves between the same states make one path
	}
	return newPaths(g.parents, order, ends, g.states)
}

// A pathGraph is Dijkstra's algorithm that keeps every best parent of a state. It uses a
// map and a heap rather than a distStore, which would add a quarter to a bundle's size.
type pathGraph[S comparable] struct {
	representative func(S) S
	nodes          map[S]int
	queue          container.Heap[int]

	// By node:
	states  []S
	dists   []int
	parents [][]int
}

func (g *pathGraph[S]) offer(state S, dist, parent int) {
	state = g.representative(state)
	node, known := g.nodes[state]
	switch {
	case !known:
		node = len(g.states)
		g.nodes[state] = node
		g.states = append(g.states, state)
		g.dists = append(g.dists, dist)
		g.parents = append(g.parents, []int{parent})
		g.queue.Push(node, dist)
	case dist < g.dists[node]:
		g.dists[node] = dist
		g.parents[node] = append(g.parents[node][:0], parent)
		g.queue.Push(node, dist)
	case dist == g.dists[node]:
		g.parents[node] = append(g.parents[node], parent)
	}
}

// representatives returns a function that replaces a state with the first that it was
// given of the same index. With it a map of states can stand in for an index, at a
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
