package bfs_test

import (
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests what OnGrid, OnMask, Terrain and TerrainFunc have in common.

func TestCellSearchesMatchPlain(t *testing.T) {
	t.Parallel()
	for seed := range seeds(600) {
		rng := gridtest.Rand(seed)
		_, trials := cellSearches(rng, 3+seed%34)
		for _, tr := range trials {
			tr.run(t, rng)
		}
	}
}

func TestEqualPathsRunStraight(t *testing.T) {
	t.Parallel()
	for name, s := range onDots(openField(11, 7), grid.King, 1) {
		path := s.From(grid.Pt(5, 0)).Path(grid.Pt(5, 6))
		check.Equal(t, bfs.Moves(path), slices.Repeat([]grid.Point{grid.Right}, 6), "moves of %s", name)
	}
}

func TestPathsStayBetweenTheirEnds(t *testing.T) {
	t.Parallel()
	between := func(x, a, b int) bool { return min(a, b) <= x && x <= max(a, b) }
	for seed := range 40 {
		rng := gridtest.Rand(seed)
		g, moves := openField(1+rng.IntN(50), 1+rng.IntN(50)), slices.Clone(grid.King)
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		for name, s := range onDots(g, moves, seed%4) {
			s.From(gridtest.Cell(rng, g), gridtest.Cell(rng, g))
			for range 30 {
				to := gridtest.Cell(rng, g)
				path := s.Path(to)
				for _, p := range path {
					if !between(p.Row, path[0].Row, to.Row) || !between(p.Col, path[0].Col, to.Col) {
						t.Fatalf("seed %d: the path of %s strays to %v: %v", seed, name, p, path)
					}
				}
			}
		}
	}
}

func TestDistStopsAtItsLayer(t *testing.T) {
	t.Parallel()
	for name, s := range onDots(openField(20, 20), grid.Orthogonal, 1) {
		s.From(corner).Dist(grid.Pt(4, 5))
		got := []found{dist(s.Seen(grid.Pt(9, 0))), dist(s.Seen(grid.Pt(10, 0)))}
		check.Equal(t, got, []found{{9, true}, {}}, "what %s has seen", name)
	}
}

func TestManyRunsForgetEachOther(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(1)
	g := openField(9, 9)
	for name, s := range onDots(g, grid.Orthogonal, 1) {
		for run := range 300 { // enough for marks of one byte to wrap
			from, to := gridtest.Cell(rng, g), gridtest.Cell(rng, g)
			check.Equal(t, s.From(from).DistOr(to, -1), from.Manhattan(to), "run %d of %s", run, name)
		}
	}
}

func TestNewWallsHaveCornersInTheNextRun(t *testing.T) {
	t.Parallel()
	rng, mask := gridtest.Rand(1), grid.NewMask(12, 12)
	s := bfs.OnMask(mask, grid.King).NoCornerCutting()
	for range 20 {
		g := gridtest.Random(rng, 12, 12, []byte("....#")...)
		for p, c := range g.All() {
			mask.Set(p, isDot(c))
		}
		steps := terrainSpace(g, grid.King, true, func(_, to grid.Point) (int, bool) { return 1, isDot(g.At(to)) })
		o := newOracle(steps, []grid.Point{gridtest.Cell(rng, g)})
		o.checkPath(t, o.begin(s), grid.FindAllFunc(g, always)...)
	}
}

func TestLateStartsHaveNoParent(t *testing.T) {
	t.Parallel()
	g, late := openField(9, 9), grid.Pt(0, 1)
	g.Set(late, '#')
	for name, s := range onDots(g, grid.Orthogonal, 1) {
		s.FromCosts(slices.Values([]grid.Point{corner, late}), func(p grid.Point) int { return p.Col })
		check.Equal(t, s.Path(grid.Pt(0, 2)), []grid.Point{late, grid.Pt(0, 2)}, "path of %s from a start in a wall", name)
	}
}

func TestWarmQueriesOfCellsAllocateNothing(t *testing.T) {
	rng := gridtest.Rand(2)
	for range 10 {
		g, trials := cellSearches(rng, 30)
		dists := grid.New[int](g.Rows(), g.Cols())
		for i, tr := range trials {
			starts := []grid.Point{tr.random(), tr.random()}
			allocs := testing.AllocsPerRun(1, func() {
				bfs.DistancesInto(dists, tr.search.From(starts...), -1)
				for i := range g.Len() {
					tr.search.Parent(grid.Pt(i/g.Cols(), i%g.Cols()))
				}
			})
			check.Equal(t, allocs, 0, "allocations of search %d", i)
		}
	}
}
