package bfs_test

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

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
func letters(edges ...string) space[byte] {
	return func(s byte, visit func(byte, int)) {
		for _, e := range edges {
			if cost, _ := strconv.Atoi(e[2:]); e[0] == s {
				visit(e[1], cost)
			}
		}
	}
}

func always[T any](T) bool { return true }

func identity(n int) int { return n }

// line is the endless line of integers.
func line(n, _ int, visit func(int)) {
	visit(n - 1)
	visit(n + 1)
}

// A found holds the results of Dist, to compare them in one go.
type found struct {
	Dist int
	OK   bool
}

func dist(d int, ok bool) found { return found{d, ok} }

func checkErr(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("Err() = %v, want %v", got, want)
	}
}

// A cellSearch is one of the searches, set to walk the '.' cells of a grid and
// stripped of its type of state.
type cellSearch struct {
	from    func(...grid.Point)
	dist    func(grid.Point) (int, bool)
	seen    func(grid.Point) (int, bool)
	path    func(grid.Point) int // its length
	nearest func(grid.Point) int // its distance
	layers  func(func(dist, size int))
	limit   func(ctx context.Context, maxDist, maxStates int)
	keep    func()
	run     func() int
	err     func() error
	traits
}

type traits struct {
	arrays bool // a warm run must not allocate
	cells  bool // paths need no KeepPaths
	mask   bool // the grid is read at From, with no callback
}

func strip[S comparable](s *bfs.Search[S], at func(grid.Point) S, tr traits) cellSearch {
	var starts []S
	return cellSearch{
		from: func(cells ...grid.Point) {
			starts = starts[:0]
			for _, p := range cells {
				starts = append(starts, at(p))
			}
			s.From(starts...)
		},
		dist: func(p grid.Point) (int, bool) { return s.Dist(at(p)) },
		seen: func(p grid.Point) (int, bool) { return s.Seen(at(p)) },
		path: func(p grid.Point) int { return len(s.Path(at(p))) },
		nearest: func(p grid.Point) int {
			_, d, _ := s.Nearest(func(x S) bool { return x == at(p) }, func(S, S) int { return 0 })
			return d
		},
		layers: func(body func(int, int)) {
			for d, layer := range s.Layers() {
				body(d, len(layer))
			}
		},
		limit: func(ctx context.Context, d, n int) { s.Context(ctx).MaxDist(d).MaxStates(n) },
		keep:  func() { s.KeepPaths() },
		run:   s.Run, err: s.Err, traits: tr,
	}
}

// eachEngine runs test for every engine. open is called whenever one asks about a
// cell.
func eachEngine(t *testing.T, g *grid.Grid[byte], open func(byte) bool, test func(*testing.T, cellSearch)) {
	moves := grid.Orthogonal
	next := func(p grid.Point, _ int, visit func(grid.Point)) {
		for q, v := range g.Neighbors(p, moves) {
			if open(v) {
				visit(q)
			}
		}
	}
	weighted := cellSpace(g, moves, open).weighted
	cell := func(p grid.Point) grid.Point { return p }
	spent := func(p grid.Point) state { return bfs.At(p, 0) }
	costs := func(_ grid.Point, v byte) (int, bool) { return 1, open(v) }
	costsAt := func(_, to grid.Point, _ int) (int, bool) { return 1, open(g.At(to)) }
	arrays, cells := traits{arrays: true}, traits{arrays: true, cells: true}
	for name, s := range map[string]cellSearch{
		"New":              strip(bfs.New(next), cell, traits{}),
		"New indexed":      strip(bfs.New(next).Indexed(g.Len(), g.Index), cell, arrays),
		"Weighted":         strip(bfs.Weighted(weighted), cell, traits{}),
		"Weighted indexed": strip(bfs.Weighted(weighted).Indexed(g.Len(), g.Index), cell, arrays),
		"OnGrid":           strip(bfs.OnGrid(g, moves, open), cell, cells),
		"OnMask":           onFreshMask(g, moves),
		"Terrain":          strip(bfs.Terrain(g, moves, costs), cell, cells),
		"TerrainFunc":      strip(bfs.TerrainFunc(g, moves, costsAt), cell, cells),
		"Augmented":        strip(bfs.Augmented(g, moves, func(n int, _ grid.Point, v byte) (int, bool) { return n, open(v) }), spent, arrays),
		"Budgeted":         strip(bfs.Budgeted(g, moves, func(_ grid.Point, v byte) (int, bool) { return 0, open(v) }), spent, arrays),
	} {
		t.Run(name, func(t *testing.T) { test(t, s) })
	}
}

// onFreshMask returns OnMask on a mask that each From brings up to date with g.
func onFreshMask(g *grid.Grid[byte], moves []grid.Point) cellSearch {
	mask := grid.NewMask(g.Rows(), g.Cols())
	s := strip(bfs.OnMask(mask, moves), func(p grid.Point) grid.Point { return p }, traits{true, true, true})
	from := s.from
	s.from = func(starts ...grid.Point) {
		for i := range g.Len() {
			p := grid.Pt(i/g.Cols(), i%g.Cols())
			mask.Set(p, isDot(g.At(p)))
		}
		from(starts...)
	}
	return s
}

func openField(rows, cols int) *grid.Grid[byte] {
	g := grid.New[byte](rows, cols)
	g.Fill('.')
	return g
}

func isDot(c byte) bool { return c == '.' }
