package sim

import "github.com/gridkit/gridkit/grid"

// smallLayer sizes the buffers that keep the layers of a small search off the heap.
const smallLayer = 16

// Fill is the paint bucket. It sets to v the cell at, and every cell that the moves
// lead to from it through cells of the same value, and returns their number.
// Painting a region in its own value changes nothing, and so just measures it.
//
// Fill panics if at is outside g. It takes time in proportion to the region, and is
// fastest with [grid.Orthogonal] or [grid.King].
func Fill[T comparable](g *grid.Grid[T], at grid.Point, v T, moves []grid.Point) int {
	old := g.At(at)
	// If the value stays the same, g cannot show which cells are done, so a set does.
	var painted *cellSet
	if old == v {
		painted = borrowCellSet(g.Len())
		defer painted.release()
	}
	switch stencilOf(moves) {
	case orthogonal:
		return fillSpans(g, at, v, 0, painted)
	case king:
		return fillSpans(g, at, v, 1, painted)
	}
	return fillCells(g, at, v, moves, painted)
}

// fillCells is the plain fill: a breadth-first search with any moves.
func fillCells[T comparable](g *grid.Grid[T], at grid.Point, v T, moves []grid.Point, painted *cellSet) (count int) {
	old, cells := g.At(at), cellsOf(g)
	g.Set(at, v)
	if painted != nil {
		painted.add(g.Index(at))
	}
	layer := append(make([]grid.Point, 0, smallLayer), at)
	next := make([]grid.Point, 0, smallLayer)
	for len(layer) > 0 {
		count += len(layer)
		for _, p := range layer {
			for _, move := range moves {
				q := p.Add(move)
				if uint(q.Row) >= uint(cells.Rows) || uint(q.Col) >= uint(cells.Cols) {
					continue
				}
				cell, i := &cells.Data[q.Row*cells.Stride+q.Col], q.Row*cells.Cols+q.Col
				if *cell != old || (painted != nil && painted.has(i)) {
					continue
				}
				*cell = v
				if painted != nil {
					painted.add(i)
				}
				next = append(next, q)
			}
		}
		layer, next = next, layer[:0]
	}
	return count
}
