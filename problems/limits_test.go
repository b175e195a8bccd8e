package problems_test

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/problems"
)

func TestLab2WithNearlyEveryCandidateChosen(t *testing.T) {
	lab := filledBoard(32, 32, 2)
	got, err := problems.SolveLaboratory2(lab, 1023)
	check.NoError(t, err)
	check.Equal(t, got, problems.Outbreak{Seconds: 1, Sources: grid.FindAll(lab, 2)[:1023]}, "outbreak")
}

// After the first turn no group stands, and the solver looks only near each window.
func TestRuinsMatchReferenceOverManyTurns(t *testing.T) {
	rng := gridtest.Rand(10)
	for range 30 {
		pieces := []int{1, 2, 3, 4, 5, 6, 7}[:5+rng.IntN(3)]
		site := gridtest.Random(rng, 8+rng.IntN(4), 8+rng.IntN(4), pieces...)
		dig, err := verifiedDig(t, site, 20, gridtest.Random(rng, 1, 2000, pieces...).Row(0))
		check.NoError(t, err)
		check.Equal(t, len(dig.Turns), 20, "turns")
	}
}
