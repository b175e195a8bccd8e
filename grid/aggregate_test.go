package grid_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestSumMinAndMaxMatchPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(200) {
		rng := gridtest.Rand(seed)
		g := gridtest.Random(rng, 1+rng.IntN(4), 1+rng.IntN(4), -90, -7, -1, 2, 30, 400)
		cells := slices.Sorted(slices.Values(slices.Concat(gridtest.Rows(g)...)))
		sum := 0
		for _, v := range cells {
			sum += v
		}
		check.Equal(t, []int{grid.Sum(g), grid.Min(g), grid.Max(g)}, []int{sum, cells[0], cells[len(cells)-1]}, "seed %d", seed)
	}
	check.Equal(t, grid.Sum(grid.New[float64](3, 0)), 0, "sum of no cells")
	floats := gridtest.Must(grid.FromRows([][]float64{{1}, {math.NaN()}, {2}}))
	check.Equal(t, fmt.Sprint(grid.Min(floats), grid.Max(floats)), "NaN NaN", "Min and Max with a NaN")
}

func filled[T any](rows, cols int, v T) *grid.Grid[T] {
	return grid.NewFunc(rows, cols, func(grid.Point) T { return v })
}

func TestSumPanicsOnlyIfItDoesNotFit(t *testing.T) {
	t.Parallel()
	check.Panics(t, func() { grid.Sum(filled[byte](16, 16, 1)) }, "grid: ", "16x16", "overflows uint8", "Map")
	check.Equal(t, grid.Sum(filled[byte](15, 17, 1)), 255, "the greatest sum of bytes")
	for seed := range check.Trials(300) {
		g := gridtest.Random[int8](gridtest.Rand(seed), 2, 3, -128, -100, -1, 0, 1, 100, 127)
		if want := grid.Sum(grid.Map(g, func(v int8) int { return int(v) })); want == int(int8(want)) {
			check.Equal(t, int(grid.Sum(g)), want, "the sum of\n%v", g)
		} else {
			check.Panics(t, func() { grid.Sum(g) }, "overflows int8")
		}
	}
}

func TestSumOfFloatsDoesNotDrift(t *testing.T) {
	t.Parallel()
	check.Equal(t, grid.Sum(filled[float32](1000, 1000, 0.1)), 100000, "float32")
	check.Equal(t, grid.Sum(filled(1000, 1000, 0.1)), 100000, "float64")
	check.Equal(t, grid.Sum(gridOf([]float64{1, 1e100, 1, -1e100})), 2, "small cells beside large ones")
	check.Equal(t, fmt.Sprint(grid.Sum(gridOf([]float64{1, math.Inf(-1), 1})), grid.Sum(filled(1, 2, math.NaN()))), "-Inf NaN", "sums")
}
