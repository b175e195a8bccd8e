package problems_test

import (
	"strings"
	"testing"

	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestSharkMatchesReference(t *testing.T) {
	t.Parallel()
	waters := [][]int{
		{0, 1, 2, 3, 4, 5, 6},
		{0, 0, 0, 0, 0, 0, 1, 1, 2, 3},
		{0, 1, 1, 1, 2, 2, 3, 4, 5, 6},
		{0, 0, 1, 1, 6, 6},
		{1},
	}
	rng := gridtest.Rand(1)
	for trial := range check.Trials(3000) {
		rows, cols := sideFor(rng, trial, 40, 8, 22), sideFor(rng, trial, 40, 8, 22)
		sea := gridtest.Random(rng, rows, cols, waters[rng.IntN(len(waters))]...)
		sea.Set(gridtest.Cell(rng, sea), 9)
		verifiedHunt(t, sea)
	}
}

func TestSharkTraps(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, sea string
		seconds   int
	}{
		// Up, left, right, down meets (1,1) before (0,4), and takes 8 seconds.
		{"the topmost prey is not the first one met", "0 0 9 0 1\n1 1 0 0 0", 7},
		{"of two in a row it takes the left", "1 9 1 1", 4},
		{"the start is no prey once the size passes 9", "9" + strings.Repeat(" 1", 60), 60},
		{"the start is water once it is left", "1 9 1", 3},
		{"it passes an equal fish", "9 2 1", 2},
		{"it cannot pass a bigger fish", "9 3 1", 0},
		{"the tally restarts when it grows", "9 1 1 2 2 3", 4},
		{"it grows after as many meals as its size", "9 1 1 2 2 2 3", 6},
	} {
		t.Run(c.name, func(t *testing.T) {
			check.Equal(t, verifiedHunt(t, boardOf(c.sea)).Seconds, c.seconds, "seconds")
		})
	}
}
