package jps

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// randomCells has a wall in about one of every oneIn cells.
func randomCells(rng *rand.Rand, rows, cols, oneIn int) (*grid.Grid[bool], *Map) {
	cells := grid.New[bool](rows, cols)
	for p := range cells.All() {
		cells.Set(p, rng.IntN(oneIn) > 0)
	}
	return cells, NewMap(grid.MaskOf(cells, func(open bool) bool { return open }), true)
}

// plainRun looks for a jump point cell by cell.
func plainRun(cells *grid.Grid[bool], from, goal grid.Point, h heading) []arrival {
	move := h.move()
	open := func(p grid.Point) bool { return cells.AtOr(p, false) }
	opens := func(p grid.Point) bool { return open(p) && !open(p.Sub(move)) }
	for p := from.Add(move); open(p); p = p.Add(move) {
		if p == goal || opens(p.Add(move.TurnLeft())) || opens(p.Add(move.TurnRight())) {
			return []arrival{{p, h}}
		}
	}
	return nil
}

func TestRunAgainstPlain(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(60) {
		rng := gridtest.Rand(seed)
		cells, m := randomCells(rng, 1+rng.IntN(200), 1+rng.IntN(200), 2<<rng.IntN(10))
		for range 50 {
			changed, goal := gridtest.Cell(rng, cells), gridtest.Cell(rng, cells)
			cells.Set(changed, !cells.At(changed))
			m.flip(changed)
			m.setGoal(goal)
			// In line with the goal, and beside the change.
			from := m.clamp(grid.Pt(goal.Row, changed.Col+rng.IntN(3)-1))
			for _, h := range []heading{east, south, west, north} {
				got, want := m.run(nil, from, h), plainRun(cells, from, goal, h)
				check.Equal(t, fmt.Sprint(got), fmt.Sprint(want), "seed %d: the run from %v by %v", seed, from, h.move())
			}
		}
	}
}

// False stops are put in the middle of a long row, without the summary's knowledge.
// A run that read each word on its way would end at one of them.
func TestRunDoesNotReadTheCellsThatItCrosses(t *testing.T) {
	t.Parallel()
	const cols = 300_000
	m := NewMap(allOpen(1, cols), false)
	goal := grid.Pt(0, cols-1)
	m.setGoal(goal)
	for col := 200; col < cols-200; col++ {
		m.stops.bits.flip(m.plane(east).index(grid.Pt(0, col)))
	}
	check.Equal(t, fmt.Sprint(m.run(nil, grid.Pt(0, 0), east)), fmt.Sprint([]arrival{{goal, east}}), "the run")
}

func TestSweepsEndAtTheNextBand(t *testing.T) {
	t.Parallel()
	m := NewMap(allOpen(500, 500), true)
	for row := 4*sweepRows + 1; row < 5*sweepRows; row++ {
		var ends []int
		for _, a := range m.appendLegs(nil, arrival{grid.Pt(row, 250), noHeading}) {
			ends = append(ends, a.cell.Row)
		}
		check.Equal(t, ends, []int{5 * sweepRows, 5 * sweepRows, 4 * sweepRows, 4 * sweepRows}, "the last rows of the legs from row %d", row)
	}
}

func allOpen(rows, cols int) *grid.Mask {
	open := grid.NewMask(rows, cols)
	open.Not()
	return open
}
