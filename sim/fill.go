package sim

import (
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// smallFill sizes the buffers that keep a small fill off the heap.
const smallFill = 16

// Fill is the paint bucket. It sets to v the cell at, and every cell that the moves
// lead to from it through cells of the same value, and returns their number.
// Painting a region in its own value changes nothing, and so just measures it.
//
// Fill panics if at is outside g. It takes time in proportion to the region, plus
// a bit for each cell of g if the region has the value v already.
func Fill[T comparable](g *grid.Grid[T], at grid.Point, v T, moves []grid.Point) int {
	old := g.At(at)
	// Paint of the old value leaves no trace, so then a bitset marks the cells.
	var painted bitset
	if old == v {
		words := bitsetWords(g.Len())
		painted = slices.Grow(make(bitset, 0, smallFill), words)[:words]
	}
	isPainted := func(p grid.Point) bool { return painted != nil && painted.has(g.Index(p)) }
	paint := func(p grid.Point) {
		g.Set(p, v)
		if painted != nil {
			painted.add(g.Index(p))
		}
	}

	paint(at)
	layer := append(make([]grid.Point, 0, smallFill), at)
	next := make([]grid.Point, 0, smallFill)
	count := 0
	for len(layer) > 0 {
		count += len(layer)
		for _, p := range layer {
			for q, cell := range g.Neighbors(p, moves) {
				if cell == old && !isPainted(q) {
					paint(q)
					next = append(next, q)
				}
			}
		}
		layer, next = next, layer[:0]
	}
	return count
}
