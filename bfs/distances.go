package bfs

import (
	"fmt"

	"github.com/gridkit/gridkit/grid"
)

// Distances runs s to its end, and returns a new grid of the shape of g with the distance of
// each cell. A cell that was not reached holds unreached. Points outside g are left out. It panics
// if g has cells outside the grid of a search of cells, or outside the index of [Search.Indexed].
//
// Any search of points will do, [Weighted] included. It costs the search plus one
// pass over the cells.
func Distances[T any](s *Search[grid.Point], g *grid.Grid[T], unreached int) *grid.Grid[int] {
	require(g != nil, "the grid")
	field := grid.New[int](g.Rows(), g.Cols())
	DistancesInto(field, s, unreached)
	return field
}

// DistancesInto is like [Distances], but writes to dst, which spares a new grid.
func DistancesInto(dst *grid.Grid[int], s *Search[grid.Point], unreached int) {
	require(dst != nil && s != nil, "the grid or the search")
	if s.run.Cells != nil {
		if rows, cols := s.run.Cells.Shape(); dst.Len() > 0 && (dst.Rows() > rows || dst.Cols() > cols) {
			panic(fmt.Sprintf("bfs: the distances of a %dx%d grid cannot fill one of %dx%d; are rows and columns swapped?", rows, cols, dst.Rows(), dst.Cols()))
		}
	}
	s.Run()
	if s.run.Cells == nil && s.applied.indexer == nil {
		// This spares the search its way from a state to a distance. With an index, one state may
		// stand for several cells.
		dst.Fill(unreached)
		for p, dist := range s.All() {
			if dst.In(p) {
				dst.Set(p, dist)
			}
		}
		return
	}
	for r := range dst.Rows() {
		row := dst.Row(r)
		for c := range row {
			d, ok := s.lookUp(grid.Pt(r, c))
			if !ok {
				d = unreached
			}
			row[c] = d
		}
	}
}

// DistancesAmong returns the distances among some states, such as the keys of a maze:
// element [i][j] is that from states[i] to states[j], or unreached.
//
// It calls From on s once for each state, so the options of s hold and its last run is lost.
// Afterwards, [Search.Err] gives the first error of any of those runs.
// To shrink a maze to its junctions, let no path pass through one, as the example does.
func DistancesAmong[S comparable](s *Search[S], states []S, unreached int) [][]int {
	dists := make([][]int, len(states))
	var first error
	for i, from := range states {
		s.From(from).stop(first)
		dists[i] = make([]int, len(states))
		for j, to := range states {
			dists[i][j] = s.DistOr(to, unreached)
		}
		first = s.err
	}
	return dists
}
