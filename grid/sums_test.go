package grid_test

import (
	"math"
	"math/big"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestSumsMatchAddingEachWindow(t *testing.T) {
	t.Parallel()
	for seed := range 60 {
		rng := gridtest.Rand(seed)
		// The sum of the whole grid often overflows.
		g := gridtest.Random(rng, rng.IntN(6), rng.IntN(6), -7, 0, 1, 30, math.MaxInt, -math.MaxInt, math.MaxInt/3)
		sums := grid.PrefixSums(g, func(v int) int { return -v })
		corners := grid.New[bool](g.Rows()+1, g.Cols()+1)
		for topLeft := range corners.All() {
			for end := range corners.All() {
				size := end.Sub(topLeft)
				if size.Row < 0 || size.Col < 0 {
					continue
				}
				want := new(big.Int)
				for _, v := range g.Window(topLeft, size.Row, size.Col).All() {
					want.Sub(want, big.NewInt(int64(v)))
				}
				window := func() int { return sums.Window(topLeft, size.Row, size.Col) }
				if want.Cmp(big.NewInt(math.MinInt)) < 0 || want.Cmp(big.NewInt(math.MaxInt)) > 0 {
					check.Panics(t, func() { window() }, "grid: ", "overflows an int")
				} else if got := window(); int64(got) != want.Int64() {
					t.Fatalf("seed %d: the sum from %v to %v is %d, want %d", seed, topLeft, end, got, want)
				}
			}
		}
	}
}

func TestSumsRefuseWhatWindowRefuses(t *testing.T) {
	t.Parallel()
	sums := grid.PrefixSums(gridtest.Numbered(2, 3), func(v int) int { return v })
	check.Panics(t, func() { sums.Window(grid.Pt(0, 1), 2, 3) }, "grid: 2x3 window at (0,1) is outside the 2x3 grid")
	check.Panics(t, func() { sums.Window(grid.Pt(-1, 0), 1, 1) }, "grid: 1x1 window at (-1,0)")
	check.Panics(t, func() { sums.Window(grid.Pt(1, 1), -1, 1) }, "grid: -1x1 window")
	check.Panics(t, func() { sums.Window(grid.Pt(1, 0), math.MaxInt, 1) }, "grid: ", "window at (1,0)")
	check.Equal(t, new(grid.Sums).Window(grid.Pt(0, 0), 0, 0), 0, "the sum of the zero Sums")
}

// With a 32-bit int, the carries of so many cells could hide a sum that wraps all the way round.
func TestALargeWindowThatOverflowsPanics(t *testing.T) {
	t.Parallel()
	const side = 300
	const v = math.MaxInt / (side * side) * 9 / 4
	sums := grid.PrefixSums(grid.New[byte](side, side), func(byte) int { return v })
	check.Equal(t, sums.Window(grid.Point{}, side/3, side), v*side*side/3, "the sum of a third")
	check.Panics(t, func() { sums.Window(grid.Point{}, side, side) }, "overflows an int")
}
