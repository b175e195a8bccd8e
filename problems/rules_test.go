package problems_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/problems"
)

func boardOf(text string) *grid.Grid[int] { return gridtest.Must(grid.ParseInts[int](text)) }

func filledBoard(rows, cols, v int) *grid.Grid[int] {
	g := grid.New[int](rows, cols)
	g.Fill(v)
	return g
}

func errorOf[T any](_ T, err error) error { return err }

func TestBrokenRules(t *testing.T) {
	site, pieces := boardOf("1 1 1\n2 3 4\n5 6 7"), []int{1, 2, 3}
	for _, tt := range []struct {
		err  error
		want string
	}{
		{errorOf(problems.SolveBabyShark(nil)), "the board is nil"},
		{errorOf(problems.SolveBabyShark(grid.New[int](3, 0))), "sides of at least 1, found 0"},
		{errorOf(problems.SolveBabyShark(boardOf("0 1"))), "one shark (9), found 0"},
		{errorOf(problems.SolveBabyShark(boardOf("9 9"))), "cell (0,1): expected no shark but the one at (0,0)"},
		{errorOf(problems.SolveBabyShark(boardOf("9 7"))), "cell (0,1): expected 0 to 6, or 9, found 7"},
		{errorOf(problems.SolveHorseMonkey(nil, 1)), "nil"},
		{errorOf(problems.SolveHorseMonkey(boardOf("0 -1 0"), 1)), "cell (0,1): expected 0 or 1, found -1"},
		{errorOf(problems.SolveHorseMonkey(boardOf("1 0"), 1)), "cell (0,0): expected an open corner"},
		{errorOf(problems.SolveHorseMonkey(boardOf("0 1"), 1)), "cell (0,1): expected an open corner"},
		{errorOf(problems.SolveHorseMonkey(boardOf("0 0"), -1)), "0 or more jumps, found -1"},
		{errorOf(problems.SolveLaboratory(nil)), "nil"},
		{errorOf(problems.SolveLaboratory(boardOf("0 0 0 3"))), "cell (0,3): expected 0, 1 or 2, found 3"},
		{errorOf(problems.SolveLaboratory(boardOf("0 0 1 2"))), "3 empty cells (0), found 2"},
		{errorOf(problems.SolveLaboratory2(nil, 1)), "nil"},
		{errorOf(problems.SolveLaboratory2(boardOf("2 2"), 0)), "found 0"},
		{errorOf(problems.SolveLaboratory2(boardOf("2 2"), 3)), "the 2 candidates (2), found 3"},
		{errorOf(problems.SolveAncientRuins(nil, 1, pieces)), "nil"},
		{errorOf(problems.SolveAncientRuins(filledBoard(2, 5, 1), 1, pieces)), "sides of at least 3, found 2"},
		{errorOf(problems.SolveAncientRuins(filledBoard(3, 3, 0), 1, pieces)), "cell (0,0): expected 1 to 7, found 0"},
		{errorOf(problems.SolveAncientRuins(site, -1, pieces)), "0 or more turns, found -1"},
		{errorOf(problems.SolveAncientRuins(site, 1, []int{1, 8})), "as piece 2 of the wall, found 8"},
		{errorOf(problems.SolveAncientRuins(site, 1, pieces[:2])), "the wall ran out in turn 1"},
	} {
		check.Error(t, tt.err, tt.want)
		var cell *problems.CellError
		got := []bool{errors.Is(tt.err, problems.ErrInvalid), errors.As(tt.err, &cell), errors.Is(tt.err, problems.ErrWallExhausted)}
		check.Equal(t, got, []bool{true, strings.HasPrefix(tt.want, "cell"), strings.Contains(tt.want, "ran out")}, "kinds of %q", tt.err)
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
