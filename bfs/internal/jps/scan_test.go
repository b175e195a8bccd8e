package jps

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// randomCells has a wall in about one of so many cells.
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
	for seed := range 60 {
		rng := gridtest.Rand(seed)
		cells, m := randomCells(rng, 1+rng.IntN(200), 1+rng.IntN(200), 2<<rng.IntN(10))
		for range 50 {
			changed, goal := gridtest.Cell(rng, cells), gridtest.Cell(rng, cells)
			cells.Set(changed, !cells.At(changed))
			m.Set(changed, cells.At(changed))
			m.aim(goal)
			// In line with the goal, and beside the change.
			from := m.clamp(grid.Pt(goal.Row, changed.Col+rng.IntN(3)-1))
			for _, h := range []heading{east, south, west, north} {
				got, want := m.run(nil, from, h), plainRun(cells, from, goal, h)
				check.Equal(t, fmt.Sprint(got), fmt.Sprint(want), "seed %d: the run from %v by %v", seed, from, h.move())
			}
		}
	}
}

func TestSweepsOverOpenGroundStayShort(t *testing.T) {
	open := grid.NewMask(500, 500)
	open.Not()
	center := grid.Pt(250, 200)
	var reach []int
	for _, a := range NewMap(open, true).appendJumps(nil, arrival{center, atRest}) {
		reach = append(reach, a.cell.Chebyshev(center))
	}
	check.Equal(t, reach, []int{maxSweep, maxSweep, maxSweep, maxSweep}, "the lengths of the legs")
}
