package bfs_test

import (
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// onDots returns the four searches of cells, set to walk the '.' cells of g at an even cost.
func onDots(g *grid.Grid[byte], moves []grid.Point, cost int) map[string]*bfs.Search[grid.Point] {
	return map[string]*bfs.Search[grid.Point]{
		"OnGrid":      bfs.OnGrid(g, moves, isDot),
		"OnMask":      bfs.OnMask(grid.MaskOf(g, isDot), moves),
		"Terrain":     bfs.Terrain(g, moves, func(_ grid.Point, c byte) (int, bool) { return cost, isDot(c) }),
		"TerrainFunc": bfs.TerrainFunc(g, moves, func(_, to grid.Point, _ int) (int, bool) { return cost, isDot(g.At(to)) }),
	}
}

func TestEqualPathsRunStraight(t *testing.T) {
	for name, s := range onDots(openField(11, 7), grid.King, 1) {
		path := s.From(grid.Pt(5, 0)).Path(grid.Pt(5, 6))
		check.Equal(t, bfs.Moves(path), slices.Repeat([]grid.Point{grid.Right}, 6), "moves of %s", name)
	}
}

func TestPathsStayBetweenTheirEnds(t *testing.T) {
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

func TestNoCornerCuttingWaitsForFrom(t *testing.T) {
	g, far := gridtest.Must(grid.Parse(".#\n#.")), grid.Pt(1, 1)
	for name, s := range onDots(g, grid.King, 1) {
		s.From(corner).NoCornerCutting()
		got := []found{dist(s.Dist(far)), dist(s.From(corner).Dist(far))}
		check.Equal(t, got, []found{{1, true}, {}}, "distances of %s", name)
	}
}

func TestOpenIsAskedOnceACell(t *testing.T) {
	g, asked := gridtest.Numbered(9, 11), map[int]int{}
	s := bfs.OnGrid(g, grid.King, func(n int) bool {
		asked[n]++
		return n%5 != 3
	})
	for range 2 {
		clear(asked)
		s.From(corner).Run()
		s.Path(grid.Pt(8, 9))
		for n, times := range asked {
			check.Equal(t, times, 1, "questions about cell %d", n)
		}
		s.NoCornerCutting()
	}
}

func TestTerrainFuncSeesCellsAndTime(t *testing.T) {
	for seed := range 200 {
		rng := gridtest.Rand(seed)
		g, moves := randomField(rng, 12), randomMoves(rng)
		// A cell opens at the time that it holds, and a walker may wait for that.
		wait := func(to grid.Point, dist int) int { return max(g.At(to)%40-dist, 0) + 1 }
		plain := bfs.Weighted(func(p grid.Point, dist int, visit func(grid.Point, int)) {
			for q := range g.Neighbors(p, moves) {
				visit(q, wait(q, dist))
			}
		}).From(corner)
		s := bfs.TerrainFunc(g, moves, func(from, to grid.Point, dist int) (int, bool) {
			if !slices.Contains(moves, to.Sub(from)) || plain.DistOr(from, -1) != dist {
				t.Fatalf("seed %d: asked about %v to %v at %d", seed, from, to, dist)
			}
			return wait(to, dist), true
		}).From(corner)
		check.Equal(t, gridtest.Rows(bfs.Distances(s, g, -1)), gridtest.Rows(bfs.Distances(plain, g, -1)), "seed %d: distances", seed)
	}
}

func TestDistancesIntoMatchesDistances(t *testing.T) {
	for seed := range 100 {
		rng := gridtest.Rand(seed)
		g, trials := cellSearches(rng, 20)
		for _, tr := range append(trials, trial[grid.Point]{search: bfs.New(trials[0].space.next)}) {
			dst := gridtest.Random(rng, 1+rng.IntN(22), 1+rng.IntN(22), 7)
			s := tr.search.MaxDist(rng.IntN(30) - 10).From(gridtest.Cell(rng, g))
			bfs.DistancesInto(dst, s, -1)
			check.Equal(t, gridtest.Rows(dst), gridtest.Rows(bfs.Distances(s, dst, -1)), "seed %d: distances", seed)
		}
	}
}

func TestDistancesIntoKeepsAFinishedRun(t *testing.T) {
	g, dst := openField(1, 3), grid.New[int](1, 3)
	for name, s := range onDots(g, grid.Orthogonal, 1) {
		g.Fill('.')
		s.From(corner).Run()
		g.Fill('#')
		bfs.DistancesInto(dst, s, -1)
		check.Equal(t, dst.Row(0), []int{0, 1, 2}, "distances of %s", name)
	}
}

func TestDistancesAmongMatchesPlain(t *testing.T) {
	for seed := range 100 {
		rng := gridtest.Rand(seed)
		sp, states := randomGraph(rng, 20, 0, 1, 7), rng.Perm(20)[:rng.IntN(6)]
		var want [][]int
		for i, from := range states {
			want = append(want, slices.Repeat([]int{-1}, len(states)))
			for to, d := range sp.distances(map[int]int{from: 0}) {
				if j := slices.Index(states, to); j >= 0 {
					want[i][j] = d
				}
			}
		}
		check.Equal(t, bfs.DistancesAmong(bfs.Weighted(sp.weighted), states, -1), want, "seed %d: distances", seed)
	}
}

func TestSkippedLayersStayLazy(t *testing.T) {
	for name, s := range onDots(openField(20, 20), grid.Orthogonal, 1) {
		s.From(corner).Dist(grid.Pt(4, 5))
		got := []found{dist(s.Seen(grid.Pt(9, 0))), dist(s.Seen(grid.Pt(10, 0)))}
		check.Equal(t, got, []found{{9, true}, {}}, "what %s has seen", name)
	}
}

func TestManyRunsForgetEachOther(t *testing.T) {
	rng := gridtest.Rand(1)
	g := openField(9, 9)
	for name, s := range onDots(g, grid.Orthogonal, 1) {
		for run := range 300 { // enough for marks of one byte to wrap
			from, to := gridtest.Cell(rng, g), gridtest.Cell(rng, g)
			check.Equal(t, s.From(from).DistOr(to, -1), from.Manhattan(to), "run %d of %s", run, name)
		}
	}
}

func TestLateStartsHaveNoParent(t *testing.T) {
	g, late := openField(9, 9), grid.Pt(0, 1)
	g.Set(late, '#')
	for name, s := range onDots(g, grid.Orthogonal, 1) {
		s.FromCosts(slices.Values([]grid.Point{corner, late}), func(p grid.Point) int { return p.Col })
		check.Equal(t, s.Path(grid.Pt(0, 2)), []grid.Point{late, grid.Pt(0, 2)}, "path of %s from a start in a wall", name)
	}
}
