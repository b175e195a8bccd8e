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
	var painted []uint64 // a bit for each index, needed only if the paint does not show
	if old == v {
		painted = slices.Grow(make([]uint64, 0, smallFill), g.Len()/64+1)[:g.Len()/64+1]
	}
	paint := func(p grid.Point) bool {
		if painted != nil {
			i := g.Index(p)
			if painted[i/64]>>(i%64)&1 == 1 {
				return false
			}
			painted[i/64] |= 1 << (i % 64)
		}
		g.Set(p, v)
		return true
	}
	paint(at)
	count := 0
	layer, next := append(make([]grid.Point, 0, smallFill), at), make([]grid.Point, 0, smallFill)
	for ; len(layer) > 0; layer, next = next, layer[:0] {
		count += len(layer)
		for _, p := range layer {
			for q, cell := range g.Neighbors(p, moves) {
				if cell == old && paint(q) {
					next = append(next, q)
				}
			}
		}
	}
	return count
}
