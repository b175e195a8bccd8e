package problems_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/problems"
)

func withOpenCorners(field *grid.Grid[int]) *grid.Grid[int] {
	field.Set(grid.Pt(0, 0), 0)
	field.Set(grid.Pt(field.Rows()-1, field.Cols()-1), 0)
	return field
}

// mazeField links each cell of even row and column to the one above or to its left.
func mazeField(rng *rand.Rand, rows, cols int) *grid.Grid[int] {
	field := gridtest.Random(rng, rows|1, cols|1, 1)
	for p := range field.All() {
		if p.Row%2 != 0 || p.Col%2 != 0 {
			continue
		}
		field.Set(p, 0)
		if p.Row > 0 && (p.Col == 0 || rng.IntN(2) == 0) {
			field.Set(p.Add(grid.Up), 0)
		} else if p.Col > 0 {
			field.Set(p.Add(grid.Left), 0)
		}
	}
	return field
}

// fencedField is crossed by walls one or two cells thick. A thin one takes a jump
// or a walk to its gap, and a thick one a jump from a dent or the same walk.
func fencedField(rng *rand.Rand, rows, cols int) *grid.Grid[int] {
	field := walledBoard(rng, rows, cols, rng.IntN(2))
	for r := 2; r < rows-3; r += 4 + rng.IntN(5) {
		fence := field.Window(grid.Pt(r, 0), 1+rng.IntN(2), cols)
		fence.Fill(1)
		scatterOn(rng, fence, 2*(fence.Rows()-1), 0)
		if rng.IntN(2) == 0 {
			fence.Window(grid.Pt(0, rng.IntN(cols)), fence.Rows(), 1).Fill(0)
		}
	}
	return field
}

func TestMonkeyMatchesReference(t *testing.T) {
	t.Parallel()
	rng := gridtest.Rand(2)
	for range check.Trials(4000) {
		field := walledBoard(rng, 1+rng.IntN(10), 1+rng.IntN(10), rng.IntN(7))
		verifiedRoute(t, withOpenCorners(field), rng.IntN(6))
	}
}

// The solver's shortcuts pay only on larger fields, and are hardest to get right
// when the jumps just suffice or just fail to.
func TestMonkeyMatchesReferenceOnLargeFields(t *testing.T) {
	check.Slow(t)
	t.Parallel()
	for _, kind := range []struct {
		name  string
		field func(rng *rand.Rand, rows, cols int) *grid.Grid[int]
	}{
		{"open", func(rng *rand.Rand, rows, cols int) *grid.Grid[int] { return walledBoard(rng, rows, cols, rng.IntN(2)) }},
		{"rough", func(rng *rand.Rand, rows, cols int) *grid.Grid[int] {
			return walledBoard(rng, rows, cols, 2+rng.IntN(5))
		}},
		{"maze", mazeField},
		{"fenced", fencedField},
	} {
		t.Run(kind.name, func(t *testing.T) {
			rng := gridtest.Rand(3)
			for range 20 {
				field := withOpenCorners(kind.field(rng, 10+rng.IntN(50), 10+rng.IntN(50)))
				enough := jumpsOnPath(verifiedRoute(t, field, math.MaxInt).Path)
				for _, jumps := range []int{0, 1 + rng.IntN(4), rng.IntN(enough + 1), max(enough-1, 0), enough} {
					verifiedRoute(t, field, jumps)
				}
			}
		})
	}
}

// On nearly open ground, with too few jumps to leap all the way, the solver
// trusts an estimate of the moves left. One too high would show here.
func TestMonkeyMatchesReferenceWithFewJumps(t *testing.T) {
	check.Slow(t)
	t.Parallel()
	rng := gridtest.Rand(9)
	for range check.Trials(120) {
		field := walledBoard(rng, 30+rng.IntN(30), 30+rng.IntN(30), 0)
		scatterOn(rng, field, rng.IntN(field.Len()/8), 1)
		verifiedRoute(t, withOpenCorners(field), 8+rng.IntN(12))
	}
}

func TestMonkeyTraps(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, field  string
		jumps, moves int
	}{
		{"a field of one cell takes no move", "0", 0, 0},
		// A jump reaches (1,2) first, but only a walker can jump on from there.
		{"a later arrival with a jump left is better", "0 0 0 1 1\n0 0 0 1 1\n1 1 1 1 0", 1, 4},
		{"a jump clears obstacles", "0 1 1\n1 1 0", 1, 1},
		{"without a jump they block", "0 1 1\n1 1 0", 0, -1},
		{"a jump cannot land on one", "0 1 1 1 1\n1 1 1 1 1\n1 1 1 1 0", 2, -1},
		{"jumps need not be used", "0 0\n0 0", 30, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			check.Equal(t, verifiedRoute(t, boardOf(c.field), c.jumps).Moves, c.moves, "moves")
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
