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

// plainLine rounds points of the true line, with halves going down.
func plainLine(from, to grid.Point) []grid.Point {
	line, steps := []grid.Point{from}, from.Chebyshev(to)
	for i := 1; i <= steps; i++ {
		round := func(n int) int { return int(math.Ceil(float64(n*i)/float64(steps) - 0.5)) }
		line = append(line, from.Add(grid.Pt(round(to.Row-from.Row), round(to.Col-from.Col))))
	}
	return line
}

func TestLineAgainstRounding(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(1)
	for i := range check.Trials(1000) {
		reach := 1 + i/25
		anyPoint := func() grid.Point { return grid.Pt(rng.IntN(2*reach)-reach, rng.IntN(2*reach)-reach) }
		from, to := anyPoint(), anyPoint()
		line := slices.Collect(grid.Line(from, to))
		check.Equal(t, fmt.Sprint(line), fmt.Sprint(plainLine(from, to)), "the line from %v to %v", from, to)
		slices.Reverse(line)
		check.Equal(t, fmt.Sprint(slices.Collect(grid.Line(to, from))), fmt.Sprint(line), "the line back from %v to %v", to, from)
	}
}

func TestLineLongerThanAnInt(t *testing.T) {
	t.Parallel()
	from := grid.Pt(0, math.MinInt)
	var moved []grid.Point
	for p := range grid.Line(from, grid.Pt(math.MaxInt, math.MaxInt)) {
		moved = append(moved, p.Sub(from))
		if len(moved) == 5 {
			break
		}
	}
	check.Equal(t, fmt.Sprint(moved), "[(0,0) (0,1) (1,2) (1,3) (2,4)]", "the first cells")
}
