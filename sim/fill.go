package sim

import "github.com/gridkit/gridkit/grid"

// Fill is the paint bucket. It sets to v the cell at, and every cell that the moves
// lead to from it through cells of the same value, and returns their number.
// Painting a region in its own value changes nothing and still counts it.
//
// Fill panics if at is outside g. It takes time in proportion to the region, plus
// a bit for each cell of g if the region has the value v already.
func Fill[T comparable](g *grid.Grid[T], at grid.Point, v T, moves []grid.Point) int {
	old := g.At(at)
	var painted *grid.Mask // needed only if the paint does not show
	if old == v {
		painted = grid.NewMask(g.Rows(), g.Cols())
		painted.Set(at, true)
	}
	g.Set(at, v)
	count := 0
	for layer, next := []grid.Point{at}, []grid.Point(nil); len(layer) > 0; layer, next = next, layer[:0] {
		count += len(layer)
		for _, p := range layer {
			for q, cell := range g.Neighbors(p, moves) {
				if cell != old || painted != nil && painted.At(q) {
					continue
				}
				if painted != nil {
					painted.Set(q, true)
				}
				g.Set(q, v)
				next = append(next, q)
			}
		}
	}
	return count
}
