package programs

import (
	"fmt"
	"math/rand/v2"

	"github.com/gridkit/gridkit/grid"
)

// This file has what the makers of inputs share.

// randomMap returns a grid whose cells are drawn evenly from the bytes of mix.
func randomMap(rng *rand.Rand, rows, cols int, mix string) *grid.Grid[byte] {
	return grid.NewFunc(rows, cols, func(grid.Point) byte { return mix[rng.IntN(len(mix))] })
}

// placeStart puts an S in the middle of g, on a cross of floor, so that it is not walled in.
func placeStart(g *grid.Grid[byte]) {
	middle := grid.Pt(g.Rows()/2, g.Cols()/2)
	for p := range g.All() {
		if p.Row == middle.Row || p.Col == middle.Col {
			g.Set(p, '.')
		}
	}
	g.Set(middle, 'S')
}

// appendMap appends a line with the size of g, and then its rows.
func appendMap(text []byte, g *grid.Grid[byte]) []byte {
	return fmt.Appendf(text, "%d %d\n%v\n", g.Rows(), g.Cols(), g)
}
