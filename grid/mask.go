package grid

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/internal/misuse"
	"github.com/gridkit/gridkit/internal/raw"
)

// A Mask is a grid of bits: a set of cells. It is packed 64 cells to a word, and
// the methods that count, clear, copy, compare or combine masks work a word at
// a time. The zero Mask has no cells.
type Mask raw.Mask

func (m *Mask) tiles() *raw.Tiles { return (*raw.Mask)(m).Tiles() }

// NewMask returns a mask of rows by cols cells, all clear. It panics as [New]
// does.
func NewMask(rows, cols int) *Mask {
	checkSize(rows, cols)
	defer explainOverflow(rows, cols)
	m := new(Mask)
	*m.tiles() = raw.NewTiles(rows, cols)
	return m
}

// MaskOf returns a mask of the shape of g in which the cells that satisfy keep
// are set. It calls keep once for each cell, in reading order.
func MaskOf[T any](g *Grid[T], keep func(T) bool) *Mask {
	misuse.CheckFunc("grid: MaskOf", keep == nil)
	m := NewMask(g.Rows(), g.Cols())
	t := m.tiles()
	for r := range g.Rows() {
		word := t.Word(r, 0)
		for rest := g.Row(r); len(rest) > 0; word++ {
			eight := rest[:min(8, len(rest))]
			rest = rest[len(eight):]
			t.Words[word] |= packBits(eight, keep) << (r & 7 * 8)
		}
	}
	return m
}

// packBits returns a bit for each of up to eight cells, with the first cell in the lowest
// bit. A bit is set if its cell satisfies keep.
func packBits[T any](cells []T, keep func(T) bool) (packed uint64) {
	for i, v := range cells {
		packed |= uint64(oneIf(keep(v))) << (i & 7)
	}
	return packed
}

// Rows returns the height of m.
func (m *Mask) Rows() int { return m.tiles().Rows }

// Cols returns the width of m.
func (m *Mask) Cols() int { return m.tiles().Cols }

// In reports whether p is a cell of m, set or not.
func (m *Mask) In(p Point) bool {
	t := m.tiles()
	return uint(p.Row) < uint(t.Rows) && uint(p.Col) < uint(t.Cols)
}

// At reports whether p is set. It panics if p is outside m.
func (m *Mask) At(p Point) bool {
	if !m.In(p) {
		panic(outsideError{p, m.Rows(), m.Cols()})
	}
	return m.tiles().Has(p.Row, p.Col)
}

// Set sets or clears p. It panics if p is outside m.
func (m *Mask) Set(p Point, on bool) {
	if !m.In(p) {
		panic(outsideError{p, m.Rows(), m.Cols()})
	}
	t := m.tiles()
	word := &t.Words[t.Word(p.Row, p.Col)]
	if on {
		*word |= raw.Bit(p.Row, p.Col)
	} else {
		*word &^= raw.Bit(p.Row, p.Col)
	}
}

// Count returns the number of cells that are set.
func (m *Mask) Count() int {
	n := 0
	for _, word := range m.tiles().Words {
		n += bits.OnesCount64(word)
	}
	return n
}

// Clear clears every cell.
func (m *Mask) Clear() { clear(m.tiles().Words) }

// Clone returns a copy of m.
func (m *Mask) Clone() *Mask {
	clone := *m
	clone.tiles().Words = slices.Clone(m.tiles().Words)
	return &clone
}

// Equal reports whether m and other have the same shape and the same cells set.
// A nil mask equals only nil.
func (m *Mask) Equal(other *Mask) bool {
	if m == nil || other == nil {
		return m == other
	}
	a, b := m.tiles(), other.tiles()
	return a.Rows == b.Rows && a.Cols == b.Cols && slices.Equal(a.Words, b.Words)
}

// All yields the cells that are set, in reading order. It skips clear cells
// eight at a time, and sees changes to the cells that it has not reached yet.
func (m *Mask) All() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		t := m.tiles()
		for r := range t.Rows {
			for c := 0; c < t.Cols; c++ {
				ahead := t.Eight(r, c) >> (c & 7)
				if ahead == 0 {
					c |= 7
					continue
				}
				c += bits.TrailingZeros8(ahead)
				if !yield(Point{r, c}) {
					return
				}
			}
		}
	}
}

// Or adds the cells of other to m. It panics if their shapes differ.
func (m *Mask) Or(other *Mask) { m.combine(other, func(a, b uint64) uint64 { return a | b }) }

// And keeps in m only the cells of other. It panics if their shapes differ.
func (m *Mask) And(other *Mask) { m.combine(other, func(a, b uint64) uint64 { return a & b }) }

// AndNot removes the cells of other from m. It panics if their shapes differ.
func (m *Mask) AndNot(other *Mask) { m.combine(other, func(a, b uint64) uint64 { return a &^ b }) }

// Xor flips in m the cells of other. It panics if their shapes differ.
func (m *Mask) Xor(other *Mask) { m.combine(other, func(a, b uint64) uint64 { return a ^ b }) }

func (m *Mask) combine(other *Mask, op func(a, b uint64) uint64) {
	a, b := m.tiles(), other.tiles()
	if a.Rows != b.Rows || a.Cols != b.Cols {
		panic(fmt.Sprintf("grid: cannot combine a %dx%d mask with a %dx%d mask", a.Rows, a.Cols, b.Rows, b.Cols))
	}
	for i, word := range b.Words {
		a.Words[i] = op(a.Words[i], word)
	}
}

// Not flips every cell of m.
func (m *Mask) Not() {
	const everyRow = 0x0101010101010101
	t := m.tiles()
	for r := 0; r < t.Rows; r += 8 {
		rows := ^uint64(0) >> (64 - 8*min(t.Rows-r, 8))
		for c := 0; c < t.Cols; c += 8 {
			cols := uint64(0xff) >> (8 - min(t.Cols-c, 8)) * everyRow
			t.Words[t.Word(r, c)] ^= rows & cols
		}
	}
}

// String draws m with one line for each row, with '#' for a cell that is set and '.' for
// one that is clear.
func (m *Mask) String() string {
	var text []byte
	for r := range m.Rows() {
		if r > 0 {
			text = append(text, '\n')
		}
		for c := range m.Cols() {
			cell := byte('.')
			if m.tiles().Has(r, c) {
				cell = '#'
			}
			text = append(text, cell)
		}
	}
	return string(text)
}
