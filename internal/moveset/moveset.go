// Package moveset holds the library's own copies of the moves that package grid exports.
// A program can change those variables, as it does when it shuffles grid.Orthogonal, so
// library code reads these instead.
package moveset

import "github.com/gridkit/gridkit/grid"

// The four steps.
var (
	Up    = grid.Pt(-1, 0)
	Left  = grid.Pt(0, -1)
	Right = grid.Pt(0, 1)
	Down  = grid.Pt(1, 0)
)

// Sets of moves, each in reading order.
var (
	Orthogonal = []grid.Point{Up, Left, Right, Down}
	King       = []grid.Point{grid.Pt(-1, -1), Up, grid.Pt(-1, 1), Left, Right, grid.Pt(1, -1), Down, grid.Pt(1, 1)}
	Knight     = []grid.Point{
		grid.Pt(-2, -1), grid.Pt(-2, 1), grid.Pt(-1, -2), grid.Pt(-1, 2),
		grid.Pt(1, -2), grid.Pt(1, 2), grid.Pt(2, -1), grid.Pt(2, 1),
	}
)
