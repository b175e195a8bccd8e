package jps

import (
	"cmp"
	"math"

	"github.com/gridkit/gridkit/grid"
)

// Path returns every cell from a start to n, and the length of that way. It uses
// buffer if that is large enough.
func (s *Search) Path(n Node, buffer []grid.Point) (path []grid.Point, length float64) {
	var straight, diagonal int
	for at := s.nodes[n]; at.parent != noParent; at = s.nodes[at.parent] {
		from := s.Cell(at.parent)
		steps := from.Manhattan(at.cell())
		if s.m.diagonals {
			diagonals := steps - from.Chebyshev(at.cell())
			diagonal += diagonals
			steps -= 2 * diagonals
		}
		straight += steps
	}
	cells := straight + diagonal + 1
	if cap(buffer) < cells {
		buffer = make([]grid.Point, cells)
	}
	path = buffer[:cells]
	last := len(path) - 1
	path[last] = s.Cell(n)
	for at := s.nodes[n]; at.parent != noParent; at = s.nodes[at.parent] {
		last = s.m.traceLeg(path, last, s.Cell(at.parent), at.heading)
	}
	// The conversion forbids a fused multiply-add, which would round differently.
	return path, float64(straight) + float64(float64(diagonal)*math.Sqrt2)
}

// traceLeg fills path backwards from path[last], the end of a leg, to the leg's
// first cell, and returns the index of that.
func (m *Map) traceLeg(path []grid.Point, last int, first grid.Point, h heading) int {
	cell := path[last]
	d := cell.Sub(first)
	rows, cols := max(d.Row, -d.Row), max(d.Col, -d.Col)
	sweep, run := rows, cols
	sweepMove := grid.Pt(cmp.Compare(d.Row, 0), 0)
	if m.diagonals {
		sweep, run = min(rows, cols), max(rows-cols, cols-rows)
		sweepMove.Col = cmp.Compare(d.Col, 0)
	}
	for range run {
		cell = cell.Sub(h.move())
		last--
		path[last] = cell
	}
	for range sweep {
		cell = cell.Sub(sweepMove)
		last--
		path[last] = cell
	}
	return last
}
