package jps

import "github.com/gridkit/gridkit/grid"

// A plane is a layout of the cells in a bitmap, for one straight heading: a step
// that way adds 1 to a cell's place. A wall ends each line of cells, and walls
// surround them all.
type plane struct {
	origin         int // the place of cell (0,0)
	perRow, perCol int
	stride         int // bytes from a line to the next
	start, end     int // the bytes that hold the lines
}

// newPlane lays out rows, from the given byte on.
func newPlane(first, rows, cols int) plane {
	p := plane{stride: cols/8 + 1, perCol: 1}
	p.perRow = 8 * p.stride
	p.start = first + p.margin()
	p.end = p.start + rows*p.stride
	p.origin = 8 * p.start
	return p
}

// margin returns the bytes of wall to either side of the lines. They let
// updateTurns work on the line beside any cell.
func (p plane) margin() int { return 2*p.stride + 16 }

// transposed returns p with columns in place of rows.
func (p plane) transposed() plane {
	p.perRow, p.perCol = p.perCol, p.perRow
	return p
}

// reversed returns what becomes of p when a bitmap of size bytes is reversed.
func (p plane) reversed(size int) plane {
	return plane{
		origin: 8*size - 1 - p.origin,
		perRow: -p.perRow, perCol: -p.perCol,
		stride: p.stride,
		start:  size - p.end, end: size - p.start,
	}
}

func (p *plane) offset(move grid.Point) int { return move.Row*p.perRow + move.Col*p.perCol }

func (p *plane) place(cell grid.Point) int { return p.origin + p.offset(cell) }
