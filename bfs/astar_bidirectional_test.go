package bfs_test

import (
	"context"
	"maps"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests Bidirectional, and what it has in common with AStar.

func TestRoutesMatchPlain(t *testing.T) {
	t.Parallel()
	for seed := range seeds(1500) {
		rng := gridtest.Rand(seed)
		n := 1 + rng.IntN(60)
		starts := map[int]int{rng.IntN(n): 0, rng.IntN(n): 0}
		list, to := slices.Sorted(maps.Keys(starts)), rng.IntN(n)
		verify := func(name string, sp space[int], route func(maxDist int) ([]int, int, bool), err func() error) {
			want, reached := sp.distances(starts)[to]
			for _, maxDist := range []int{-1, want, want - 1} {
				path, d, ok := route(maxDist)
				if reached && 0 <= maxDist && maxDist < want {
					checkErr(t, err(), bfs.ErrMaxDist)
					if ok || path != nil {
						t.Fatalf("seed %d: %s = %v, %v past its limit of %d", seed, name, path, ok, maxDist)
					}
					continue
				}
				walked := dist(sp.cost(starts, path))
				if walked != dist(want, reached) || dist(d, ok) != walked || ok && (path[len(path)-1] != to || err() != nil) {
					t.Fatalf("seed %d: %s = %v, %d, %v; want distance %d, %v", seed, name, path, d, ok, want, reached)
				}
			}
		}

		// The estimate never exceeds the truth, but is far from consistent.
		weighted, estimates := randomGraph(rng, n, 0, 1, 5, 200), make([]int, n)
		for s := range estimates {
			estimates[s] = rng.IntN(1 + weighted.distances(map[int]int{s: 0})[to])
		}
		unit := randomGraph(rng, n, 1)
		prev := func(s, _ int, visit func(int)) {
			for from := range n {
				unit(from, func(t, _ int) {
					if t == s {
						visit(from)
					}
				})
			}
		}
		a, b := bfs.AStar(weighted.weighted), bfs.Bidirectional(unit.next, prev)
		if seed%2 == 0 {
			a.Indexed(n, identity)
			b.Indexed(n, identity)
		}
		verify("AStar", weighted, func(d int) ([]int, int, bool) {
			return a.MaxDist(d).From(list...).Route(to, func(s, _ int) int { return estimates[s] })
		}, a.Err)
		verify("Bidirectional", unit, func(d int) ([]int, int, bool) { return b.MaxDist(d).From(list...).Route(to) }, b.Err)
	}
}

func TestRoutesStop(t *testing.T) {
	t.Parallel()
	done, cancel := context.WithCancel(t.Context())
	cancel()
	weighted := func(n, d int, visit func(int, int)) { line(n, d, func(m int) { visit(m, 1) }) }
	blind := func(int, int) int { return 0 }
	for want, limit := range map[error]struct {
		ctx    context.Context
		states int
	}{bfs.ErrMaxStates: {t.Context(), 50}, context.Canceled: {done, -1}} {
		a := bfs.AStar(weighted).Context(limit.ctx).MaxStates(limit.states).From(0)
		b := bfs.Bidirectional(line, line).Context(limit.ctx).MaxStates(limit.states).From(0)
		_, _, okA := a.Route(1000, blind)
		_, _, okB := b.Route(1000)
		check.Equal(t, []bool{okA, okB}, []bool{false, false}, "found by AStar and Bidirectional")
		checkErr(t, a.Err(), want)
		checkErr(t, b.Err(), want)
	}
	path, _, _ := bfs.Bidirectional(line, line).From(7).Route(7)
	check.Equal(t, path, []int{7}, "the start as the goal")
}

func TestBidirectionalCountsBothEnds(t *testing.T) {
	t.Parallel()
	// The ends meet when they have gone 20 moves between them, with 2*20 + 2 states.
	for limit, want := range map[int]error{1: bfs.ErrMaxStates, 41: bfs.ErrMaxStates, 42: nil} {
		b := bfs.Bidirectional(line, line).MaxStates(limit).From(0)
		_, _, ok := b.Route(20)
		checkErr(t, b.Err(), want)
		check.Equal(t, ok, want == nil, "found within %d states", limit)
	}
}

func TestBidirectionalAndWalls(t *testing.T) {
	t.Parallel()
	g, wall := gridtest.Must(grid.Parse("..\n.#")), grid.Pt(1, 1)
	next := cellSpace(g, grid.Orthogonal, isDot).next
	b := bfs.Bidirectional(next, next)
	check.Equal(t, answerOf(b.From(corner).Route(wall)), routeAnswer[grid.Point]{}, "the route into a wall")
	checkErr(t, b.Err(), nil)

	// The backward search could never meet a start in a wall.
	g = gridtest.Must(grid.Parse("#..##"))
	next = cellSpace(g, grid.Orthogonal, isDot).next
	_, d, ok := bfs.Bidirectional(next, next).From(corner, grid.Pt(0, 4)).Route(grid.Pt(0, 2))
	check.Equal(t, dist(d, ok), found{2, true}, "the route out of a wall")
}

func TestBidirectionalPanicsOnMovesThatCannotBeUndone(t *testing.T) {
	t.Parallel()
	next := func(n, _ int, visit func(int)) {
		visit(n + 1)
		visit(2 * n)
	}
	for to := 5; to < 40; to++ {
		var path []int
		if !refuses(func() { path, _, _ = bfs.Bidirectional(next, next).From(1).Route(to) }, "next has no move back") {
			check.Equal(t, len(path), len(bfs.New(next).From(1).Path(to)), "the length of the route %v", path)
			for i, n := range path[1:] {
				check.Equal(t, n == path[i]+1 || n == 2*path[i], true, "whether move %d of %v is legal", i, path)
			}
		}
	}
	check.Panics(t, func() { bfs.Bidirectional(next, next).From(1).Route(23) }, "bfs: prev of")
}
