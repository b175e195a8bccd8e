package bfs_test

import (
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// This file tests the memory of several kinds of search at once. Its tests count
// allocations, so none of them is parallel.

func TestWarmRunsAllocateNothing(t *testing.T) {
	g, far := gridtest.Random(gridtest.Rand(1), 60, 70, []byte("....#")...), grid.Pt(59, 69)
	g.Window(corner, 3, 3).Fill('.')
	eachEngine(t, g, isDot, func(t *testing.T, s cellSearch) {
		if !s.arrays {
			return
		}
		starts := []grid.Point{corner}
		run := func() {
			s.from(starts...)
			s.dist(far)
			s.nearest(far)
			s.run()
		}
		check.Equal(t, testing.AllocsPerRun(1, run), 0, "allocations")
	})
}

func TestQueueMemoryFollowsStates(t *testing.T) {
	check.Slow(t)
	const side = 300
	g := openField(side, side)
	var box []grid.Point
	for p := range grid.New[int](5, 5).All() {
		box = append(box, p.Sub(grid.Pt(2, 2)))
	}
	for name, cost := range map[string]func(move grid.Point) int{
		"free steps": func(move grid.Point) int { return min(move.Manhattan(corner)/2, 1) },
		// A cell is queued far ahead, and then again at a lower cost by each nearer neighbour.
		"costly leaps": func(move grid.Point) int {
			return (move.Manhattan(corner)/2)*1e6*(move.Manhattan(corner)+move.Row+2) + 1
		},
	} {
		weighted := bfs.Weighted(func(p grid.Point, _ int, visit func(grid.Point, int)) {
			for q := range g.Neighbors(p, box) {
				visit(q, cost(q.Sub(p)))
			}
		}).Indexed(g.Len(), g.Index)
		terrain := bfs.Terrain(g, box, func(move grid.Point, _ byte) (int, bool) { return cost(move), true })
		for _, s := range []*bfs.Search[grid.Point]{weighted, terrain} {
			if bytes := check.Allocated(func() { s.From(corner).Run() }); bytes > 40*side*side {
				t.Errorf("%s: allocated %d bytes a state, want at most 40", name, bytes/side/side)
			}
			check.Equal(t, s.Run(), side*side, "states with %s", name)
		}
	}
}

func TestMemoryOfManyStarts(t *testing.T) {
	g := openField(700, 700)
	mask, starts := grid.MaskOf(g, isDot), grid.FindAll(g, '.')
	cost := func(grid.Point, byte) (int, bool) { return 1, true }
	for name, build := range map[string]func() *bfs.Search[grid.Point]{
		"OnGrid":  func() *bfs.Search[grid.Point] { return bfs.OnGrid(g, grid.Orthogonal, isDot) },
		"OnMask":  func() *bfs.Search[grid.Point] { return bfs.OnMask(mask, grid.Orthogonal) },
		"Terrain": func() *bfs.Search[grid.Point] { return bfs.Terrain(g, grid.Orthogonal, cost) },
	} {
		t.Run(name, func(t *testing.T) {
			states := 0
			bytes := check.Allocated(func() { states = build().From(starts...).Run() })
			check.Equal(t, states, len(starts), "states")
			check.AtMost(t, float64(bytes)/float64(len(starts)), 30, "bytes a start")
		})
	}
}

func TestSecondIndexedRunAllocatesNothing(t *testing.T) {
	const leaves = 1000
	for handle := 1; handle <= 2; handle++ { // an odd and an even number of layers
		broom := bfs.New(func(n, _ int, visit func(int)) {
			switch {
			case n < handle-1:
				visit(n + 1)
			case n == handle-1:
				for leaf := range leaves {
					visit(handle + leaf)
				}
			}
		}).Indexed(handle+leaves, func(n int) int { return n })
		check.Equal(t, testing.AllocsPerRun(1, func() { broom.From(0).Run() }), 0, "allocations with a handle of %d", handle)
	}
}
