package main

import (
	"math/rand/v2"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

// A pather describes a field to gruid, with the helper that gruid has for it.
type pather struct {
	field[byte]
	neighbors paths.Neighbors
}

func (p *pather) Neighbors(at gruid.Point) []gruid.Point {
	return p.neighbors.Cardinal(at, func(q gruid.Point) bool { return p.passable(q) })
}

func (p *pather) passable(at gruid.Point) bool {
	return inside(at.Y, at.X, p.side) && p.cells[at.Y*p.side+at.X] == floor
}

func forGruid(f field[byte]) (*paths.PathRange, *pather) {
	return paths.NewPathRange(gruid.NewRange(0, 0, f.side, f.side)), &pather{field: f}
}

func distancesAgainstGruid(rng *rand.Rand) pair {
	f := roughField(rng, largeSide)
	finder, walker := forGruid(f)
	starts, goal := []gruid.Point{{}}, gruid.Point{X: f.side - 1, Y: f.side - 1}
	return versus(warmOnGrid(f), func() survey {
		reached := finder.BreadthFirstMap(walker, starts, len(f.cells))
		return survey{len(reached), finder.BreadthFirstMapAt(goal)}
	})
}

// floodAgainstGruid counts the cells joined to a corner.
//
//go:noinline
func floodAgainstGruid(lay layout) setUp {
	return func(rng *rand.Rand) pair {
		f := lay(rng, largeSide)
		finder, walker := forGruid(f)
		open, reached := grid.MaskOf(f.grid, isFloor), grid.NewMask(f.side, f.side)
		return versus(
			func() int {
				reached.Clear()
				reached.Set(origin, true)
				sim.Flood(reached, open, grid.Orthogonal)
				return reached.Count()
			},
			func() int { return len(finder.CCMap(walker, gruid.Point{})) },
		)
	}
}
