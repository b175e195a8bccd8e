package main

import (
	"math/rand/v2"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

// sightAgainstGruid counts the cells seen from each of 20 places. gruid sees a square,
// so its side counts only the cells within the radius.
//
//go:noinline
func sightAgainstGruid(lay layout, side, radius int) setUp {
	return func(rng *rand.Rand) pair {
		f := lay(rng, side)
		eyes := joinedCells(rng, f, 20)
		transparent, seen := grid.MaskOf(f.grid, isFloor), grid.NewMask(side, side)
		view := rl.NewFOV(gruid.NewRange(0, 0, side, side))
		passable := func(p gruid.Point) bool { return f.cells[p.Y*side+p.X] == floor }
		return versus(
			func() (cells int) {
				for _, eye := range eyes {
					seen.Clear()
					sim.Visible(seen, transparent, eye, radius)
					cells += seen.Count()
				}
				return cells
			},
			func() (cells int) {
				for _, eye := range eyes {
					for _, p := range view.SSCVisionMap(gruidPoint(eye), radius, passable, true) {
						if d := p.Sub(gruidPoint(eye)); d.X*d.X+d.Y*d.Y <= radius*radius {
							cells++
						}
					}
				}
				return cells
			},
		)
	}
}
