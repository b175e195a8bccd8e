package bfs_test

import (
	"math"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests New and Weighted, with and without Indexed.

func TestGraphSearchesMatchPlain(t *testing.T) {
	t.Parallel()
	const huge = math.MaxInt / 1000
	for seed := range seeds(600) {
		rng := gridtest.Rand(seed)
		n := 1 + rng.IntN(1+seed%200*3/2)
		random := func() int { return rng.IntN(n) }
		unit := randomGraph(rng, n, 1)
		costs := [][]int{{1}, {0, 1}, {0, 1, 2, 9}, {63, 64, 65, 4096}, {0, 3, huge, huge / 3, huge/64 + 1}}
		weighted := randomGraph(rng, n, costs[rng.IntN(len(costs))]...)
		for _, tr := range []trial[int]{
			{search: bfs.New(unit.next), space: unit},
			{search: bfs.New(unit.next).Indexed(n, identity), space: unit},
			{search: bfs.Weighted(weighted.weighted), space: weighted},
			{search: bfs.Weighted(weighted.weighted).Indexed(n, identity), space: weighted},
		} {
			tr.random = random
			tr.run(t, rng)
		}
	}
}

func TestSmallGraphs(t *testing.T) {
	t.Parallel()
	var depths []int
	for d, layer := range bfs.New(letters("ra1", "rb1", "rc1", "rd1", "re1").next).From('r').Layers() {
		depths = append(depths, slices.Repeat([]int{d}, len(layer))...)
	}
	check.Equal(t, depths, []int{0, 1, 1, 1, 1, 1}, "depths of a root with five children")
	if path := bfs.New(letters("121", "231").next).From('1').Path('7'); path != nil {
		t.Fatalf("the path to a state never reached is %#v, want nil", path)
	}
	check.Equal(t, dist(bfs.Weighted(letters("ab5", "ac1", "cb1").weighted).From('a').Dist('b')), found{2, true}, "the cheaper, later way")
}

func TestOrderIsTheSameOnEveryRun(t *testing.T) {
	t.Parallel()
	words := func(s string, _ int, visit func(string)) {
		for _, c := range "abc" {
			visit(s[1:] + string(c))
		}
	}
	order := func() (all []string) {
		s := bfs.New(words).From("aaaaa")
		for _, layer := range s.Layers() {
			all = append(all, layer...)
		}
		return append(all, s.Path("cbcba")...)
	}
	check.Equal(t, order(), order(), "states and path")
}

func TestQueriesAreLazy(t *testing.T) {
	t.Parallel()
	expanded := 0
	s := bfs.New(func(n, d int, visit func(int)) {
		check.Equal(t, d, max(n, -n), "dist of %d", n)
		expanded++
		line(n, d, visit)
	}).From(0)
	check.Equal(t, dist(s.Seen(1)), found{}, "Seen")
	check.Equal(t, dist(s.Dist(3)), found{3, true}, "Dist")
	check.Equal(t, dist(s.Dist(-4)), found{4, true}, "Dist")
	check.Equal(t, expanded, 7, "states expanded")
}

// After many queries a search keeps an array of layers, until it has too many layers for that.
func TestManyDistancesOnALongLine(t *testing.T) {
	t.Parallel()
	const length = 1<<16 + 100
	forward := func(n, _ int, visit func(int)) { visit(n + 1) }
	dearly := func(n, _ int, visit func(int, int)) { visit(n+1, 3) }
	reversed := func(n int) int { return 2*length - n }
	for _, c := range []struct {
		search *bfs.Search[int]
		cost   int
	}{
		{bfs.New(forward), 1},
		{bfs.New(forward).Indexed(2*length+1, reversed), 1},
		{bfs.Weighted(dearly), 3},
	} {
		rng := gridtest.Rand(1)
		for _, start := range []int{0, 7} {
			c.search.From(start)
			for far := range length {
				near := rng.IntN(far + 1)
				got := [3]found{dist(c.search.Dist(start + far)), dist(c.search.Dist(start + near)), dist(c.search.Seen(start + far + 1))}
				if want := [3]found{{far * c.cost, true}, {near * c.cost, true}, {}}; got != want {
					t.Fatalf("from %d, after %d, %d and %d moves: got %v, want %v", start, far, near, far+1, got, want)
				}
			}
		}
	}
}

func TestSeenInsideNext(t *testing.T) {
	t.Parallel()
	var plain, weighted *bfs.Search[int]
	plain = bfs.New(func(n, d int, visit func(int)) {
		visit(n + 1)
		check.Equal(t, []found{dist(plain.Seen(n)), dist(plain.Seen(n + 1))}, []found{{d, true}, {}}, "Seen in New")
	})
	weighted = bfs.Weighted(func(n, d int, visit func(int, int)) {
		visit(n+1, 1)
		check.Equal(t, []found{dist(weighted.Seen(n - 1)), dist(weighted.Seen(n))}, []found{{max(d-1, 0), n > 0}, {}}, "Seen in Weighted")
	})
	check.Equal(t, []int{plain.MaxDist(3).From(0).Run(), weighted.MaxDist(3).From(0).Run()}, []int{4, 4}, "states")
}

func TestExtremeCosts(t *testing.T) {
	t.Parallel()
	s := bfs.Weighted(func(n, _ int, visit func(int, int)) {
		if n < 2 {
			visit(n+1, math.MaxInt)
		}
	}).FromCosts(slices.Values([]int{0}), func(int) int { return math.MinInt + 1 })
	check.Equal(t, dist(s.Dist(2)), found{math.MaxInt, true}, "from the least distance")
}

func countStates[S comparable](states ...S) int {
	return bfs.New(func(_ S, _ int, visit func(S)) {
		for _, s := range states {
			visit(s)
		}
	}).From(states...).Run()
}

func TestStatesThatSpanAllInts(t *testing.T) {
	t.Parallel()
	var states []grid.Point
	for col := range 3 {
		for _, row := range []int{math.MinInt, math.MaxInt, math.MinInt / 2, 0, math.MaxInt / 2} {
			states = append(states, grid.Pt(row, col))
		}
	}
	check.Equal(t, countStates(states...), len(states), "distinct states")
}

// Each state is queued hundreds of times, so the search begins to keep the least distance of each.
// A jump after that gives all the states new codes.
func TestWeightedWithACrowdedQueue(t *testing.T) {
	t.Parallel()
	const count, reach = 900, 250
	for _, jump := range []int{0, -1 << 30} {
		stateOf := func(n int) grid.Point { return grid.Pt(n, n/600*jump) }
		s := bfs.Weighted(func(p grid.Point, _ int, visit func(grid.Point, int)) {
			for step := 1; step <= reach && p.Row+step < count; step++ {
				visit(stateOf(p.Row+step), step*step)
			}
		})
		for _, first := range []int{100, 0} {
			s.From(stateOf(first))
			for n := first; n < count; n++ {
				if got := s.DistOr(stateOf(n), -1); got != n-first {
					t.Fatalf("with a jump of %d, the distance from %d to %d is %d", jump, first, n, got)
				}
			}
		}
	}
}
