package grid

import (
	"fmt"
	"iter"
	"math"

	"github.com/gridkit/gridkit/internal/misuse"
)

// Fill sets every cell of g to v. To fill a rectangle, fill a [Grid.Window].
func (g *Grid[T]) Fill(v T) {
	for r := range g.Rows() {
		row := g.Row(r)
		for c := range row {
			row[c] = v
		}
	}
}

// Copy overwrites the cells of dst with those of src, and allocates nothing.
// The two may be overlapping windows of one grid. Copy panics if their shapes
// differ.
func Copy[T any](dst, src *Grid[T]) {
	to, from := dst.store(), src.store()
	if to.Rows != from.Rows || to.Cols != from.Cols {
		panic(fmt.Sprintf("grid: Copy to a %dx%d grid from a %dx%d grid", to.Rows, to.Cols, from.Rows, from.Cols))
	}
	// If dst begins after src in one array, copying from the top would overwrite
	// rows before they are read. The later slice has the smaller capacity.
	bottomUp := cap(to.Data) < cap(from.Data)
	for r := range to.Rows {
		if bottomUp {
			r = to.Rows - 1 - r
		}
		copy(to.Row(r), from.Row(r))
	}
}

// Clone returns a grid with its own copy of the cells of g, which are copied by
// assignment. Like every function that returns a changed copy, it accepts any
// shape and takes time in proportion to the cells.
func (g *Grid[T]) Clone() *Grid[T] {
	clone := over(make([]T, g.Len()), g.Rows(), g.Cols())
	Copy(clone, g)
	return clone
}

// Map returns a new grid that holds f of each cell of g. It calls f in reading
// order.
func Map[T, U any](g *Grid[T], f func(T) U) *Grid[U] {
	misuse.CheckFunc("grid: Map", f == nil)
	mapped := New[U](g.Rows(), g.Cols())
	for r := range g.Rows() {
		row := mapped.Row(r)
		for c, v := range g.Row(r) {
			row[c] = f(v)
		}
	}
	return mapped
}

// FromMask returns a new grid of the shape of m that holds on where m is set, and off
// elsewhere.
func FromMask[T any](m *Mask, on, off T) *Grid[T] {
	g := New[T](m.Rows(), m.Cols())
	g.Fill(off)
	for p := range m.All() {
		g.Set(p, on)
	}
	return g
}

// Padded returns a copy of g inside a frame of v that is width cells thick, so
// that (0,0) becomes (width,width). It panics if width is negative or the size
// overflows.
func (g *Grid[T]) Padded(width int, v T) *Grid[T] {
	if width < 0 || width > (math.MaxInt-max(g.Rows(), g.Cols()))/2 {
		panic(fmt.Sprintf("grid: cannot pad a %dx%d grid by %d", g.Rows(), g.Cols(), width))
	}
	padded := New[T](g.Rows()+2*width, g.Cols()+2*width)
	padded.Fill(v)
	Copy(padded.Window(Point{width, width}, g.Rows(), g.Cols()), g)
	return padded
}

// Transposed returns a copy of g whose rows are the columns of g.
func (g *Grid[T]) Transposed() *Grid[T] {
	return g.redrawn(g.Cols(), g.Rows(), Point{}, stepRight, stepDown)
}

// FlippedUpDown returns a copy of g with the rows in reverse order.
func (g *Grid[T]) FlippedUpDown() *Grid[T] {
	return g.redrawn(g.Rows(), g.Cols(), Point{g.Rows() - 1, 0}, stepUp, stepRight)
}

// FlippedLeftRight returns a copy of g with the columns in reverse order.
func (g *Grid[T]) FlippedLeftRight() *Grid[T] {
	return g.redrawn(g.Rows(), g.Cols(), Point{0, g.Cols() - 1}, stepDown, stepLeft)
}

// Rotated returns a copy of g turned clockwise by the given number of quarter
// turns; a negative number turns back. An odd number swaps height and width.
func (g *Grid[T]) Rotated(quarters int) *Grid[T] {
	rows, cols := g.Rows(), g.Cols()
	switch quarters & 3 {
	case 1:
		return g.redrawn(cols, rows, Point{rows - 1, 0}, stepRight, stepUp)
	case 2:
		return g.redrawn(rows, cols, Point{rows - 1, cols - 1}, stepUp, stepLeft)
	case 3:
		return g.redrawn(cols, rows, Point{0, cols - 1}, stepLeft, stepDown)
	}
	return g.Clone()
}

// Symmetries yields eight new grids: g turned clockwise by 0 to 3 quarters, and then
// [Grid.FlippedLeftRight] turned in the same ways. Some are equal if g is symmetric. The
// cells of g are read when a loop begins.
func (g *Grid[T]) Symmetries() iter.Seq[*Grid[T]] {
	return func(yield func(*Grid[T]) bool) {
		for _, face := range [...]*Grid[T]{g.Clone(), g.FlippedLeftRight()} {
			for quarters := range 4 {
				if !yield(face.Rotated(quarters)) {
					return
				}
			}
		}
	}
}

// redrawn returns a new grid whose corner is the cell of g at origin, and in
// which a step down or right is the given move in g.
func (g *Grid[T]) redrawn(rows, cols int, origin, down, right Point) *Grid[T] {
	out := New[T](rows, cols)
	for r := range rows {
		row := out.Row(r)
		p := origin.Add(down.Mul(r))
		for c := range row {
			row[c] = g.At(p)
			p = p.Add(right)
		}
	}
	return out
}
