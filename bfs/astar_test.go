package bfs_test

import (
	"math"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// aStarExpansions returns how many states AStar expands to cross a field of costs.
func aStarExpansions(g *grid.Grid[int], estimate func(p, to grid.Point) int) (count int) {
	bfs.AStar(func(p grid.Point, _ int, visit func(grid.Point, int)) {
		count++
		for q, cost := range g.Neighbors(p, grid.Orthogonal) {
			visit(q, cost)
		}
	}).From(corner).Route(grid.Pt(g.Rows()-1, g.Cols()-1), estimate)
	return count
}

func TestAStarFollowsItsEstimate(t *testing.T) {
	expanded := 0
	bfs.AStar(func(n, _ int, visit func(int, int)) {
		expanded++
		line(n, 0, func(m int) { visit(m, 1) })
	}).From(0).Route(50, func(n, to int) int { return max(to-n, n-to) })
	check.Equal(t, expanded, 50, "states expanded")
}

func TestAStarWithAFallingEstimate(t *testing.T) {
	g := gridtest.Random(gridtest.Rand(1), 100, 100, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	exact, _ := bfs.Terrain(g, grid.Orthogonal, func(_ grid.Point, v int) (int, bool) { return v, true }).From(corner).Dist(grid.Pt(99, 99))
	count := aStarExpansions(g, func(p, to grid.Point) int {
		if p == corner {
			return exact
		}
		return p.Manhattan(to)
	})
	if count > g.Len() {
		t.Errorf("expanded %d states, of %d", count, g.Len())
	}
}

func TestRouteClosestToAWalledInGoal(t *testing.T) {
	sp := cellSpace(gridtest.Must(grid.Parse("...#.")), grid.Orthogonal, isDot)
	a := bfs.AStar(sp.weighted)
	path, d, reached := a.From(corner).RouteClosest(grid.Pt(0, 4), grid.Point.Manhattan)
	check.Equal(t, []any{path, d, reached}, []any{[]grid.Point{corner, grid.Pt(0, 1), grid.Pt(0, 2)}, 2, false}, "route")
	path, _, _ = a.From().RouteClosest(corner, grid.Point.Manhattan)
	check.Equal(t, path == nil, true, "no path without a start")
}

func TestRouteClosestMatchesPlain(t *testing.T) {
	for seed := range seeds(1500) {
		rng := gridtest.Rand(seed)
		n := 2 + rng.IntN(40)
		sp, starts, to := randomGraph(rng, n, 0, 1, 5, 30), map[int]int{0: 0}, rng.IntN(n)
		estimates := make([]int, n)
		for s := range estimates {
			truth, ok := sp.distances(map[int]int{s: 0})[to]
			if !ok {
				truth = 40
			}
			estimates[s] = rng.IntN(1 + truth)
		}
		dists, best := sp.distances(starts), [2]int{math.MaxInt}
		for s, d := range dists {
			if estimates[s] < best[0] || estimates[s] == best[0] && d < best[1] {
				best = [2]int{estimates[s], d}
			}
		}
		a := bfs.AStar(sp.weighted)
		if seed%2 == 0 {
			a.Indexed(n, identity)
		}
		for _, maxStates := range []int{-1, 1 + rng.IntN(n)} {
			path, d, reached := a.MaxStates(maxStates).From(0).RouteClosest(to, func(s, _ int) int { return estimates[s] })
			check.Equal(t, dist(sp.cost(starts, path)), found{d, true}, "seed %d: cost of %v", seed, path)
			want, reachable := dists[to]
			switch last := path[len(path)-1]; {
			case a.Err() != nil:
				check.Equal(t, reached, false, "seed %d: reached, though stopped", seed)
			case reachable:
				check.Equal(t, []any{last, d, reached}, []any{to, want, true}, "seed %d: end of the route", seed)
			default:
				check.Equal(t, []any{[2]int{estimates[last], d}, reached}, []any{best, false}, "seed %d: closest", seed)
			}
		}
	}
}

func TestRouteClosestKeepsWithinMaxDist(t *testing.T) {
	a := bfs.AStar(letters("ab1", "bc5").weighted).MaxDist(3).From('a')
	path, d, reached := a.RouteClosest('d', func(s, to int) int { return to - s })
	check.Equal(t, []any{spell(path), d, reached}, []any{"ab", 1, false}, "route")
	checkErr(t, a.Err(), bfs.ErrMaxDist)
}

func TestRouteClosestGivesTheCostOfItsPath(t *testing.T) {
	// b is expanded by the dear move before c shortens it, and the search stops before it is again.
	estimates := map[int]int{'a': 9, 'b': 2, 'c': 9, 'd': 1, 'e': 50}
	a := bfs.AStar(letters("ab5", "ac1", "cb1", "ce1", "bd9").weighted).MaxStates(4).From('a')
	path, d, _ := a.RouteClosest('z', func(s, _ int) int { return estimates[s] })
	check.Equal(t, []any{spell(path), d}, []any{"acbd", 11}, "route")
}

// On this graph of Martelli's, A* expands some states an exponential number of times.
func TestMaxStatesCountsAStateThatIsOpenedAgain(t *testing.T) {
	t.Parallel()
	const n, limit = 16, 100
	expanded := 0
	next := func(i, _ int, visit func(int, int)) {
		expanded++
		if i == 1 {
			visit(0, 1<<n+n)
		}
		for j := 1; j < i; j++ {
			visit(j, 1<<(i-2)+i-1<<(j-1)-j)
		}
	}
	estimate := func(i, _ int) int {
		if i <= 1 {
			return 0
		}
		return 1<<(i-1) + 2*i - 3
	}
	a := bfs.AStar(next).MaxStates(limit).From(n)
	_, cost, _ := a.Route(0, estimate)
	checkErr(t, a.Err(), bfs.ErrMaxStates)
	for a.Err() != nil {
		check.AtMost(t, expanded, limit+n, "expansions of one step")
		expanded = 0
		_, cost, _ = a.Resume()
	}
	check.Equal(t, cost, bfs.Weighted(next).From(n).DistOr(0, -1), "the cost")
}
