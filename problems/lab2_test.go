package problems_test

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

func TestLab2MatchesReference(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(6)
	for trial := range check.Trials(3000) {
		lab := walledBoard(rng, sideFor(rng, trial, 50, 8, 50), sideFor(rng, trial, 50, 8, 50), rng.IntN(5))
		scatterOn(rng, lab, 1+rng.IntN(10), 2)
		verifiedOutbreak(t, lab, 1+rng.IntN(grid.Count(lab, 2)))
	}
}

func TestLab2MatchesReferenceWithManyCandidates(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(7)
	for range check.Trials(5) {
		lab := walledBoard(rng, 9, 8+rng.IntN(3), rng.IntN(2))
		scatterOn(rng, lab, 70, 2)
		for _, viruses := range []int{1, 2, 69, 70} {
			verifiedOutbreak(t, lab, viruses)
		}
	}
}

func TestLab2Traps(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, lab        string
		viruses, seconds int
	}{
		{"an unchosen candidate must be infected too", "2 0 2", 1, 2},
		{"an unchosen candidate carries the virus", "0 2 2 0", 1, 2},
		{"an unchosen candidate out of reach fails", "2 1 2", 1, -1},
		{"the answer can be 0", "2 1 2", 2, 0},
		{"a first placement that fails is not the end", "2 2 0 1 2", 2, 1},
		{"nor is a last one", "2 1 0 2 2", 2, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			check.Equal(t, verifiedOutbreak(t, boardOf(c.lab), c.viruses).Seconds, c.seconds, "seconds")
		})
	}
}
