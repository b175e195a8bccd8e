package bfs_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// This file has the plain search, with which the tests compare every other, and the
// spaces that it searches.

// A space lists the moves from a state, with their costs.
type space[S comparable] func(s S, visit func(S, int))

func (sp space[S]) next(s S, _ int, visit func(S)) { sp(s, func(t S, _ int) { visit(t) }) }

func (sp space[S]) weighted(s S, _ int, visit func(S, int)) { sp(s, visit) }

// distances is the plain search: it relaxes moves until nothing improves.
func (sp space[S]) distances(starts map[S]int) map[S]int {
	dist := maps.Clone(starts)
	for todo := slices.Collect(maps.Keys(starts)); len(todo) > 0; todo = todo[1:] {
		sp(todo[0], func(t S, cost int) {
			if d, ok := dist[t]; !ok || dist[todo[0]]+cost < d {
				dist[t], todo = dist[todo[0]]+cost, append(todo, t)
			}
		})
	}
	return dist
}

// cost returns the distance at the end of path, or false if it is no path.
func (sp space[S]) cost(starts map[S]int, path []S) (int, bool) {
	if len(path) == 0 {
		return 0, false
	}
	total, ok := starts[path[0]]
	for i := 1; ok && i < len(path); i++ {
		least := -1
		sp(path[i-1], func(t S, cost int) {
			if t == path[i] && (least < 0 || cost < least) {
				least = cost
			}
		})
		total, ok = total+least, least >= 0
	}
	return total, ok
}

func cellSpace[T any](g *grid.Grid[T], moves []grid.Point, open func(T) bool) space[grid.Point] {
	return func(p grid.Point, visit func(grid.Point, int)) {
		for _, move := range moves {
			if q := p.Add(move); g.In(q) && open(g.At(q)) {
				visit(q, 1)
			}
		}
	}
}

// terrainSpace is the plain form of every search of cells.
func terrainSpace[T any](g *grid.Grid[T], moves []grid.Point, noCornerCutting bool, cost func(from, to grid.Point) (int, bool)) space[grid.Point] {
	return func(p grid.Point, visit func(grid.Point, int)) {
		for q := range g.Neighbors(p, moves) {
			c, ok := cost(p, q)
			if noCornerCutting && p.Chebyshev(q) == 1 && p.Manhattan(q) == 2 {
				_, down := cost(p, grid.Pt(q.Row, p.Col))
				_, across := cost(p, grid.Pt(p.Row, q.Col))
				ok = ok && down && across
			}
			if ok {
				visit(q, c)
			}
		}
	}
}

type state = bfs.State[int]

func ruleSpace[T any](g *grid.Grid[T], moves []grid.Point, rule func(int, grid.Point, T) (int, bool)) space[state] {
	return func(s state, visit func(state, int)) {
		for q, v := range g.Neighbors(s.Pos, moves) {
			if extra, ok := rule(s.Extra, q.Sub(s.Pos), v); ok {
				visit(bfs.At(q, extra), 1)
			}
		}
	}
}

// randomGraph has states 0 to n-1, and costs drawn from those given.
func randomGraph(rng *rand.Rand, n int, costs ...int) space[int] {
	edges := make([][][2]int, n)
	for range rng.IntN(4 * n) {
		from := rng.IntN(n)
		edges[from] = append(edges[from], [2]int{rng.IntN(n), costs[rng.IntN(len(costs))]})
	}
	return func(s int, visit func(int, int)) {
		for _, e := range edges[s] {
			visit(e[0], e[1])
		}
	}
}

// letters returns the graph of edges such as "ab5": from a to b at cost 5.
func letters(edges ...string) space[int] {
	return func(s int, visit func(int, int)) {
		for _, e := range edges {
			if cost, _ := strconv.Atoi(e[2:]); int(e[0]) == s {
				visit(int(e[1]), cost)
			}
		}
	}
}

// spell returns a path through a graph of letters as a word.
func spell(path []int) (word string) {
	for _, letter := range path {
		word += string(rune(letter))
	}
	return word
}
