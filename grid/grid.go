package grid

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/internal/misuse"
	"github.com/gridkit/gridkit/internal/raw"
)

// A Grid is a rectangle of cells of type T. The zero Grid has no cells.
// Methods that touch one cell take constant time.
type Grid[T any] raw.Grid[T]

func (g *Grid[T]) store() *raw.Cells[T] { return (*raw.Grid[T])(g).Cells() }

// over returns a grid that uses data as its cells.
func over[T any](data []T, rows, cols int) *Grid[T] {
	g := new(Grid[T])
	*g.store() = raw.Cells[T]{Data: data, Rows: rows, Cols: cols, Stride: cols}
	return g
}

// New returns a grid of rows by cols zero values. Either side may be 0.
// It panics if a side is negative or the number of cells overflows an int.
func New[T any](rows, cols int) *Grid[T] {
	checkSize(rows, cols)
	defer explainOverflow(rows, cols)
	return over(make([]T, rows*cols), rows, cols)
}

// NewFunc returns a grid of rows by cols cells that holds cell(p) at each point p. It
// calls cell once for each point, in reading order, and panics as [New] does.
func NewFunc[T any](rows, cols int, cell func(Point) T) *Grid[T] {
	misuse.CheckFunc("grid: NewFunc", cell == nil)
	g := New[T](rows, cols)
	for r := range rows {
		row := g.Row(r)
		for c := range row {
			row[c] = cell(Point{r, c})
		}
	}
	return g
}

func checkSize(rows, cols int) {
	if rows < 0 || cols < 0 {
		panic(fmt.Sprintf("grid: size %dx%d is negative", rows, cols))
	}
	if cols > 0 && rows > math.MaxInt/cols {
		panic(fmt.Sprintf("grid: size %dx%d overflows an int", rows, cols))
	}
}

// explainOverflow must be deferred. Only the runtime knows how large a slice may be, so a
// constructor lets make panic, and this replaces that panic with one that names the size.
func explainOverflow(rows, cols int) {
	if recover() != nil {
		panic(fmt.Sprintf("grid: size %dx%d overflows the address space", rows, cols))
	}
}

// FromRows returns a grid with a copy of rows, or an error if they differ in
// length. If there are no rows, the grid is empty.
func FromRows[T any](rows [][]T) (*Grid[T], error) {
	if len(rows) == 0 {
		return New[T](0, 0), nil
	}
	for r, row := range rows {
		if len(row) != len(rows[0]) {
			return nil, fmt.Errorf("grid: row %d has %d cells, but row 0 has %d", r, len(row), len(rows[0]))
		}
	}
	g := New[T](len(rows), len(rows[0]))
	for r, row := range rows {
		copy(g.Row(r), row)
	}
	return g, nil
}

// Rows returns the height of g.
func (g *Grid[T]) Rows() int { return g.store().Rows }

// Cols returns the width of g.
func (g *Grid[T]) Cols() int { return g.store().Cols }

// Len returns the number of cells of g.
func (g *Grid[T]) Len() int {
	s := g.store()
	return s.Rows * s.Cols
}

// In reports whether p is a cell of g.
func (g *Grid[T]) In(p Point) bool {
	s := g.store()
	return uint(p.Row) < uint(s.Rows) && uint(p.Col) < uint(s.Cols)
}

// outsideError is the panic for a point outside a grid. Formatting the message only
// when it is read keeps the accessors small enough to inline.
type outsideError struct {
	p          Point
	rows, cols int
}

func (e outsideError) Error() string {
	return fmt.Sprintf("grid: point %v is outside the %dx%d grid", e.p, e.rows, e.cols)
}

// At returns the cell at p. It panics if p is outside g.
func (g *Grid[T]) At(p Point) T {
	s := (*raw.Grid[T])(g).Cells()
	if uint(p.Row) >= uint(s.Rows) || uint(p.Col) >= uint(s.Cols) {
		panic(outsideError{p, s.Rows, s.Cols})
	}
	return s.Data[p.Row*s.Stride+p.Col]
}

// AtOr returns the cell at p, or fallback if p is outside g.
func (g *Grid[T]) AtOr(p Point, fallback T) T {
	s := (*raw.Grid[T])(g).Cells()
	if uint(p.Row) >= uint(s.Rows) || uint(p.Col) >= uint(s.Cols) {
		return fallback
	}
	return s.Data[p.Row*s.Stride+p.Col]
}

// Set stores v at p. It panics if p is outside g.
func (g *Grid[T]) Set(p Point, v T) {
	s := (*raw.Grid[T])(g).Cells()
	if uint(p.Row) >= uint(s.Rows) || uint(p.Col) >= uint(s.Cols) {
		panic(outsideError{p, s.Rows, s.Cols})
	}
	s.Data[p.Row*s.Stride+p.Col] = v
}

// Swap exchanges the cells at p and q. It panics if either is outside g.
func (g *Grid[T]) Swap(p, q Point) {
	a, b := g.At(p), g.At(q)
	g.Set(p, b)
	g.Set(q, a)
}

// Index returns the index of p in reading order, which is p.Row*g.Cols() + p.Col, also
// for a window. It panics if p is outside g.
func (g *Grid[T]) Index(p Point) int {
	s := (*raw.Grid[T])(g).Cells()
	if uint(p.Row) >= uint(s.Rows) || uint(p.Col) >= uint(s.Cols) {
		panic(outsideError{p, s.Rows, s.Cols})
	}
	return p.Row*s.Cols + p.Col
}

// Point returns the cell with the given index in reading order: it undoes
// [Grid.Index]. It panics unless 0 <= index < g.Len().
func (g *Grid[T]) Point(index int) Point {
	s := (*raw.Grid[T])(g).Cells()
	if uint(index) >= uint(s.Rows*s.Cols) {
		panic(indexError{index, s.Rows, s.Cols})
	}
	return Point{index / s.Cols, index % s.Cols}
}

// indexError is like outsideError for an index.
type indexError struct{ index, rows, cols int }

func (e indexError) Error() string {
	return fmt.Sprintf("grid: index %d is outside the %dx%d grid", e.index, e.rows, e.cols)
}

// Wrap returns the cell of g that p stands for when opposite edges are joined,
// as on a torus. It panics if g has no cells.
func (g *Grid[T]) Wrap(p Point) Point {
	s := g.store()
	if s.Rows == 0 || s.Cols == 0 {
		panic(outsideError{p, s.Rows, s.Cols})
	}
	return Point{mod(p.Row, s.Rows), mod(p.Col, s.Cols)}
}

func mod(n, m int) int {
	if uint(n) < uint(m) { // usually so, and a division is slow
		return n
	}
	n %= m
	if n < 0 {
		n += m
	}
	return n
}

// Row returns row r. The slice shares its cells with g for as long as g lives;
// appending to it makes a copy. Row panics if there is no such row.
func (g *Grid[T]) Row(r int) []T {
	s := g.store()
	if uint(r) >= uint(s.Rows) {
		panic(fmt.Sprintf("grid: row %d is outside the %dx%d grid", r, s.Rows, s.Cols))
	}
	return s.Row(r)
}

// Window returns the rows by cols part of g whose corner is topLeft, in
// constant time. The window shares its cells with g, and its own corner is
// (0,0). It may be empty. Window panics if the part does not lie within g.
func (g *Grid[T]) Window(topLeft Point, rows, cols int) *Grid[T] {
	s := g.store()
	checkWindow(topLeft, rows, cols, s.Rows, s.Cols)
	w := over[T](nil, rows, cols)
	if rows > 0 && cols > 0 {
		start := topLeft.Row*s.Stride + topLeft.Col
		w.store().Data = s.Data[start : start+(rows-1)*s.Stride+cols]
		w.store().Stride = s.Stride
	}
	return w
}

func checkWindow(topLeft Point, rows, cols, gridRows, gridCols int) {
	if min(topLeft.Row, topLeft.Col, rows, cols) < 0 || rows > gridRows-topLeft.Row || cols > gridCols-topLeft.Col {
		panic(fmt.Sprintf("grid: %dx%d window at %v is outside the %dx%d grid", rows, cols, topLeft, gridRows, gridCols))
	}
}
