package digraph_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs/internal/digraph"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// randomGraph may have loops and repeated edges.
func randomGraph(rng *rand.Rand, vertices int) digraph.Graph {
	g := make(digraph.Graph, vertices)
	for range rng.IntN(3*vertices + 1) {
		from := rng.IntN(vertices)
		g[from] = append(g[from], rng.IntN(vertices))
	}
	return g
}

// reachable returns the vertices that a plain breadth-first search reaches.
func reachable(g digraph.Graph, start int) []int {
	visited := []int{start}
	for i := 0; i < len(visited); i++ {
		for _, next := range g[visited[i]] {
			if !slices.Contains(visited, next) {
				visited = append(visited, next)
			}
		}
	}
	return visited
}

func TestComponentsAgainstReachability(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(300) {
		g := randomGraph(gridtest.Rand(seed), seed%12)
		order, component := g.Components()
		check.Equal(t, len(order), len(g), "the length of the order %v of %v", order, g)
		labels := make([]int, len(order))
		for i, v := range order {
			labels[i] = component[v]
			for _, later := range order[i+1:] {
				forward, back := slices.Contains(reachable(g, v), later), slices.Contains(reachable(g, later), v)
				if v == later || back && !forward || (component[v] == component[later]) != (forward && back) {
					t.Fatalf("%v has the order %v and labels %v, which are wrong for %d and %d", g, order, component, v, later)
				}
			}
		}
		distinct := slices.Compact(slices.Sorted(slices.Values(labels)))
		check.Equal(t, len(slices.Compact(labels)), len(distinct), "the blocks of the order %v with the labels %v", order, component)
	}
}

// plainPaths lists by recursion the simple paths that begin with path.
func plainPaths(g digraph.Graph, path []int, within func(int) bool) [][]int {
	paths := [][]int{path}
	for _, next := range g[path[len(path)-1]] {
		if within(next) && !slices.Contains(path, next) {
			paths = append(paths, plainPaths(g, append(slices.Clone(path), next), within)...)
		}
	}
	return paths
}

func TestPathListerAgainstRecursion(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(200) {
		rng := gridtest.Rand(seed)
		g := randomGraph(rng, 1+seed%7)
		lister := g.NewPathLister()
		for first := range g {
			excluded := rng.IntN(2 * len(g))
			within := func(v int) bool { return v != excluded }
			var got [][]int
			for path := range lister.From(first, within) {
				got = append(got, slices.Clone(path))
			}
			check.Equal(t, got, plainPaths(g, []int{first}, within), "the paths of %v from %d without %d", g, first, excluded)
		}
	}
}

func TestPathListerStopsEarly(t *testing.T) {
	t.Parallel()
	g := digraph.Graph{{1, 2}, {2}, {0}}
	for limit := 1; limit <= 4; limit++ {
		calls := 0
		g.NewPathLister().From(0, func(int) bool { return true })(func([]int) bool {
			calls++
			return calls < limit
		})
		check.Equal(t, calls, limit, "the number of paths yielded")
	}
}
