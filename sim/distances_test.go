package sim_test

import (
	"math"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

func TestSquaredDistancesMatchTryingEveryCell(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(600) {
		rng := gridtest.Rand(seed)
		oneIn := 1 << rng.IntN(10)
		to := grid.MaskOf(grid.New[byte](rng.IntN(20), rng.IntN(40)), func(byte) bool { return rng.IntN(oneIn) == 0 })
		targets := slices.Collect(to.All())
		want := grid.NewFunc(to.Rows(), to.Cols(), func(p grid.Point) int {
			least := math.MaxInt
			for _, q := range targets {
				d := p.Sub(q)
				least = min(least, d.Row*d.Row+d.Col*d.Col)
			}
			return least
		})
		requireSameGrid(t, sim.SquaredDistances(to), want, "seed %d", seed)
	}
}

// The square of this length only just fits in 32 bits.
func TestSquaredDistancesAlongAThinMask(t *testing.T) {
	t.Parallel()
	const length = 46_000
	for _, end := range []grid.Point{grid.Pt(length, 1), grid.Pt(1, length)} {
		to := grid.NewMask(end.Row+1, end.Col+1)
		to.Set(end, true)
		check.Equal(t, sim.SquaredDistances(to).At(grid.Pt(0, 0)), length*length+1, "the distance to %v", end)
	}
}
