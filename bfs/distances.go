package bfs

import "github.com/gridkit/gridkit/grid"

// Distances runs s through all its layers, starting over if the run has moved, and
// returns a new grid of the shape of g with the distance of each cell. A cell that
// was not reached holds unreached. Points outside g are left out.
//
// Any search of points will do, [Weighted] included. It costs the search plus one
// pass over the cells.
func Distances[T any](s *Search[grid.Point], g *grid.Grid[T], unreached int) *grid.Grid[int] {
	field := grid.New[int](g.Rows(), g.Cols())
	field.Fill(unreached)
	for d, layer := range s.Layers() {
		for _, p := range layer {
			if field.In(p) {
				field.Set(p, d)
			}
		}
	}
	return field
}
