package bfs_test

import (
	"context"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func TestEndlessLineStops(t *testing.T) {
	t.Parallel()
	s := bfs.New(line).MaxDist(10).From(0)
	check.Equal(t, dist(s.Dist(10)), found{10, true}, "Dist")
	checkErr(t, s.Err(), nil)
	check.Equal(t, s.Run(), 21, "states")
	check.Equal(t, s.Path(1), []int{0, 1}, "path")
	checkErr(t, s.Err(), bfs.ErrMaxDist)
	checkErr(t, s.From(0).Err(), nil)
}

func TestExhaustedIsNotStopped(t *testing.T) {
	t.Parallel()
	eachEngine(t, openField(3, 3), isDot, func(t *testing.T, s cellSearch) {
		for _, tt := range []struct {
			maxDist, maxStates, want int
			err                      error
		}{{4, 9, 9, nil}, {3, -1, 8, bfs.ErrMaxDist}, {-1, 7, 6, bfs.ErrMaxStates}, {0, 0, 0, bfs.ErrMaxStates}} {
			s.limit(t.Context(), tt.maxDist, tt.maxStates)
			s.from(corner)
			checkErr(t, s.err(), nil)
			check.Equal(t, s.run(), tt.want, "states within %v", tt)
			checkErr(t, s.err(), tt.err)
		}
	})
}

func TestContextKeepsCompleteLayers(t *testing.T) {
	t.Parallel()
	eachEngine(t, openField(9, 9), isDot, func(t *testing.T, s cellSearch) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		s.limit(ctx, -1, -1)
		s.from(corner)
		s.layers(func(d, _ int) {
			if d == 3 {
				cancel()
			}
		})
		checkErr(t, s.err(), context.Canceled)
		check.Equal(t, []int{s.path(grid.Pt(1, 2)), s.path(grid.Pt(2, 2)), s.nearest(grid.Pt(3, 0)), s.run()}, []int{4, 0, 3, 10}, "queries")
	})
}

func TestLimitsActWithinALayer(t *testing.T) {
	t.Parallel()
	const fan = 1000
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	var tree space[int] = func(n int, visit func(int, int)) {
		calls++
		if calls == 5 {
			cancel()
		}
		for i := range fan {
			visit(n*fan+i+1, 1)
		}
	}
	for want, s := range map[error]*bfs.Search[int]{
		bfs.ErrMaxStates: bfs.New(tree.next).MaxStates(3 * fan),
		bfs.ErrMaxDist:   bfs.New(tree.next).MaxDist(1),
	} {
		calls = 10
		check.Equal(t, s.From(0).Run(), fan+1, "states")
		check.AtMost(t, calls, 19, "calls, counted from 10")
		checkErr(t, s.Err(), want)
	}
	calls = 0
	s := bfs.New(tree.next).Context(ctx).From(0)
	check.Equal(t, s.Run(), fan+1, "states")
	check.AtMost(t, calls, 9, "calls")
	check.Equal(t, dist(s.Seen(fan+1)), found{}, "a state of the layer given up")
	checkErr(t, s.Err(), context.Canceled)
}

func TestEndlessFreeLayerStops(t *testing.T) {
	t.Parallel()
	s := bfs.Weighted(func(n, _ int, visit func(int, int)) { visit(n+1, 0) }).MaxStates(100).From(0)
	check.Equal(t, s.Run(), 0, "states")
	checkErr(t, s.Err(), bfs.ErrMaxStates)
}
