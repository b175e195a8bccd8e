package grid_test

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestDiffIsEmptyExactlyWhenGridsAreEqual(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(1)
	for range check.Trials(500) {
		a := gridtest.Random(rng, rng.IntN(3), rng.IntN(3), 0, 1)
		b := gridtest.Random(rng, rng.IntN(3), rng.IntN(3), 0, 1)
		got := []bool{cmp.Diff(a, b) == "", cmp.Diff(grid.KeyOf(a), grid.KeyOf(b)) == ""}
		check.Equal(t, got, []bool{grid.Equal(a, b), grid.Equal(a, b)}, "no difference of %q and %q", a, b)
	}

	lists := func(v int) *grid.Grid[[]int] { return gridOf([][]int{{1, v}}) }
	nan := gridOf([]float64{math.NaN()})
	var none *grid.Grid[[]int]
	got := []bool{
		cmp.Diff(lists(2), lists(2)) == "", cmp.Diff(none, none) == "",
		cmp.Diff(lists(2), lists(3)) == "", cmp.Diff(none, lists(2)) == "", cmp.Diff(lists(2), none) == "", cmp.Diff(nan, nan) == "",
	}
	check.Equal(t, got, []bool{true, true, false, false, false, false}, "slices, nil grids and NaN")
}
