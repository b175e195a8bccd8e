package bfs

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func TestEpochsWrapAround(t *testing.T) {
	g, start := grid.New[int](4, 5), grid.Pt(0, 0)
	cells := OnGrid(g, grid.King, func(v int) bool { return v == 0 }).NoCornerCutting()
	indexed := New(func(n, _ int, visit func(int)) { visit((n + 1) % 20) }).Indexed(20, func(n int) int { return n }).From()
	const nearEnd = 1<<31 - 20
	e := cells.space.engine.(*cellExpander)
	e.closed = nearEnd
	e.newest = nearEnd
	indexed.space.engine.(*indexedExpander[int]).epoch = nearEnd
	for run := range 8 {
		g.Set(grid.Pt(3, 4), run%2)
		got := []int{cells.From(start).Run(), indexed.From(0).Run()}
		check.Equal(t, got, []int{20 - run%2, 20}, "states of run %d", run)
	}
	check.Equal(t, e.closed < nearEnd, true, "wrapped")
}
