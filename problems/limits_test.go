package problems_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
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

func TestLimitsAreExact(t *testing.T) {
	// Each board is one row, and easy, so that only its size matters.
	row := func(cells, first, rest int) *grid.Grid[int] {
		board := filledBoard(1, cells, rest)
		board.Set(grid.Pt(0, 0), first)
		return board
	}
	// Reading a case checks its limits, and solves nothing.
	readLab2 := func(side, candidates, viruses int) error {
		lab := filledBoard(side, side, 0)
		scatterOn(gridtest.Rand(11), lab, candidates, 2)
		lab2, _ := problems.Lookup("lab2")
		for _, err := range lab2.Cases(strings.NewReader(fmt.Sprintf("%d %d\n%d", side, viruses, lab))) {
			if err != nil {
				return err
			}
		}
		return nil
	}
	for _, tt := range []struct {
		name  string
		limit int
		try   func(n int) error
	}{
		{"the shark's cells", 512 * 512, func(n int) error { return errorOf(problems.SolveBabyShark(row(n, 9, 6))) }},
		{"the monkey's cells", 1024 * 1024, func(n int) error { return errorOf(problems.SolveHorseMonkey(row(n, 0, 0), 0)) }},
		{"the lab's cells", 1024, func(n int) error { return errorOf(problems.SolveLaboratory(row(n, 0, 0))) }},
		{"lab2's cells", 512 * 512, func(n int) error { return errorOf(problems.SolveLaboratory2(row(n, 2, 1), 1)) }},
		{"lab2's candidates on 512x512", 64, func(n int) error { return readLab2(512, n, 1) }},
		{"lab2's candidates for 3 viruses", 585, func(n int) error { return readLab2(25, n, 3) }},
		{"the ruins' rows of 32", 32, func(n int) error { return errorOf(problems.SolveAncientRuins(filledBoard(n, 32, 1), 0, nil)) }},
		{"the ruins' wall", 10_000, func(n int) error {
			return errorOf(problems.SolveAncientRuins(filledBoard(3, 3, 1), 0, row(n, 1, 1).Row(0)))
		}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			check.NoError(t, tt.try(tt.limit))
			check.Equal(t, errors.Is(tt.try(tt.limit+1), grid.ErrTooLarge), true, "refusal of one more")
		})
	}
}

func TestMonkeyWithJustEnoughJumpsSearchesOnlyTheCells(t *testing.T) {
	field := withOpenCorners(mazeField(gridtest.Rand(12), 200, 200))
	var route problems.Route
	allocated := func(jumps int) uint64 {
		return check.Allocated(func() { route, _ = problems.SolveHorseMonkey(field, jumps) })
	}
	unlimited := allocated(math.MaxInt)
	jumps := jumpsOnPath(route.Path)
	if got := allocated(jumps); got > unlimited*3/2 {
		t.Errorf("%d jumps allocated %d bytes, and unlimited jumps %d", jumps, got, unlimited)
	}
}
