package jps

import (
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
)

// Each search works through the starts, and RouteClosest searches for each closest cell.
func TestRepeatedStartsAddNoWork(t *testing.T) {
	t.Parallel()
	limits := engine.NoLimits()
	f := NewFinder(NewMap(grid.NewMask(50, 50), true), &limits)
	starts := []grid.Point{grid.Pt(3, 4), grid.Pt(4, 3)}
	f.From(slices.Repeat(starts, 5000))
	path, _, _ := f.RouteClosest(grid.Pt(0, 0))
	check.Equal(t, path, starts[:1], "the path")
	check.Equal(t, f.starts, starts, "the starts")
	check.Equal(t, f.regions.closest, starts, "the cells that were searched for")
}
