package opencells

import (
	"testing"

	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func TestMarksWrapAround(t *testing.T) {
	t.Parallel()
	const nearEnd = 1<<31 - 20
	g := grid.New[int](4, 5)
	var r engine.Run[grid.Point]
	r.Init(OnGrid(g, grid.King, func(v int) bool { return v == 0 }))
	r.Limits = engine.NoLimits()
	cells := r.Engine.(*cellEngine)
	cells.ForbidCornerCutting()
	cells.newest = nearEnd
	for run := range 8 {
		g.Set(grid.Pt(3, 4), run%2)
		r.Begin([]grid.Point{{}})
		for !r.Ended {
			r.AddLayer()
		}
		check.Equal(t, r.Count, 20-run%2, "states of run %d", run)
	}
	check.AtMost(t, cells.closed, 100, "least mark after wrapping")
}
