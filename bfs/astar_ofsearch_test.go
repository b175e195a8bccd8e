package bfs_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests what Search.AStar takes over from its Search, and what it leaves alone.

// A kingSearch is a search of the '.' cells by a king's moves, with the costs of these.
type kingSearch struct {
	search             *bfs.Search[grid.Point]
	straight, diagonal int
}

func searchesForAKing(g *grid.Grid[byte], moves []grid.Point) map[string]kingSearch {
	all := map[string]kingSearch{}
	for name, s := range onDots(g, moves, 1) {
		all[name] = kingSearch{s, 1, 1}
	}
	all["Terrain with 10 and 14"] = kingSearch{bfs.Terrain(g, moves, func(move grid.Point, c byte) (int, bool) {
		return move.Octile(corner, 10, 14), isDot(c)
	}), 10, 14}
	return all
}

func (k kingSearch) estimates() map[string]func(p, to grid.Point) int {
	return map[string]func(p, to grid.Point) int{
		"no estimate":       noEstimate[grid.Point],
		"a weak estimate":   func(p, to grid.Point) int { return p.Octile(to, k.straight, k.diagonal) / 2 },
		"an exact estimate": func(p, to grid.Point) int { return p.Octile(to, k.straight, k.diagonal) },
	}
}

func diagonalMoves(path []grid.Point) (count int) {
	for _, move := range bfs.Moves(path) {
		if move.Row != 0 && move.Col != 0 {
			count++
		}
	}
	return count
}

func TestAStarOfCellsRunsStraight(t *testing.T) {
	t.Parallel()
	for name, k := range searchesForAKing(openField(12, 21), grid.King) {
		for kind, estimate := range k.estimates() {
			path, _, _ := k.search.AStar().From(grid.Pt(3, 0)).Route(grid.Pt(3, 20), estimate)
			check.Equal(t, bfs.Moves(path), slices.Repeat([]grid.Point{grid.Right}, 20), "moves of %s with %s", name, kind)
		}
	}
}

// A path with no more diagonal moves than it needs also stays within the rectangle of its ends.
func TestAStarOfCellsMakesNoNeedlessDiagonalMove(t *testing.T) {
	t.Parallel()
	for seed := range seeds(20) {
		rng := gridtest.Rand(seed)
		g, moves := openField(1+rng.IntN(25), 1+rng.IntN(25)), slices.Clone(grid.King)
		rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		for name, k := range searchesForAKing(g, moves) {
			a := k.search.AStar()
			for range 8 {
				from, to := gridtest.Cell(rng, g), gridtest.Cell(rng, g)
				for kind, estimate := range k.estimates() {
					path, _, _ := a.From(from).Route(to, estimate)
					if len(path) != from.Chebyshev(to)+1 || diagonalMoves(path) != from.Manhattan(to)-from.Chebyshev(to) {
						t.Fatalf("seed %d: %s with %s gives %v", seed, name, kind, path)
					}
				}
			}
		}
	}
}

func TestAStarOfCellsAndPointsOutside(t *testing.T) {
	t.Parallel()
	for name, s := range onDots(openField(2, 3), grid.King, 1) {
		a := s.AStar().From(corner)
		for _, outside := range []grid.Point{grid.Pt(0, 3), grid.Pt(-1, 0), grid.Pt(1, -1), grid.Pt(1000, 1000)} {
			check.Equal(t, answerOf(a.Route(outside, grid.Point.Chebyshev)), routeAnswer[grid.Point]{}, "the route of %s to %v", name, outside)
			checkErr(t, a.Err(), nil)
			for path := range a.Routes(outside, grid.Point.Chebyshev) {
				t.Fatalf("Routes of %s yields %v", name, path)
			}
			check.Panics(t, func() { a.From(outside) }, fmt.Sprint(outside, " is outside the 2x3"))
		}
		got := answerOf(a.RouteClosest(grid.Pt(0, 9), grid.Point.Manhattan))
		check.Equal(t, got, answerOf([]grid.Point{corner, grid.Pt(0, 1), grid.Pt(0, 2)}, 2, false), "the closest route of %s", name)
	}
}

func TestAStarOfStatesAndPointsOutside(t *testing.T) {
	t.Parallel()
	g := openField(2, 3)
	budgeted := bfs.Budgeted(g, grid.King, func(grid.Point, byte) (int, bool) { return 0, true }).AStar()
	augmented := bfs.Augmented(g, grid.King, func(n int, _ grid.Point, _ byte) (int, bool) { return n, true }).AStar()
	outside := bfs.At(grid.Pt(0, 3), 0)
	for _, a := range []*bfs.AStarSearch[state]{budgeted, augmented} {
		check.Equal(t, answerOf(a.From(bfs.At(corner, 0)).Route(outside, noEstimate)), routeAnswer[state]{}, "the route")
		check.Panics(t, func() { a.From(outside) }, "(0,3) is outside the 2x3")
	}
	check.Panics(t, func() { budgeted.From(bfs.At(corner, -1)) }, "negative budget")
}

func TestAStarOfASearchAsksAnew(t *testing.T) {
	t.Parallel()
	g, wall := gridtest.Must(grid.Parse(".x.\n...")), byte('#')
	open := func(c byte) bool { return c != wall }
	cost := func(_ grid.Point, c byte) (int, bool) { return 1, open(c) }
	mask, goal := grid.MaskOf(g, open), grid.Pt(0, 2)
	var lengths []func() int
	for _, s := range []*bfs.Search[grid.Point]{
		bfs.OnGrid(g, grid.Orthogonal, open),
		bfs.OnMask(mask, grid.Orthogonal),
		bfs.Terrain(g, grid.Orthogonal, cost),
		bfs.TerrainFunc(g, grid.Orthogonal, func(_, to grid.Point, _ int) (int, bool) { return 1, open(g.At(to)) }),
	} {
		s.From(corner).Run()
		a := s.AStar().From(corner)
		lengths = append(lengths, func() int { return answerOf(a.Route(goal, grid.Point.Manhattan)).Dist })
	}
	for _, s := range []*bfs.Search[state]{
		bfs.Budgeted(g, grid.Orthogonal, func(_ grid.Point, c byte) (int, bool) { return 0, open(c) }),
		bfs.Augmented(g, grid.Orthogonal, func(n int, _ grid.Point, c byte) (int, bool) { return n, open(c) }),
	} {
		s.From(bfs.At(corner, 0)).Run()
		a := s.AStar().From(bfs.At(corner, 0))
		lengths = append(lengths, func() int { return answerOf(a.Route(bfs.At(goal, 0), noEstimate)).Dist })
	}
	checkAll := func(want int, when string) {
		mask.Set(grid.Pt(0, 1), open(g.At(grid.Pt(0, 1))))
		for i, length := range lengths {
			check.Equal(t, length(), want, "the cost in search %d %s", i, when)
		}
	}
	checkAll(2, "at first")
	wall = 'x'
	checkAll(4, "after the rule has changed")
	g.Set(grid.Pt(0, 1), '.')
	checkAll(2, "after the grid has changed")
}

func TestAStarOfAReplacedGridPanics(t *testing.T) {
	t.Parallel()
	g := openField(2, 3)
	a := bfs.OnGrid(g, grid.King, isDot).AStar().From(corner)
	*g = *g.Transposed()
	check.Panics(t, func() { a.Route(grid.Pt(1, 2), noEstimate) }, "replaced by another")
	check.Panics(t, func() { a.From(corner) }, "replaced by another")
}

func TestAStarTakesTheLimitsButNoStart(t *testing.T) {
	t.Parallel()
	done, cancel := context.WithCancel(t.Context())
	cancel()
	for want, s := range map[error]*bfs.Search[int]{
		bfs.ErrMaxDist:   bfs.New(line).MaxDist(2),
		bfs.ErrMaxStates: bfs.New(line).MaxStates(2),
		context.Canceled: bfs.New(line).Context(done),
	} {
		a := s.From(9).AStar()
		check.Panics(t, func() { a.Route(9, noEstimate) }, "query before From")
		check.Equal(t, answerOf(a.From(0).Route(4, noEstimate)), routeAnswer[int]{}, "the route despite %q", want)
		checkErr(t, a.Err(), want)
	}
}

// Routes are found in the middle of a run of the Search, which must not notice.
func TestSearchStaysUsableBesideItsAStar(t *testing.T) {
	t.Parallel()
	for seed := range seeds(60) {
		rng := gridtest.Rand(seed)
		_, trials := cellSearches(rng, 9)
		for _, tr := range trials {
			near, far := newOracle(tr.space, []grid.Point{tr.random()}), newOracle(tr.space, []grid.Point{tr.random()})
			a := tr.search.AStar().From(far.order...)
			listed := map[grid.Point]int{}
			for p, d := range near.begin(tr.search).All() {
				listed[p] = d
				if rng.IntN(8) == 0 {
					far.checkRoute(t, answerOf(a.Route(p, noEstimate)).Path, p)
				}
			}
			checkMaps(t, listed, near.reached, "seed %d", seed)
			near.checkPath(t, tr.search, tr.random())
		}
	}
}

// The walker waits at each door until the time that it shows.
func TestAStarOfTerrainFuncSeesTheTime(t *testing.T) {
	t.Parallel()
	for seed := range seeds(40) {
		rng := gridtest.Rand(seed)
		opens := gridtest.Random(rng, 7, 7, 0, 0, 3, 8, 15, 30)
		s := bfs.TerrainFunc(opens, grid.Orthogonal, func(_, to grid.Point, now int) (int, bool) {
			return max(opens.At(to)-now, 0) + 1, true
		})
		to := gridtest.Cell(rng, opens)
		_, d, ok := s.AStar().From(corner).Route(to, grid.Point.Manhattan)
		check.Equal(t, dist(d, ok), dist(s.From(corner).Dist(to)), "seed %d: the time at %v", seed, to)
	}
}

func TestAStarOfCellsMemory(t *testing.T) {
	g := openField(300, 300)
	for name, s := range onDots(g, grid.Orthogonal, 1) {
		var a *bfs.AStarSearch[grid.Point]
		bytes := check.Allocated(func() { a = s.AStar().From(corner) })
		check.AtMost(t, bytes, uint64(5*g.Len()), "bytes of %s before a route", name)
		bytes = check.Allocated(func() { a.Route(grid.Pt(-1, -1), noEstimate) })
		check.AtMost(t, bytes, uint64(36*g.Len()), "bytes of %s for storing every cell", name)
	}
}

// A diagonal move costs as much as two straight ones, which replace it when they turn up.
func TestRouteClosestOfCellsAddsUpTheMovesThatItKeeps(t *testing.T) {
	t.Parallel()
	cost := func(move grid.Point, _ byte) (int, bool) { return move.Manhattan(corner), true }
	a := bfs.Terrain(openField(4, 4), grid.King, cost).AStar().From(corner)
	path, d, _ := a.RouteClosest(grid.Pt(9, 9), grid.Point.Chebyshev)
	check.Equal(t, []int{d, diagonalMoves(path)}, []int{6, 0}, "the cost and the diagonal moves of %v", path)
}

func TestAStarOfNewAllocatesOnlyForItsPath(t *testing.T) {
	const length = 1000
	a := bfs.New(line).AStar().From(0)
	route := func() { a.Route(length, func(n, to int) int { return to - n }) }
	route() // the table of states is still growing in the second route
	check.AtMost(t, testing.AllocsPerRun(1, route), 10, "allocations")
}
