package grid

import (
	"github.com/gridkit/gridkit/internal/misuse"
	"github.com/gridkit/gridkit/internal/raw"
)

var kingMoves = [8]Point(King)

// CountNeighbors returns how many of the cells that [Grid.Neighbors] yields equal v.
// It reads one cell for each move, and is fastest with [King].
func CountNeighbors[T comparable](g *Grid[T], p Point, moves []Point, v T) int {
	s := (*raw.Grid[T])(g).Cells()
	isKing := len(moves) == 8 && [8]Point(moves) == kingMoves
	if isKing && 0 < p.Row && p.Row < s.Rows-1 && 0 < p.Col && p.Col < s.Cols-1 {
		// Away from the edge, all eight neighbours exist.
		threeAround := func(i int) []T { return s.Data[i-1 : i+2 : i+2] }
		i := p.Row*s.Stride + p.Col
		above, level, below := threeAround(i-s.Stride), threeAround(i), threeAround(i+s.Stride)
		return int(oneIf(above[0] == v) + oneIf(above[1] == v) + oneIf(above[2] == v) +
			oneIf(level[0] == v) + oneIf(level[2] == v) +
			oneIf(below[0] == v) + oneIf(below[1] == v) + oneIf(below[2] == v))
	}
	n := 0
	for _, cell := range g.Neighbors(p, moves) {
		n += int(oneIf(cell == v))
	}
	return n
}

// CountNeighborsFunc is like [CountNeighbors] for the cells that satisfy match.
func CountNeighborsFunc[T any](g *Grid[T], p Point, moves []Point, match func(T) bool) int {
	misuse.CheckFunc("grid: CountNeighborsFunc", match == nil)
	n := 0
	for _, cell := range g.Neighbors(p, moves) {
		n += int(oneIf(match(cell)))
	}
	return n
}

// oneIf compiles to code without a branch, so random cells do not slow it down. Its
// results add up faster as bytes than as ints.
func oneIf(yes bool) uint8 {
	if yes {
		return 1
	}
	return 0
}
