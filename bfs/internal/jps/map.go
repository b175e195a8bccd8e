package jps

import (
	"iter"
	"math"
	"math/bits"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// A Map is a copy of a mask of open cells, kept once for each straight heading.
type Map struct {
	Rows, Cols int
	diagonals  bool
	shortcut   Length // what a diagonal saves on two straight steps
	planes     [4]plane
	open       bitmap
	turns      bitmap // where a run stops, if it gets there: jump points and the goal
	goal       grid.Point
}

// Fits reports whether a Map may have so many rows and columns: its cells must be
// countable in an int32, and the places of its four planes in an int.
func Fits(rows, cols int) bool {
	// In floating point the check cannot itself overflow.
	return (float64(rows)+16)*(float64(cols)+16) < min(math.MaxInt32, math.MaxInt/4)
}

// NewMap returns a copy of open, for four moves or, with diagonals, for eight.
func NewMap(open *grid.Mask, diagonals bool) *Map {
	m := &Map{Rows: open.Rows(), Cols: open.Cols(), diagonals: diagonals}
	if diagonals {
		m.shortcut = 2*straightStep - diagonalStep
	}
	across := newPlane(0, m.Rows, m.Cols)
	down := newPlane(across.end+across.margin(), m.Cols, m.Rows).transposed()
	size := 2 * (down.end + down.margin())
	m.planes = [4]plane{across, down, across.reversed(size), down.reversed(size)}

	m.open = make(bitmap, size)
	tiles := (*raw.Mask)(open).Tiles()
	for row := 0; row < m.Rows; row += 8 {
		for col := 0; col < m.Cols; col += 8 {
			tile := tiles.Words[tiles.Word(row, col)]
			m.putTile(&across, grid.Pt(row, col), tile)
			m.putTile(&down, grid.Pt(row, col), transpose(tile))
		}
	}
	for i := 0; i < size/2; i += 8 {
		m.open.setWord(size-8-i, bits.Reverse64(m.open.word(i)))
	}

	m.turns = make(bitmap, size)
	for _, p := range m.planes {
		for i := p.start; i < p.end; i += 8 {
			m.updateTurns(i, p.stride)
		}
	}
	return m
}

// putTile stores 8x8 cells, a line to a byte.
func (m *Map) putTile(p *plane, corner grid.Point, tile uint64) {
	for i := p.place(corner) >> 3; tile != 0; i += p.stride {
		m.open[i] = byte(tile)
		tile >>= 8
	}
}

// updateTurns finds the jump points among the 64 places from byte i on.
func (m *Map) updateTurns(i, stride int) {
	m.turns.setWord(i, m.open.rises(i-stride)|m.open.rises(i+stride))
}

func (m *Map) plane(straight heading) *plane { return &m.planes[straight/2%4] }

// In reports whether cell is inside m.
func (m *Map) In(cell grid.Point) bool {
	return uint(cell.Row) < uint(m.Rows) && uint(cell.Col) < uint(m.Cols)
}

// Open reports whether cell is inside m and open.
func (m *Map) Open(cell grid.Point) bool {
	return m.In(cell) && m.open.window(m.plane(east).place(cell))&1 != 0
}

// Set opens or closes a cell inside m.
func (m *Map) Set(cell grid.Point, open bool) {
	for _, p := range m.planes {
		place := p.place(cell)
		m.open.set(place, open)
		m.updateTurns(place>>3-p.stride, p.stride)
		m.updateTurns(place>>3+p.stride, p.stride)
	}
}

// aim makes scans stop at goal, a cell inside m, until the next aim or Set.
func (m *Map) aim(goal grid.Point) {
	for i := range m.planes {
		p := &m.planes[i]
		m.updateTurns(p.place(m.goal)>>3, p.stride)
		m.turns.set(p.place(goal), true)
	}
	m.goal = goal
}

// index numbers the cells in reading order.
func (m *Map) index(cell grid.Point) int { return cell.Row*m.Cols + cell.Col }

// spans yields each stretch of open cells of a row, within the columns from first up
// to end, as such a pair of columns. The row may be -1, which has none.
func (m *Map) spans(row, first, end int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		origin := m.plane(east).place(grid.Pt(row, 0))
		for place, limit := origin+first, origin+end; ; {
			begin := m.open.seek(place, limit, true)
			if begin == limit {
				return
			}
			place = m.open.seek(begin, limit, false)
			if !yield(begin-origin, place-origin) {
				return
			}
		}
	}
}

// clamp returns the cell of m closest to p.
func (m *Map) clamp(p grid.Point) grid.Point {
	return grid.Pt(min(max(p.Row, 0), m.Rows-1), min(max(p.Col, 0), m.Cols-1))
}
