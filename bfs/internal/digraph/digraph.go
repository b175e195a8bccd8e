// Package digraph finds the components and simple paths of a directed graph, for
// bfs.Paths. All of it is in digraph.go.
//
//   - A vertex is known by its index, from 0 up.
//   - A component is a largest set of vertices that can all reach each other.
//   - A simple path is a path that repeats no vertex.
package digraph

import (
	"iter"
	"math"
	"slices"
)

// A Graph lists the successors of each vertex.
type Graph [][]int

// Components finds the components, by Tarjan's algorithm. It returns the vertices, one
// component after another, so that no edge leads to an earlier component. It also returns
// a label for each vertex. Two labels are equal only within one component.
func (g Graph) Components() (order, component []int) {
	type frame struct{ v, place, tried int }
	var path []frame
	var open []int // the visited vertices that have no component yet; their places count from 1
	// low is the least place that a vertex is known to reach, or 0 before its visit.
	low, component := make([]int, len(g)), make([]int, len(g))
	enter := func(v int) {
		open = append(open, v)
		low[v] = len(open)
		path = append(path, frame{v: v, place: len(open)})
	}
	for root := range g {
		if low[root] == 0 {
			enter(root)
		}
		for len(path) > 0 {
			switch f := &path[len(path)-1]; {
			case f.tried < len(g[f.v]) && low[g[f.v][f.tried]] == 0:
				enter(g[f.v][f.tried])
			case f.tried < len(g[f.v]):
				low[f.v] = min(low[f.v], low[g[f.v][f.tried]])
				f.tried++
			default:
				for low[f.v] == f.place {
					v := open[len(open)-1]
					open = open[:len(open)-1]
					low[v] = math.MaxInt
					component[v] = f.v
					order = append(order, v)
				}
				path = path[:len(path)-1]
			}
		}
	}
	slices.Reverse(order)
	return order, component
}

// A PathLister holds the memory that is reused to list the simple paths of a graph.
type PathLister struct {
	graph  Graph
	path   []int
	tried  []int // for each vertex of the path, how many successors have been tried
	onPath []bool
}

// NewPathLister returns a lister of the simple paths of g.
func (g Graph) NewPathLister() *PathLister {
	return &PathLister{graph: g, tried: make([]int, len(g)), onPath: make([]bool, len(g))}
}

// From yields every simple path that begins at first, and then uses only vertices for which
// within is true. It reuses the slice. After a loop that ended early, do not use r again.
func (r *PathLister) From(first int, within func(int) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		enter := func(v int) bool {
			r.path = append(r.path, v)
			r.tried[v] = 0
			r.onPath[v] = true
			return yield(r.path)
		}
		for more := enter(first); more && len(r.path) > 0; {
			v := r.path[len(r.path)-1]
			if r.tried[v] == len(r.graph[v]) {
				r.path = r.path[:len(r.path)-1]
				r.onPath[v] = false
				continue
			}
			next := r.graph[v][r.tried[v]]
			r.tried[v]++
			if !r.onPath[next] && within(next) {
				more = enter(next)
			}
		}
	}
}
