package grid

import "github.com/gridkit/gridkit/internal/misuse"

// CountNeighbors returns how many of the cells that [Grid.Neighbors] yields equal v.
// It reads one cell for each move.
func CountNeighbors[T comparable](g *Grid[T], p Point, moves []Point, v T) int {
	n := 0
	for _, cell := range g.Neighbors(p, moves) {
		n += oneIf(cell == v)
	}
	return n
}

// CountNeighborsFunc is like [CountNeighbors] for the cells that satisfy match.
func CountNeighborsFunc[T any](g *Grid[T], p Point, moves []Point, match func(T) bool) int {
	misuse.CheckFunc("grid: CountNeighborsFunc", match == nil)
	n := 0
	for _, cell := range g.Neighbors(p, moves) {
		n += oneIf(match(cell))
	}
	return n
}

// oneIf compiles to code without a branch, so random cells do not slow it down.
func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
