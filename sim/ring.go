package sim

import (
	"iter"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/moveset"
)

// ShiftRing moves each cell on the edge of g clockwise along that edge by the given
// number of steps, like a conveyor belt. A negative number moves back. Unlike [Rotate] it
// accepts any shape and leaves the inside alone. For an inner ring, pass a window.
//
// A single row or column is a ring whose ends are joined, and shifts right or down.
// The time is in proportion to the ring, whatever the number of steps.
func ShiftRing[T any](g *grid.Grid[T], steps int) {
	var values []T
	walkRing(grid.Point{}, g.Rows(), g.Cols(), func(p grid.Point) bool {
		values = append(values, g.At(p))
		return true
	})
	n := len(values)
	if n == 0 {
		return
	}
	from := n - steps%n // the index, modulo n, of the next value to store
	walkRing(grid.Point{}, g.Rows(), g.Cols(), func(p grid.Point) bool {
		g.Set(p, values[from%n])
		from++
		return true
	})
}

// Spiral yields every cell of g once, clockwise from the top left corner inwards,
// in constant time for each cell. To go outwards from the centre, collect the cells
// and reverse them.
func Spiral[T any](g *grid.Grid[T]) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for depth := 0; 2*depth < min(g.Rows(), g.Cols()); depth++ {
			if !walkRing(grid.Pt(depth, depth), g.Rows()-2*depth, g.Cols()-2*depth, yield) {
				return
			}
		}
	}
}

// walkRing yields the edge of a rectangle clockwise from its top left corner,
// and reports whether it got to the end.
func walkRing(corner grid.Point, rows, cols int, yield func(grid.Point) bool) bool {
	p := corner.Add(moveset.Left)
	heading := moveset.Right
	for _, length := range [...]int{min(rows, 1) * cols, rows - 1, cols - 1, rows - 2} {
		if length <= 0 {
			break // a single row or column has no more sides
		}
		for range length {
			p = p.Add(heading)
			if !yield(p) {
				return false
			}
		}
		heading = heading.TurnRight()
	}
	return true
}
