package grid

import (
	"bytes"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/internal/misuse"
)

// Find returns the first cell in reading order that equals v, and whether there
// is one. It reads each cell at most once.
func Find[T comparable](g *Grid[T], v T) (Point, bool) {
	for r := range g.Rows() {
		if c := indexOf(g.store().Row(r), v); c >= 0 {
			return Point{r, c}, true
		}
	}
	return Point{}, false
}

// indexOf is slices.Index, which is many times slower on bytes.
func indexOf[T comparable](row []T, v T) int {
	if text, ok := any(row).([]byte); ok {
		return bytes.IndexByte(text, any(v).(byte))
	}
	return slices.Index(row, v)
}

// FindFunc is like [Find] for the first cell that satisfies match.
func FindFunc[T any](g *Grid[T], match func(T) bool) (Point, bool) {
	misuse.CheckFunc("grid: FindFunc", match == nil)
	for p, cell := range g.All() {
		if match(cell) {
			return p, true
		}
	}
	return Point{}, false
}

// FindAll returns the cells that equal v, in reading order, or nil if there are
// none. The slice is the caller's. FindAll takes linear time.
func FindAll[T comparable](g *Grid[T], v T) []Point {
	count := Count(g, v)
	if count == 0 {
		return nil
	}
	found := make([]Point, 0, count)
	for r := 0; len(found) < count; r++ {
		for c, cell := range g.Row(r) {
			if cell == v {
				found = append(found, Point{r, c})
			}
		}
	}
	return found
}

// FindAllFunc is like [FindAll] for the cells that satisfy match, which it calls once for
// each cell, in reading order.
func FindAllFunc[T any](g *Grid[T], match func(T) bool) []Point {
	misuse.CheckFunc("grid: FindAllFunc", match == nil)
	// A slice that grows by append would allocate five times its final size.
	matches := MaskOf(g, match)
	count := matches.Count()
	if count == 0 {
		return nil
	}
	found, t := make([]Point, 0, count), matches.tiles()
	for r := range t.Rows {
		for c := 0; c < t.Cols; c += 8 {
			for rest := t.Eight(r, c); rest != 0; rest &= rest - 1 {
				found = append(found, Point{r, c + bits.TrailingZeros8(rest)})
			}
		}
	}
	return found
}

// Count returns the number of cells that equal v. It reads each cell once.
func Count[T comparable](g *Grid[T], v T) int {
	n := 0
	for r := range g.Rows() {
		n += countIn(g.store().Row(r), v)
	}
	return n
}

// countIn counts v in a row. On bytes, the standard library is many times as fast as a loop.
func countIn[T comparable](row []T, v T) (n int) {
	if text, ok := any(row).([]byte); ok {
		return bytes.Count(text, []byte{any(v).(byte)})
	}
	for _, cell := range row {
		n += oneIf(cell == v)
	}
	return n
}

// CountFunc is like [Count] for the cells that satisfy match.
func CountFunc[T any](g *Grid[T], match func(T) bool) int {
	misuse.CheckFunc("grid: CountFunc", match == nil)
	n := 0
	for _, cell := range g.All() {
		n += oneIf(match(cell))
	}
	return n
}

// Equal reports whether a and b have the same shape and equal cells. It stops
// at the first difference. NaNs are not equal, and a nil grid equals only nil.
func Equal[T comparable](a, b *Grid[T]) bool {
	if a == nil || b == nil {
		return a == b
	}
	if a.Rows() != b.Rows() || a.Cols() != b.Cols() {
		return false
	}
	for r := range a.Rows() {
		if !slices.Equal(a.Row(r), b.Row(r)) {
			return false
		}
	}
	return true
}
