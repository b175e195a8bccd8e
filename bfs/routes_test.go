package bfs_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

// This file tests AStarSearch.Routes.

// mostRoutes is how many paths a test takes from a list, which may be very long.
const mostRoutes = 30

func (j journey[S]) firstRoutes(n int) (routes []routeAnswer[S]) {
	for path, cost := range j.search.Routes(j.to, j.estimate) {
		routes = append(routes, answerOf(slices.Clone(path), cost, true))
		clear(path) // it is the caller's
		if len(routes) == n {
			break
		}
	}
	return routes
}

// plainCosts returns the sorted costs of all paths that repeat no state and end at their
// first arrival at the goal.
func (j journey[S]) plainCosts() (costs []int) {
	cheapestMoves := map[S]map[S]int{}
	for from := range j.reached {
		moves := map[S]int{}
		j.space(from, func(to S, cost int) {
			if old, ok := moves[to]; !ok || cost < old {
				moves[to] = cost
			}
		})
		cheapestMoves[from] = moves
	}
	var extend func(path []S, total int)
	extend = func(path []S, total int) {
		last := path[len(path)-1]
		if j.answers(last, j.to) {
			costs = append(costs, total)
			return
		}
		for to, cost := range cheapestMoves[last] {
			if !slices.Contains(path, to) {
				extend(append(path, to), total+cost)
			}
		}
	}
	for start := range j.starts {
		extend([]S{start}, 0)
	}
	slices.Sort(costs)
	return costs
}

// checkListed checks that the routes are different paths of that kind, and have the given costs.
func (j journey[S]) checkListed(t *testing.T, routes []routeAnswer[S], want []int) {
	t.Helper()
	var costs []int
	for i, r := range routes {
		for n, s := range r.Path {
			if slices.Index(r.Path, s) != n || j.answers(s, j.to) != (n == len(r.Path)-1) {
				t.Fatalf("%v repeats a state, or does not end at its first arrival", r.Path)
			}
		}
		if cost := dist(j.space.cost(j.starts, r.Path)); cost != (found{r.Dist, true}) {
			t.Fatalf("Routes yields %v, but that path has the cost %v", r, cost)
		}
		if slices.ContainsFunc(routes[:i], r.equal) {
			t.Fatalf("Routes yields %v twice", r)
		}
		costs = append(costs, r.Dist)
	}
	if !slices.Equal(costs, want) {
		t.Fatalf("Routes yields %v, want the costs %v", routes, want)
	}
}

func checkRouteList[S comparable](t *testing.T, j journey[S]) {
	want := j.plainCosts()
	want = want[:min(len(want), mostRoutes)]
	j.from()
	j.checkListed(t, j.firstRoutes(mostRoutes), want)
	checkErr(t, j.search.Err(), nil)
	if len(want) == 0 {
		return
	}

	// These limits end the list early, and leave out no path before its end.
	for n := range 6 {
		j.search.MaxStates(2 * n)
		j.from()
		got := j.firstRoutes(mostRoutes)
		j.checkCutShort(t, got, want, bfs.ErrMaxStates)

		j.search.MaxStates(-1).Context(&countdown{t.Context(), n * n})
		j.from()
		got = j.firstRoutes(mostRoutes)
		j.checkCutShort(t, got, want, context.Canceled)
		j.search.Context(t.Context())
	}

	limit := want[len(want)/2]
	within, _ := slices.BinarySearch(want, limit+1)
	j.search.MaxDist(limit)
	j.from()
	j.checkListed(t, j.firstRoutes(mostRoutes), want[:within])
	if within < len(want) {
		checkErr(t, j.search.Err(), bfs.ErrMaxDist)
	}
}

func (j journey[S]) checkCutShort(t *testing.T, got []routeAnswer[S], want []int, reason error) {
	t.Helper()
	if errors.Is(j.search.Err(), reason) {
		want = want[:min(len(want), len(got))]
	}
	j.checkListed(t, got, want)
}

func TestRoutesListEveryPath(t *testing.T) {
	t.Parallel()
	eachJourney(t, 150, 3, checkRouteList, checkRouteList, checkRouteList)
}

// checkBusyBody uses the search in every way inside the loop.
func checkBusyBody[S comparable](t *testing.T, j journey[S]) {
	j.from()
	want := j.firstRoutes(8)
	var got []routeAnswer[S]
	for path, cost := range j.search.Routes(j.to, j.estimate) {
		got = append(got, answerOf(path, cost, true))
		if len(got) == 8 {
			break
		}
		j.search.MaxDist(2).MaxStates(2).Context(&countdown{t.Context(), 3}).From(path[len(path)/2])
		j.firstRoutes(2)
		j.routeClosest()
	}
	if !slices.EqualFunc(got, want, routeAnswer[S].equal) {
		t.Fatalf("Routes yields %v, want %v", got, want)
	}
	if len(got) < 8 {
		checkErr(t, j.search.Err(), nil)
	}
}

func TestRoutesLetsItsLoopUseTheSearch(t *testing.T) {
	t.Parallel()
	eachJourney(t, 40, 3, checkBusyBody, checkBusyBody, checkBusyBody)
}

func checkFirstIsLazy[S comparable](t *testing.T, j journey[S]) {
	j.from()
	check.Equal(t, j.calls(func() { j.search.Routes(j.to, j.estimate) }), 0, "calls before the loop")
	check.AtMost(t, j.calls(func() { j.firstRoutes(1) }), j.calls(func() { j.route() })+len(j.order), "calls for the first path")
}

func TestRoutesIsLazy(t *testing.T) {
	t.Parallel()
	eachJourney(t, 20, 6, checkFirstIsLazy, checkFirstIsLazy, checkFirstIsLazy)
}

// A rook has 184 paths between opposite corners of a 4x4 board that visit no cell twice. Of
// these, 6 choose 3 are shortest.
func TestRoutesAcrossAnOpenField(t *testing.T) {
	t.Parallel()
	g := openField(4, 4)
	searches := guidedSearches(cellSpace(g, grid.Orthogonal, isDot))
	searches["AStar of OnGrid"] = bfs.OnGrid(g, grid.Orthogonal, isDot).AStar()
	for name, a := range searches {
		routes := a.From(corner).Routes(grid.Pt(3, 3), grid.Point.Manhattan)
		for range 2 { // a second loop begins again
			all, shortest := map[string]bool{}, 0
			for path, cost := range routes {
				all[fmt.Sprint(path)] = true
				if cost == 6 {
					shortest++
				}
			}
			check.Equal(t, []int{len(all), shortest}, []int{184, 20}, "all paths of %s, and the shortest", name)
		}
	}
}

// The states are the hours of a clock, so the way round by 12 more hours repeats one.
func TestRoutesTakesStatesOfOneIndexForOne(t *testing.T) {
	t.Parallel()
	clock := space[int](func(n int, visit func(int, int)) {
		visit(n+4, 1)
		visit(n+16, 2)
		visit(n+8, 5)
	})
	for name, a := range guidedSearches(clock) {
		var got []routeAnswer[int]
		for path, cost := range a.Indexed(12, func(n int) int { return n % 12 }).From(0, 12).Routes(20, noEstimate) {
			got = append(got, answerOf(path, cost, true))
		}
		check.Equal(t, got, []routeAnswer[int]{{[]int{0, 4, 8}, 2, true}, {[]int{0, 8}, 5, true}}, "the paths of %s", name)
	}
}

// The gate at c opens at time 10, so the cost of the last move depends on the way there.
func TestRoutesGivesNextTheWholeDistance(t *testing.T) {
	t.Parallel()
	sp := letters("ab1", "bc1", "bd2", "dc3", "be9", "ec9")
	next := func(s, now int, visit func(int, int)) {
		sp(s, visit)
		if s == 'c' {
			visit('z', max(10-now, 0)+now/2)
		}
	}
	for _, a := range []*bfs.AStarSearch[int]{bfs.AStar(next), bfs.IDAStar(next)} {
		var got []string
		for path, cost := range a.From('a').Routes('z', noEstimate) {
			got = append(got, fmt.Sprint(spell(path), cost))
		}
		check.Equal(t, got, []string{"abcz11", "abdcz13", "abecz28"}, "paths and costs")
	}
}

func TestATiedRouteCostsAboutAsMuchAsTheFirst(t *testing.T) {
	t.Parallel()
	g, calls := openField(60, 60), 0
	for r := range 50 {
		g.Set(grid.Pt(r, 20), '#')
		g.Set(grid.Pt(59-r, 40), '#')
	}
	a := bfs.OnGrid(g, grid.Orthogonal, func(c byte) bool {
		calls++
		return isDot(c)
	}).AStar()
	var work []int
	for range a.From(corner).Routes(grid.Pt(59, 59), grid.Point.Manhattan) {
		work = append(work, calls)
		if len(work) == 3 {
			break
		}
	}
	check.AtMost(t, work[2], 2*len(work)*work[0], "calls for three routes")
}
