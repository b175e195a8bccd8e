// Package digraph finds the components and simple paths of a directed graph.
package digraph

import (
	"iter"
	"slices"
)

// A Graph lists the successors of each node.
type Graph [][]int

// Components finds the strongly connected components, by Kosaraju's two passes. It
// returns the nodes in an order in which no edge leads to an earlier component, and
// a label for the component of each.
func (g Graph) Components() (order, component []int) {
	before := make(Graph, len(g))
	for n, successors := range g {
		for _, next := range successors {
			before[next] = append(before[next], n)
		}
	}
	component = make([]int, len(g))
	for _, root := range slices.Backward(g.postorder()) {
		if component[root] != 0 {
			continue
		}
		component[root] = root + 1
		order = append(order, root)
		for i := len(order) - 1; i < len(order); i++ {
			for _, n := range before[order[i]] {
				if component[n] == 0 {
					component[n] = root + 1
					order = append(order, n)
				}
			}
		}
	}
	return order, component
}

// postorder returns the nodes as a depth-first search finishes with them.
func (g Graph) postorder() (order []int) {
	seen, tried := make([]bool, len(g)), make([]int, len(g))
	var stack []int
	for root := range g {
		if !seen[root] {
			seen[root] = true
			stack = append(stack, root)
		}
		for len(stack) > 0 {
			n := stack[len(stack)-1]
			if tried[n] == len(g[n]) {
				order = append(order, n)
				stack = stack[:len(stack)-1]
				continue
			}
			next := g[n][tried[n]]
			tried[n]++
			if !seen[next] {
				seen[next] = true
				stack = append(stack, next)
			}
		}
	}
	return order
}

// A PathLister holds the scratch memory for listing simple paths through a graph.
type PathLister struct {
	graph   Graph
	route   []int
	tried   []int // by node: the successors tried since it joined the route
	onRoute []bool
}

// NewPathLister returns a lister of the simple paths of g.
func (g Graph) NewPathLister() *PathLister {
	return &PathLister{graph: g, tried: make([]int, len(g)), onRoute: make([]bool, len(g))}
}

// From yields every path from first that repeats no node and stays within. The
// slice is reused. A PathLister that was stopped early is spent.
func (r *PathLister) From(first int, within func(int) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		enter := func(n int) bool {
			r.route = append(r.route, n)
			r.tried[n] = 0
			r.onRoute[n] = true
			return yield(r.route)
		}
		for more := enter(first); more && len(r.route) > 0; {
			n := r.route[len(r.route)-1]
			if r.tried[n] == len(r.graph[n]) {
				r.route = r.route[:len(r.route)-1]
				r.onRoute[n] = false
				continue
			}
			next := r.graph[n][r.tried[n]]
			r.tried[n]++
			if !r.onRoute[next] && within(next) {
				more = enter(next)
			}
		}
	}
}
