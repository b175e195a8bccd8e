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

	lists := func(v string) *grid.Grid[[]string] { return gridOf([][]string{{"a", v}}) }
	nan := gridOf([]float64{math.NaN()})
	var none *grid.Grid[[]string]
	got := []bool{
		cmp.Diff(lists("b"), lists("b")) == "", cmp.Diff(none, none) == "",
		cmp.Diff(lists("b"), lists("c")) == "", cmp.Diff(none, lists("b")) == "", cmp.Diff(lists("b"), none) == "", cmp.Diff(nan, nan) == "",
	}
	check.Equal(t, got, []bool{true, true, false, false, false, false}, "slices, nil grids and NaN")
}
