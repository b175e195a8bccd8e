package bfs

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

func TestStampsWrapAround(t *testing.T) {
	g, start := grid.New[int](4, 5), grid.Pt(0, 0)
	cells := OnGrid(g, grid.Orthogonal, func(int) bool { return true })
	carried := Augmented(g, grid.Orthogonal, func(n int, _ grid.Point, _ int) (int, bool) { return n, true })
	indexed := New(func(n, _ int, visit func(int)) { visit((n + 1) % 20) }).Indexed(20, func(n int) int { return n }).From()
	const nearEnd = 1<<31 - 30
	expander := cells.space.engine.(*unitEngine[grid.Point]).expander.(*cellExpander[int])
	expander.closed, expander.newest = nearEnd, nearEnd
	carried.space.engine.(*unitEngine[State[int]]).expander.(*augmentedExpander[int, int]).seen.base = nearEnd
	indexed.space.engine.(*unitEngine[int]).expander.(*indexedExpander[int]).base = nearEnd
	for run := range 6 {
		got := []int{cells.From(start).Run(), carried.From(At(start, 0)).Run(), indexed.From(0).Run()}
		check.Equal(t, got, []int{20, 20, 20}, "states of run %d", run)
	}
	check.Equal(t, expander.closed < nearEnd, true, "wrapped")
}
