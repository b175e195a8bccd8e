package sim_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/sim"
)

// touches reports whether the segment between two centres meets the square of a cell. By the
// separating axis theorem it does, unless the cell is outside the segment's bounding box or
// has all four corners strictly on one side of it.
func touches(from, to, cell grid.Point) bool {
	if cell.Row < min(from.Row, to.Row) || cell.Row > max(from.Row, to.Row) ||
		cell.Col < min(from.Col, to.Col) || cell.Col > max(from.Col, to.Col) {
		return false
	}
	along := to.Sub(from)
	var sides []int
	for _, diagonal := range grid.Diagonal {
		corner := cell.Sub(from).Mul(2).Add(diagonal) // in half cells
		sides = append(sides, along.Row*corner.Col-along.Col*corner.Row)
	}
	return slices.Min(sides) <= 0 && slices.Max(sides) >= 0
}

func plainUnobstructed(open *grid.Mask, from, to grid.Point) bool {
	walls := open.Clone()
	walls.Not()
	for wall := range walls.All() {
		if touches(from, to, wall) {
			return false
		}
	}
	return open.In(from) && open.In(to)
}

// With one wall at a time, no other wall can hide a cell that Unobstructed forgot.
func TestUnobstructedSeesEachWallThatItTouches(t *testing.T) {
	t.Parallel()
	board := grid.New[bool](7, 10)
	open := grid.NewMask(board.Rows(), board.Cols())
	open.Not()
	for wall := range board.All() {
		open.Set(wall, false)
		for from := range board.All() {
			for to := range board.All() {
				if got := sim.Unobstructed(open, from, to); got == touches(from, to, wall) {
					t.Fatalf("from %v to %v with a wall at %v: got %t", from, to, wall, got)
				}
			}
		}
		open.Set(wall, true)
	}
}

func TestNothingOutsideIsUnobstructed(t *testing.T) {
	t.Parallel()
	open := grid.NewMask(2, 3)
	open.Not()
	inside := grid.Pt(1, 1)
	for _, outside := range []grid.Point{grid.Pt(-1, 1), grid.Pt(2, 1), grid.Pt(1, 3), grid.Pt(math.MinInt, math.MaxInt)} {
		got := []bool{sim.Unobstructed(open, inside, outside), sim.Unobstructed(open, outside, inside), sim.Unobstructed(open, outside, outside)}
		check.Equal(t, got, []bool{false, false, false}, "to, from and at %v", outside)
	}
}

// randomPath returns a shortest path, or a walk that may cross walls, itself and the edge.
func randomPath(rng *rand.Rand, open *grid.Mask) []grid.Point {
	anyCell := func() grid.Point { return grid.Pt(rng.IntN(open.Rows()), rng.IntN(open.Cols())) }
	moves := [][]grid.Point{grid.Orthogonal, grid.King, grid.Knight}[rng.IntN(3)]
	if path := bfs.OnMask(open, moves).From(anyCell()).Path(anyCell()); path != nil && rng.IntN(4) > 0 {
		return path
	}
	path := []grid.Point{anyCell()}
	for i := range rng.IntN(40) {
		path = append(path, path[i].Add(moves[rng.IntN(len(moves))]))
	}
	return path
}

func TestSmoothKeepsItsPromises(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(1500) {
		rng := gridtest.Rand(seed)
		open := randomRoom(rng, 40)
		path := randomPath(rng, open)
		before := slices.Clone(path)
		got := sim.Smooth(open, path)
		fail := func(why string, args ...any) {
			t.Fatalf("seed %d: %v became %v: %s", seed, before, got, fmt.Sprintf(why, args...))
		}
		if got[0] != path[0] || got[len(got)-1] != path[len(path)-1] {
			fail("the ends differ")
		}
		rest := path[1:]
		for i := 1; i < len(got); i++ {
			found := slices.Index(rest, got[i])
			if found < 0 {
				fail("waypoint %d is out of order", i)
			}
			rest = rest[found+1:]
			if !plainUnobstructed(open, got[i-1], got[i]) && !hasMove(path, got[i-1], got[i]) {
				fail("the leg to waypoint %d is blocked", i)
			}
			if i > 1 && plainUnobstructed(open, got[i-2], got[i]) {
				fail("waypoint %d is not needed", i-1)
			}
		}
		clear(got)
		if !slices.Equal(path, before) {
			fail("the path changed to %v", path)
		}
	}
}

func hasMove(path []grid.Point, from, to grid.Point) bool {
	for i := 1; i < len(path); i++ {
		if path[i-1] == from && path[i] == to {
			return true
		}
	}
	return false
}

func TestSmoothOfNoPath(t *testing.T) {
	t.Parallel()
	check.Equal(t, sim.Smooth(grid.NewMask(2, 2), nil), nil, "waypoints")
}

// Trying each cell of this path in turn would take 10^11 steps.
func TestSmoothOfAVeryLongLeg(t *testing.T) {
	t.Parallel()
	check.Slow(t)
	open := grid.NewMask(3, 500_000)
	open.Not()
	ends := []grid.Point{grid.Pt(0, 0), grid.Pt(2, open.Cols()-1)}
	check.Equal(t, sim.Smooth(open, slices.Collect(grid.Line(ends[0], ends[1]))), ends, "waypoints")
}
