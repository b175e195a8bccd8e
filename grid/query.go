package grid

import (
	"slices"

	"github.com/gridkit/gridkit/internal/misuse"
)

// Find returns the first cell in reading order that equals v, and whether there
// is one. It reads each cell at most once.
func Find[T comparable](g *Grid[T], v T) (Point, bool) {
	for p, cell := range g.All() {
		if cell == v {
			return p, true
		}
	}
	return Point{}, false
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
// none. The slice is the caller's. FindAll counts the cells first, so that it allocates
// nothing but its result: 16 bytes for each cell found.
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
// each cell, in reading order. Besides its result it allocates one byte for each cell
// found, or a few if those are more than 127 cells apart.
func FindAllFunc[T any](g *Grid[T], match func(T) bool) []Point {
	misuse.CheckFunc("grid: FindAllFunc", match == nil)
	found := pointList{cols: g.Cols()}
	for p, cell := range g.All() {
		if match(cell) {
			found.add(p)
		}
	}
	return found.points()
}

// Count returns the number of cells that equal v. It reads each cell once.
func Count[T comparable](g *Grid[T], v T) int {
	n := 0
	for r := range g.Rows() {
		for _, cell := range g.Row(r) {
			n += int(oneIf(cell == v))
		}
	}
	return n
}

// CountFunc is like [Count] for the cells that satisfy match.
func CountFunc[T any](g *Grid[T], match func(T) bool) int {
	misuse.CheckFunc("grid: CountFunc", match == nil)
	n := 0
	for _, cell := range g.All() {
		if match(cell) {
			n++
		}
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
