package problems_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/problems"
)

func TestLab2WithNearlyEveryCandidateChosen(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	lab := filledBoard(32, 32, 2)
	got, err := problems.SolveLaboratory2(lab, 1023)
	check.NoError(t, err)
	check.Equal(t, got, problems.Outbreak{Seconds: 1, Sources: grid.FindAll(lab, 2)[:1023]}, "outbreak")
}

func TestLimitsAreExact(t *testing.T) {
	check.Slow(t)
	t.Parallel()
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
			if err := tt.try(tt.limit + 1); !errors.Is(err, grid.ErrTooLarge) {
				t.Errorf("at %d, one past the limit: got the error %v, want ErrTooLarge", tt.limit+1, err)
			}
		})
	}
}

func TestSolversRefuseWhatIsTooLarge(t *testing.T) {
	wide, candidates := grid.New[int](1025, 1024), filledBoard(40, 40, 2)
	crowded, site, wall := filledBoard(100, 100, 2), filledBoard(3, 3, 1), slices.Repeat([]int{1}, 10_001)
	bytes := check.Allocated(func() {
		for i, err := range []error{
			errorOf(problems.SolveBabyShark(wide)),
			errorOf(problems.SolveHorseMonkey(wide, 1)),
			errorOf(problems.SolveLaboratory(wide.Window(grid.Pt(0, 0), 400, 400))),
			errorOf(problems.SolveLaboratory2(wide, 1)),
			errorOf(problems.SolveLaboratory2(candidates, 20)),
			errorOf(problems.SolveLaboratory2(crowded, 1)),
			errorOf(problems.SolveAncientRuins(candidates, 1, nil)),
			errorOf(problems.SolveAncientRuins(site, 1, wall)),
		} {
			if !errors.Is(err, grid.ErrTooLarge) || errors.Is(err, problems.ErrInvalid) {
				t.Errorf("case %d: error %v, want ErrTooLarge alone", i, err)
			}
		}
	})
	if bytes > 100<<10 {
		t.Errorf("the refusals allocated %d bytes", bytes)
	}
}

func TestMonkeyOnTheLargestField(t *testing.T) {
	check.Slow(t)
	field := grid.New[int](1000, 1000)
	for jumps, want := range map[int]int{30: 1998 - 2*30, 400: 1998 - 2*400, math.MaxInt: 666} {
		bytes := check.Allocated(func() {
			route, err := problems.SolveHorseMonkey(field, jumps)
			check.NoError(t, err)
			check.Equal(t, route.Moves, want, "moves with %d jumps", jumps)
		})
		if bytes > 32<<20 {
			t.Errorf("%d jumps allocated %d bytes", jumps, bytes)
		}
	}
}
