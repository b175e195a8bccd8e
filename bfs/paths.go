package bfs

import (
	"cmp"
	"iter"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/digraph"
)

// Paths is the set of all shortest paths to a goal, from [Search.AllPaths]. It
// does not depend on the search that made it. The zero Paths is empty.
//
// A path is a sequence of distinct states, so a loop of free moves adds no path.
// Count and Best take time in proportion to the moves on the paths, however many
// paths there are, with one exception: within a cluster of states that free moves
// join in loops they try every route. That takes exponential time, so on a field
// with wide free areas (some twenty cells or more) use only States, or set a deadline
// with [Paths.CountContext] and [Paths.BestContext].
type Paths[S comparable] struct {
	states []S           // in order of distance
	dists  []int         // of states
	graph  digraph.Graph // over the indexes of states
	starts []int         // in increasing order
	isEnd  []bool
}

// A pathNode is a state with all its parents on shortest paths.
type pathNode[S any] struct {
	state   S
	dist    int
	parents []int // indexes of nodes, with noParent for a start
	isEnd   bool
}

const noParent = -1

// newPaths keeps the nodes that lead to an end.
func newPaths[S comparable](nodes []pathNode[S]) *Paths[S] {
	var order []int // the nodes to keep
	kept := make([]bool, len(nodes))
	for n := range nodes {
		if nodes[n].isEnd {
			kept[n] = true
			order = append(order, n)
		}
	}
	for i := 0; i < len(order); i++ {
		for _, parent := range nodes[order[i]].parents {
			if parent != noParent && !kept[parent] {
				kept[parent] = true
				order = append(order, parent)
			}
		}
	}
	slices.SortFunc(order, func(m, n int) int { return cmp.Or(cmp.Compare(nodes[m].dist, nodes[n].dist), m-n) })
	newIndex := make([]int, len(nodes))
	for i, n := range order {
		newIndex[n] = i
	}
	p := &Paths[S]{graph: make(digraph.Graph, len(order))}
	for i, n := range order {
		p.states = append(p.states, nodes[n].state)
		p.dists = append(p.dists, nodes[n].dist)
		p.isEnd = append(p.isEnd, nodes[n].isEnd)
		for _, parent := range nodes[n].parents {
			if parent == noParent {
				p.starts = append(p.starts, i)
			} else {
				p.graph[newIndex[parent]] = append(p.graph[newIndex[parent]], i)
			}
		}
	}
	return p
}

// States returns the states that lie on any of the paths, nearest first, in a new
// slice. It includes those that a path could visit by a loop of free moves.
func (p *Paths[S]) States() []S { return slices.Clone(p.states) }

// All yields the paths one at a time, each from a start to the goal, in an order
// that is the same on every run. Each slice is the caller's. Outside clusters of
// free moves, a path costs time in proportion to its length.
func (p *Paths[S]) All() iter.Seq[[]S] {
	return func(yield func([]S) bool) {
		r := p.graph.NewPathLister()
		for _, start := range p.starts {
			for route := range r.From(start, func(int) bool { return true }) {
				if p.isEnd[route[len(route)-1]] && !yield(p.appendStates(nil, route)) {
					return
				}
			}
		}
	}
}

func (p *Paths[S]) appendStates(path []S, route []int) []S {
	for _, n := range route {
		path = append(path, p.states[n])
	}
	return path
}
