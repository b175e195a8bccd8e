package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

// gameSide is odd, as a maze needs.
const gameSide = 511

// town is open ground with rectangular buildings on about a quarter of it.
func town(rng *rand.Rand, side int) field[byte] {
	const longest = 24
	f := openField(rng, side)
	for range side * side / 550 {
		corner := grid.Pt(1+rng.IntN(side-longest-1), 1+rng.IntN(side-longest-1))
		for p := range f.grid.Window(corner, 1+rng.IntN(longest), 1+rng.IntN(longest)).All() {
			f.set(corner.Add(p), wall)
		}
	}
	return f
}

// joinedCells returns n random cells that are joined to the origin.
func joinedCells(rng *rand.Rand, f field[byte], n int) []grid.Point {
	joined := grid.NewMask(f.side, f.side)
	joined.Set(origin, true)
	sim.Flood(joined, grid.MaskOf(f.grid, func(c byte) bool { return c != wall }), grid.Orthogonal)
	var cells []grid.Point
	for len(cells) < n {
		if p := grid.Pt(rng.IntN(f.side), rng.IntN(f.side)); joined.At(p) {
			cells = append(cells, p)
		}
	}
	return cells
}
