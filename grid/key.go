package grid

import (
	"encoding/binary"
	"slices"

	"golang.org/x/exp/constraints"
)

// A Key is a snapshot of a grid that can be compared with ==, so that a whole
// grid can be a map key or the state of a search. Two keys are equal when
// their grids were [Equal]. The zero Key is that of the 0x0 grid.
type Key[T constraints.Integer] struct {
	rows, cols int
	varints    string
}

// KeyOf returns a snapshot of g, in linear time and memory. Small cells take the
// least. For cells that are not integers, [Map] them first.
func KeyOf[T constraints.Integer](g *Grid[T]) Key[T] {
	var small [128]byte
	varints := slices.Grow(small[:0], g.Len())
	for _, v := range g.All() {
		varints = binary.AppendUvarint(varints, uint64(v))
	}
	return Key[T]{g.Rows(), g.Cols(), string(varints)}
}

// Grid returns a new grid with the cells that k recorded.
func (k Key[T]) Grid() *Grid[T] {
	cells := make([]T, k.rows*k.cols)
	varints := []byte(k.varints)
	for i := range cells {
		v, n := binary.Uvarint(varints)
		cells[i] = T(v)
		varints = varints[n:]
	}
	return over(cells, k.rows, k.cols)
}
