package bfs_test

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file has the helpers that give a test each kind of search in turn.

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
	run     func() int
	err     func() error
	traits
}

type traits struct {
	arrays bool // a warm run must not allocate
	grid   bool // the search holds the grid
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
	arrays, cells := traits{arrays: true}, traits{arrays: true, grid: true}
	for name, s := range map[string]cellSearch{
		"New":              strip(bfs.New(next), cell, traits{}),
		"New indexed":      strip(bfs.New(next).Indexed(g.Len(), g.Index), cell, arrays),
		"Weighted":         strip(bfs.Weighted(weighted), cell, traits{}),
		"Weighted indexed": strip(bfs.Weighted(weighted).Indexed(g.Len(), g.Index), cell, arrays),
		"OnGrid":           strip(bfs.OnGrid(g, moves, open), cell, cells),
		"OnMask":           onFreshMask(g, moves),
		"Terrain":          strip(bfs.Terrain(g, moves, costs), cell, cells),
		"TerrainFunc":      strip(bfs.TerrainFunc(g, moves, costsAt), cell, cells),
		"Augmented":        strip(bfs.Augmented(g, moves, func(n int, _ grid.Point, v byte) (int, bool) { return n, open(v) }), spent, cells),
		"Budgeted":         strip(bfs.Budgeted(g, moves, func(_ grid.Point, v byte) (int, bool) { return 0, open(v) }), spent, cells),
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

// onDots returns the four searches of cells, set to walk the '.' cells of g at an even cost.
func onDots(g *grid.Grid[byte], moves []grid.Point, cost int) map[string]*bfs.Search[grid.Point] {
	return map[string]*bfs.Search[grid.Point]{
		"OnGrid":      bfs.OnGrid(g, moves, isDot),
		"OnMask":      bfs.OnMask(grid.MaskOf(g, isDot), moves),
		"Terrain":     bfs.Terrain(g, moves, func(_ grid.Point, c byte) (int, bool) { return cost, isDot(c) }),
		"TerrainFunc": bfs.TerrainFunc(g, moves, func(_, to grid.Point, _ int) (int, bool) { return cost, isDot(g.At(to)) }),
	}
}

// randomField has few kinds of cell, or more than a search keeps answers for.
func randomField(rng *rand.Rand, side int) *grid.Grid[int] {
	values := make([]int, []int{4, 8, 5000}[rng.IntN(3)])
	for i := range values {
		values[i] = i
	}
	return gridtest.Random(rng, 1+rng.IntN(side), 1+rng.IntN(side), values...)
}

// randomMoves is gridtest.Moves, with more of the sets that keep within one row and column.
func randomMoves(rng *rand.Rand) []grid.Point {
	if rng.IntN(3) > 0 {
		return gridtest.Moves(rng)
	}
	return slices.DeleteFunc(slices.Clone(grid.King), func(grid.Point) bool { return rng.IntN(4) == 0 })
}

// isHexagonal reports whether the moves that fit g are those of grid.Hexagonal.
func isHexagonal(g *grid.Grid[int], moves []grid.Point) bool {
	fitting := slices.DeleteFunc(slices.Clone(moves), func(m grid.Point) bool {
		return m == corner || max(m.Row, -m.Row) >= g.Rows() || max(m.Col, -m.Col) >= g.Cols()
	})
	slices.SortFunc(fitting, grid.Point.Compare)
	return slices.Equal(slices.Compact(fitting), grid.Hexagonal)
}

// cellSearches returns the four searches of cells on one random field, each with its plain form.
func cellSearches(rng *rand.Rand, side int) (g *grid.Grid[int], all []trial[grid.Point]) {
	g = randomField(rng, side)
	moves := randomMoves(rng)
	noCornerCutting := rng.IntN(2) == 0 && !isHexagonal(g, moves)
	open := func(v int) bool { return v%4 > 0 }
	scale := []int{1, 1, 1, 37, math.MaxInt / 100_000}[rng.IntN(5)]
	byMove := rng.IntN(3) * 4 // from this value on, the cost depends on the move
	cost := func(move grid.Point, to int) (int, bool) {
		if to < byMove {
			move = grid.Point{}
		}
		return (to + 50 + move.Row) % 3 * scale, (to+50+move.Col)%5 > 0
	}
	climb := func(from, to grid.Point, _ int) (int, bool) { return cost(to.Sub(from), g.At(from)+2*g.At(to)) }
	add := func(s *bfs.Search[grid.Point], plain func(from, to grid.Point) (int, bool)) {
		if noCornerCutting {
			s.NoCornerCutting()
		}
		random := func() grid.Point { return gridtest.Cell(rng, g) }
		all = append(all, trial[grid.Point]{search: s, space: terrainSpace(g, moves, noCornerCutting, plain), random: random})
	}
	step := func(_, to grid.Point) (int, bool) { return 1, open(g.At(to)) }
	add(bfs.OnGrid(g, moves, open), step)
	add(bfs.OnMask(grid.MaskOf(g, open), moves), step)
	add(bfs.Terrain(g, moves, cost), func(from, to grid.Point) (int, bool) { return cost(to.Sub(from), g.At(to)) })
	add(bfs.TerrainFunc(g, moves, climb), func(from, to grid.Point) (int, bool) { return climb(from, to, 0) })
	return g, all
}
