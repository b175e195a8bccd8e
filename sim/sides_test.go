package sim_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

// An outline has as many sides as corners.
func TestSidesMatchCorners(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(300) {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, rng.IntN(9), rng.IntN(9), 1, 1, 2)
		for _, r := range sim.Regions(g, gridtest.Moves(rng)) {
			has := func(p grid.Point) bool { return slices.Contains(r.Cells, p) }
			corners := 0
			for _, p := range r.Cells {
				for _, ahead := range grid.Orthogonal {
					a, b := p.Add(ahead), p.Add(ahead.TurnRight())
					convex := !has(a) && !has(b)
					concave := has(a) && has(b) && !has(a.Add(ahead.TurnRight()))
					if convex || concave {
						corners++
					}
				}
			}
			inOrder := r.Sides()
			rng.Shuffle(len(r.Cells), reflect.Swapper(r.Cells))
			shuffled := slices.Clone(r.Cells)
			if inOrder != corners || r.Sides() != corners || !slices.Equal(r.Cells, shuffled) {
				t.Fatalf("seed %d: %v has %d sides, %d in order, and %d corners", seed, r.Cells, r.Sides(), inOrder, corners)
			}
		}
	}
	check.Equal(t, sim.Region{}.Sides(), 0, "sides of no cells")
}
