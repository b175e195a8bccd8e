package bfs_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests Route, RouteFunc and RouteClosest on every kind of AStarSearch.

// checkCheapest checks the answer of a route that no limit has stopped.
func (j journey[S]) checkCheapest(t *testing.T, got routeAnswer[S]) {
	t.Helper()
	checkErr(t, j.search.Err(), nil)
	j.checkRoute(t, got.Path, j.to)
	if want := j.dist(j.to); dist(got.Dist, got.OK) != want {
		t.Fatalf("got %v, want the distance %v", got, want)
	}
}

// checkClosest checks the answer of RouteClosest for a goal that has no route.
func (j journey[S]) checkClosest(t *testing.T, got routeAnswer[S]) {
	t.Helper()
	checkErr(t, j.search.Err(), nil)
	if got.OK || (got.Path == nil) != (len(j.order) == 0) {
		t.Fatalf("RouteClosest = %v", got)
	}
	if got.Path == nil {
		return
	}
	last := got.Path[len(got.Path)-1]
	if cost := dist(j.space.cost(j.starts, got.Path)); cost != (found{got.Dist, true}) || got.Dist != j.reached[last] {
		t.Fatalf("RouteClosest = %v; that path has the cost %v, and the cheapest %d", got, cost, j.reached[last])
	}
	for s, d := range j.reached {
		if slices.Compare([]int{j.estimates[s], d}, []int{j.estimates[last], got.Dist}) < 0 {
			t.Fatalf("RouteClosest = %v, but %v at distance %d is closer", got, s, d)
		}
	}
}

// checkStopped checks the answer of a route that a limit has stopped. Only RouteClosest has a path then.
func (j journey[S]) checkStopped(t *testing.T, got routeAnswer[S], closest bool) {
	t.Helper()
	if !closest {
		if got.Path != nil || got.Dist != 0 || got.OK {
			t.Fatalf("got %v, with the error %v", got, j.search.Err())
		}
		return
	}
	// Of two moves between the same states, IDAStar may have tried only the more expensive one so far.
	cost, ok := j.space.cost(j.starts, got.Path)
	if got.OK || !ok || got.Dist < cost || got.Dist > cost && !j.deepening {
		t.Fatalf("RouteClosest = %v, but that path has the cost %d, %v", got, cost, ok)
	}
}

func checkOneRoute[S comparable](t *testing.T, j journey[S]) {
	j.from()
	j.checkCheapest(t, j.route())
	j.checkCheapest(t, j.routeFunc())
	if j.dist(j.to).OK {
		j.checkCheapest(t, j.routeClosest())
	} else {
		j.checkClosest(t, j.routeClosest())
	}
}

func TestGuidedRoutesMatchPlain(t *testing.T) {
	t.Parallel()
	eachJourney(t, 300, 6, checkOneRoute, checkOneRoute, checkOneRoute)
}

func checkRouteMaxDist[S comparable](t *testing.T, j journey[S]) {
	want := j.dist(j.to)
	for _, limit := range []int{0, want.Dist / 2, max(want.Dist-1, 0), want.Dist, want.Dist + 3} {
		j.search.MaxDist(limit)
		j.from()
		for i, query := range j.queries() {
			got, closest := query(), i == 2
			switch {
			case want.OK && want.Dist <= limit:
				j.checkCheapest(t, got)
			case want.OK || j.search.Err() != nil:
				checkErr(t, j.search.Err(), bfs.ErrMaxDist)
				j.checkStopped(t, got, closest)
				check.AtMost(t, got.Dist, limit, "the cost of %v", got.Path)
			case closest:
				j.checkClosest(t, got)
			default:
				j.checkCheapest(t, got)
			}
		}
	}
}

func TestGuidedRoutesKeepWithinMaxDist(t *testing.T) {
	t.Parallel()
	eachJourney(t, 100, 5, checkRouteMaxDist, checkRouteMaxDist, checkRouteMaxDist)
}

// checkRouteContext ends the context at each time in turn that the search asks it.
func checkRouteContext[S comparable](t *testing.T, j journey[S]) {
	for i, query := range j.queries() {
		j.search.Context(t.Context())
		j.from()
		want := query()
		for left := 0; ; left++ {
			ctx := &countdown{t.Context(), left}
			j.search.Context(ctx)
			j.from()
			got := query()
			if ctx.left >= 0 {
				checkErr(t, j.search.Err(), nil)
				if !got.equal(want) || left == 0 && len(j.order) > 0 {
					t.Fatalf("got %v after asking the context %d times, want %v", got, left, want)
				}
				break
			}
			checkErr(t, j.search.Err(), context.Canceled)
			j.checkStopped(t, got, i == 2)
		}
	}
}

func TestGuidedRoutesStopWithTheirContext(t *testing.T) {
	t.Parallel()
	eachJourney(t, 40, 4, checkRouteContext, checkRouteContext, checkRouteContext)
}

// checkRouteRecovers has a callback panic at each call in turn. Without a new From, the
// search must then give the answers that it gave before.
func checkRouteRecovers[S comparable](t *testing.T, j journey[S]) {
	j.search.MaxStates(6)
	j.from()
	stepwise := func(query func() routeAnswer[S]) []routeAnswer[S] {
		answers := []routeAnswer[S]{query()}
		for len(answers) < 4 && errors.Is(j.search.Err(), bfs.ErrMaxStates) {
			answers = append(answers, answerOf(j.search.Resume()))
		}
		return answers
	}
	for _, work := range []func() []routeAnswer[S]{
		func() []routeAnswer[S] { return stepwise(j.route) },
		func() []routeAnswer[S] { return stepwise(j.routeFunc) },
		func() []routeAnswer[S] { return stepwise(j.routeClosest) },
		func() []routeAnswer[S] { return j.firstRoutes(3) },
	} {
		want := work()
		wantErr := j.search.Err()
		for call := 1; j.fuse.blows(call, func() { work() }); call++ {
			if got := work(); !slices.EqualFunc(got, want, routeAnswer[S].equal) {
				t.Fatalf("after a panic at call %d: got %v, want %v", call, got, want)
			}
			checkErr(t, j.search.Err(), wantErr)
		}
	}
}

func TestGuidedRoutesRecover(t *testing.T) {
	t.Parallel()
	eachJourney(t, 25, 3, checkRouteRecovers, checkRouteRecovers, checkRouteRecovers)
}

func TestRouteExpandsOnlyWhatItMust(t *testing.T) {
	t.Parallel()
	for seed := range seeds(300) {
		rng := gridtest.Rand(seed)
		size := 1 + rng.IntN(9)
		j := journey[int]{oracle: oracle[int]{space: randomGraph(rng, size, 0, 1, 2, 5)}, fuse: new(fuse)}
		j.choose(rng, func() int { return rng.IntN(size) })
		answer := j.dist(j.to)
		for i, build := range []func(func(int, int, func(int, int))) *bfs.AStarSearch[int]{bfs.AStar[int], bfs.IDAStar[int]} {
			once, expanded := i == 0 && j.consistent, map[int]bool{}
			j.search = build(func(s, d int, visit func(int, int)) {
				if d < j.reached[s] || answer.OK && d+j.estimates[s] > answer.Dist || once && expanded[s] {
					t.Fatalf("seed %d: search %d expands %d at distance %d, after %v; the answer is %v", seed, i, s, d, expanded, answer)
				}
				expanded[s] = true
				j.space(s, visit)
			})
			j.from()
			j.checkCheapest(t, j.route())
		}
	}
}

func TestRouteWithExtremeNumbers(t *testing.T) {
	t.Parallel()
	sp := space[int](func(n int, visit func(int, int)) {
		if n == 0 {
			visit(3, 1) // leads nowhere
			visit(2, math.MaxInt)
			visit(1, math.MaxInt-2)
		}
		if n == 1 {
			visit(2, 1)
		}
	})
	estimates := []int{math.MinInt, -1, 0, math.MaxInt}
	for name, a := range guidedSearches(sp) {
		got := answerOf(a.From(0).Route(2, func(n, _ int) int { return estimates[n] }))
		check.Equal(t, got, answerOf([]int{0, 1, 2}, math.MaxInt-1, true), "the route of %s", name)
	}
}

// The space is endless, but has only seven remainders.
func TestRouteTakesStatesOfOneIndexForOne(t *testing.T) {
	t.Parallel()
	digits := space[int](func(n int, visit func(int, int)) {
		visit(10*n, 1)
		visit(10*n+1, 1)
	})
	remainder := func(n int) int { return n % 7 }
	searches := guidedSearches(digits)
	for _, a := range searches {
		a.Indexed(8, remainder)
	}
	searches["AStar of an indexed New"] = bfs.New(digits.next).Indexed(8, remainder).AStar()
	for name, a := range searches {
		got := answerOf(a.From(1).Route(70, noEstimate))
		check.Equal(t, got, answerOf([]int{1, 10, 100, 1001}, 3, true), "the route of %s", name)
		_, _, ok := a.RouteFunc(func(int) bool { return false }, func(int) int { return 0 })
		check.Equal(t, ok, false, "%s finds a goal that is never true", name)
		checkErr(t, a.Err(), nil)
	}
}

func TestGuidedOptionsHoldForTheNextRoute(t *testing.T) {
	t.Parallel()
	done, cancel := context.WithCancel(t.Context())
	cancel()
	for want, set := range map[error]func(*bfs.AStarSearch[int]){
		bfs.ErrMaxDist:   func(a *bfs.AStarSearch[int]) { a.MaxDist(2) },
		bfs.ErrMaxStates: func(a *bfs.AStarSearch[int]) { a.MaxStates(2) },
		context.Canceled: func(a *bfs.AStarSearch[int]) { a.Context(done) },
		nil:              func(a *bfs.AStarSearch[int]) { a.Indexed(2, func(n int) int { return n % 2 }) },
	} {
		for name, a := range guidedSearches(upwards) {
			starts := []int{0}
			a.From(starts...)
			starts[0] = 3 // From has a copy
			_, d, ok := a.Route(5, noEstimate)
			check.Equal(t, dist(d, ok), found{5, true}, "%s without the option", name)
			set(a)
			_, d, _ = a.Route(5, noEstimate)
			check.AtMost(t, d, 1, "the cost of %s with the option", name)
			checkErr(t, a.Err(), want)
			checkErr(t, a.From(0).Err(), nil)
		}
	}
}

func TestGuidedPathsAreTheCallers(t *testing.T) {
	t.Parallel()
	for name, a := range guidedSearches(upwards) {
		first, _, _ := a.From(0).Route(2, noEstimate)
		a.From(5).Route(7, noEstimate)
		check.Equal(t, first, []int{0, 1, 2}, "the first path of %s", name)
	}
}

func TestGuidedMisusePanics(t *testing.T) {
	t.Parallel()
	for _, a := range guidedSearches(upwards) {
		listRoutes := func() {
			for range a.Routes(1, noEstimate) {
				break
			}
		}
		moving := []func(){
			func() { a.Route(1, noEstimate) },
			func() { a.RouteFunc(always, identity) },
			func() { a.RouteClosest(1, noEstimate) },
			func() { a.Resume() },
			listRoutes,
		}
		for _, f := range moving {
			check.Panics(t, f, "bfs: query before From")
		}
		a.From(0)
		for _, f := range append(moving, func() { a.From(1) }) {
			estimate := func(int, int) int {
				f()
				return 0
			}
			check.Panics(t, func() { a.Route(1, estimate) }, "bfs: ", "cannot move inside")
		}
		check.Panics(t, func() { a.RouteFunc(nil, identity) }, "bfs: ", "is nil")
		check.Panics(t, func() { a.RouteFunc(always, nil) }, "bfs: ", "is nil")
		check.Panics(t, func() { a.RouteClosest(1, nil) }, "bfs: estimate is nil")
		check.Panics(t, func() { a.Routes(1, nil) }, "bfs: estimate is nil")
		check.Panics(t, func() { a.Indexed(3, identity).From(0).Route(3, noEstimate) }, "bfs: index 3 of state 3")
		check.Panics(t, func() { a.From(2).Route(0, noEstimate) }, "bfs: index 3 of state 3")
	}
	for want, cost := range map[string]int{"negative cost -2": -2, "overflows": math.MaxInt} {
		for _, a := range guidedSearches(func(n int, visit func(int, int)) { visit(n+1, cost) }) {
			check.Panics(t, func() { a.From(0).Route(5, noEstimate) }, "bfs: ", want)
		}
	}
	check.Panics(t, func() { bfs.IDAStar[int](nil) }, "bfs: next is nil")
	check.Panics(t, func() { new(bfs.Search[grid.Point]).AStar() }, "must come from a constructor")
	check.Panics(t, func() { new(bfs.AStarSearch[int]).From(0) }, "must come from a constructor")
}

// If the estimate of the goal counted, the expensive move to it would be taken first.
func TestRouteTakesANegativeEstimateForZero(t *testing.T) {
	t.Parallel()
	estimates := map[int]int{'z': -100}
	for name, a := range guidedSearches(letters("az9", "ab1", "bz1")) {
		got := answerOf(a.From('a').Route('z', func(s, _ int) int { return estimates[s] }))
		check.Equal(t, got, answerOf([]int{'a', 'b', 'z'}, 2, true), "the route of %s", name)
	}
}
