// Package gridtest makes and inspects grids for tests.
package gridtest

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/grid"
)

// Rand returns a generator that gives the same numbers on every run.
func Rand(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// Random returns a grid whose cells are drawn evenly from values. Half the time
// it is a window of a larger grid, so that tests cover both layouts.
func Random[T any](rng *rand.Rand, rows, cols int, values ...T) *grid.Grid[T] {
	margin := rng.IntN(2)
	g := grid.NewFunc(rows+2*margin, cols+3*margin, func(grid.Point) T { return values[rng.IntN(len(values))] })
	return g.Window(grid.Pt(margin, margin), rows, cols)
}

// Numbered returns a grid whose cells are 0, 1, 2 and so on.
func Numbered(rows, cols int) *grid.Grid[int] {
	return grid.NewFunc(rows, cols, func(p grid.Point) int { return p.Row*cols + p.Col })
}

// Cell returns a random cell of g.
func Cell[T any](rng *rand.Rand, g *grid.Grid[T]) grid.Point {
	return grid.Pt(rng.IntN(g.Rows()), rng.IntN(g.Cols()))
}

// Moves returns one of the usual sets of moves, or an unusual one, which may have moves
// without an opposite, repeated moves, the move (0,0) and long moves.
func Moves(rng *rand.Rand) []grid.Point {
	usual := [][]grid.Point{grid.Orthogonal, grid.Orthogonal, grid.King, grid.Diagonal, grid.Knight}
	if i := rng.IntN(len(usual) + 2); i < len(usual) {
		return usual[i]
	}
	moves := make([]grid.Point, rng.IntN(7))
	for i := range moves {
		reach := 1 + rng.IntN(3)*rng.IntN(5)
		moves[i] = grid.Pt(rng.IntN(2*reach+1)-reach, rng.IntN(2*reach+1)-reach)
	}
	return moves
}

// Rows returns the cells of g as nested slices.
func Rows[T any](g *grid.Grid[T]) [][]T {
	rows := make([][]T, g.Rows())
	for p, v := range g.All() {
		rows[p.Row] = append(rows[p.Row], v)
	}
	return rows
}

// Must returns g, and panics on an error.
func Must[T any](g *grid.Grid[T], err error) *grid.Grid[T] {
	if err != nil {
		panic(err)
	}
	return g
}
