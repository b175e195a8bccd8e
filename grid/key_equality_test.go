package grid_test

import (
	"math"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestKeyIsEqualExactlyWhenGridsAre(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(3)
	random := func() *grid.Grid[int] {
		return gridtest.Random(rng, rng.IntN(3), rng.IntN(3), 0, 128, -1, math.MinInt)
	}
	for range check.Trials(2000) {
		a, b := random(), random()
		if grid.KeyOf(a) == grid.KeyOf(b) != grid.Equal(a, b) || !grid.Equal(grid.KeyOf(a).Grid(), a) {
			t.Fatalf("keys misrepresent\n%v\nand\n%v", a, b)
		}
	}
}
