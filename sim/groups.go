package sim

import (
	"math/bits"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/raw"
)

// ClearGroups sets to hole every connected group of atLeast or more equal cells,
// and returns the number of cells cleared. Holes form no group. A move connects in
// both directions.
//
// It takes linear time. With [grid.Orthogonal] on up to 64 cells it works within
// one word and allocates nothing.
func ClearGroups[T comparable](g *grid.Grid[T], moves []grid.Point, atLeast int, hole T) int {
	if !fitsWord(g, moves) {
		return eachGrouped(g, moves, atLeast, hole, func(p grid.Point) { g.Set(p, hole) })
	}
	grouped := groupedInWord(g, atLeast, hole)
	for rest := grouped; rest != 0; rest &= rest - 1 {
		g.Set(g.Point(bits.TrailingZeros64(rest)), hole)
	}
	return bits.OnesCount64(grouped)
}

// Clearable returns what [ClearGroups] would, at the same cost, and leaves g
// unchanged. It scores a move without a copy of the board.
func Clearable[T comparable](g *grid.Grid[T], moves []grid.Point, atLeast int, hole T) int {
	if !fitsWord(g, moves) {
		return eachGrouped(g, moves, atLeast, hole, func(grid.Point) {})
	}
	return bits.OnesCount64(groupedInWord(g, atLeast, hole))
}

// eachGrouped visits the cells of the large groups, and returns their number.
func eachGrouped[T comparable](g *grid.Grid[T], moves []grid.Point, atLeast int, hole T, visit func(grid.Point)) (count int) {
	l := labeller[T]{
		g:      g,
		moves:  moves,
		begins: func(v T) bool { return v != hole },
		joins:  func(first, _, to T) bool { return to == first },
	}
	l.each(func(cells []grid.Point) {
		if len(cells) >= atLeast {
			count += len(cells)
			for _, p := range cells {
				visit(p)
			}
		}
	})
	return count
}

func fitsWord[T any](g *grid.Grid[T], moves []grid.Point) bool {
	return g.Len() <= 64 && stencilOf(moves) == orthogonal
}

// groupedInWord returns the cells of the large groups, a bit for each index.
func groupedInWord[T comparable](g *grid.Grid[T], atLeast int, hole T) (grouped uint64) {
	// A bit of right or down says that a cell equals its neighbour on that side.
	var pieces, right, down uint64
	cells := (*raw.Grid[T])(g).Cells()
	cols := uint(cells.Cols)
	for r := cells.Rows - 1; r >= 0 && cols > 0; r-- {
		row, below := cells.Row(r), cells.Row(min(r+1, cells.Rows-1))
		after := hole
		for c := len(row) - 1; c >= 0; c-- {
			v := row[c]
			pieces = 2*pieces + bit(v != hole)
			right = 2*right + bit(v == after)
			down = 2*down + bit(v == below[c])
			after = v
		}
	}
	// Drop the links between holes, and those of the last row to itself.
	aboveLastRow := uint64(1)<<(uint(g.Len())-cols) - 1
	right &= pieces
	down &= pieces & aboveLastRow
	if atLeast <= 1 {
		return pieces
	}
	// The first cell of a group of two or more is linked right or down.
	for rest := right | down; rest != 0; {
		group := rest & -rest // the lowest bit
		for before := uint64(0); group != before; {
			before = group
			group |= (group&right)<<1 | (group>>1)&right | (group&down)<<cols | (group>>cols)&down
		}
		rest &^= group
		if bits.OnesCount64(group) >= atLeast {
			grouped |= group
		}
	}
	return grouped
}

func bit(on bool) uint64 {
	if on {
		return 1
	}
	return 0
}
