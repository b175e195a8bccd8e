package problems_test

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/problems"
)

func TestLabMatchesReference(t *testing.T) {
	t.Parallel()
	for _, kind := range []struct {
		name                     string
		trials, minSide, maxSide int
		minTenths, maxViruses    int
	}{
		{"small", 2000, 1, 5, 0, 4},
		{"no virus", 100, 1, 5, 0, 0},
		{"the judge's sizes", 50, 3, 8, 0, 10},
		{"over 64 cells", 12, 9, 11, 5, 10},
	} {
		t.Run(kind.name, func(t *testing.T) {
			if kind.maxSide > 5 {
				check.Slow(t)
			}
			rng := gridtest.Rand(4)
			side := func() int { return kind.minSide + rng.IntN(kind.maxSide-kind.minSide+1) }
			for solved := 0; solved < check.Trials(kind.trials); {
				lab := walledBoard(rng, side(), side(), kind.minTenths+rng.IntN(7-kind.minTenths))
				scatterOn(rng, lab, rng.IntN(kind.maxViruses+1), 2)
				if grid.Count(lab, 0) >= 3 {
					verifiedContainment(t, lab)
					solved++
				}
			}
		})
	}
}

func TestLabWithThreeEmptyCellsWallsThemAll(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(5)
	for range check.Trials(200) {
		lab := gridtest.Random(rng, 1+rng.IntN(12), 3+rng.IntN(10), 1, 1, 2)
		scatterOn(rng, lab, 3, 0)
		check.Equal(t, verifiedContainment(t, lab), problems.Containment{Safe: 0, Walls: grid.FindAll(lab, 0)}, "containment of\n%v", lab)
	}
}

func TestLabTraps(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, lab string
		safe      int
	}{
		{"walls that are not needed are built and not clean", "2 1 0 0 0 0", 1},
		{"one wall is needed and two are not", "2 0 0 0 0 0 0", 3},
		{"spare walls go where the virus is", "2 0 0 1 0 0 0\n0 2 2 1 0 0 0", 6},
		{"without a virus only the walls are lost", "0 0 0\n0 0 0", 3},
		{"three empty cells leave none", "2 1 0 0 0", 0},
		{"the virus does not spread diagonally", "2 1 0\n1 0 0\n0 0 0", 3},
	} {
		t.Run(c.name, func(t *testing.T) {
			check.Equal(t, verifiedContainment(t, boardOf(c.lab)).Safe, c.safe, "safe cells")
		})
	}
}
