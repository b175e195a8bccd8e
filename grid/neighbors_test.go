package grid_test

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestCountNeighborsMatchesPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(300) {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, rng.IntN(7), rng.IntN(7), 0, 1, 2)
		for _, moves := range [][]grid.Point{grid.King, grid.King[:7], grid.Knight, gridtest.Moves(rng)} {
			// The cells just outside have neighbours too.
			for padded := range g.Padded(1, 0).All() {
				p := padded.Sub(grid.Pt(1, 1))
				want := 0
				for _, move := range moves {
					if g.AtOr(p.Add(move), -1) == 1 {
						want++
					}
				}
				equal := grid.CountNeighbors(g, p, moves, 1)
				matching := grid.CountNeighborsFunc(g, p, moves, func(v int) bool { return v == 1 })
				if equal != want || matching != want {
					t.Fatalf("seed %d, at %v by %v: counted %d and %d, want %d", seed, p, moves, equal, matching, want)
				}
			}
		}
	}
}
