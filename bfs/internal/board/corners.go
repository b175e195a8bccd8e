package board

import (
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// Sides are the four straight steps, in reading order.
var Sides = [4]grid.Point{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}

// IsDiagonal reports whether a move is of one row and one column.
func IsDiagonal(move grid.Point) bool { return SquaredLength(move) == 2 }

// Steps holds the price of each straight step from one cell, at [row+1][col+1].
type Steps [3][3]uint

// Ask sets the prices for the cell p, which is at distance dist.
func (s *Steps) Ask(b *Board, p grid.Point, dist int, price Pricer) {
	for _, step := range Sides {
		s[step.Row+1][step.Col+1] = Forbidden
		if to := p.Add(step); b.In(to) {
			s[step.Row+1][step.Col+1] = price(p, to, dist)
		}
	}
}

// Price returns the price of a move from that cell, if the steps tell it: for a straight step, and
// for a diagonal move that would cut a corner.
func (s *Steps) Price(move grid.Point) (price uint, known bool) {
	switch SquaredLength(move) {
	case 1:
		return s[move.Row+1][move.Col+1], true
	case 2:
		return Forbidden, max(s[move.Row+1][1], s[1][move.Col+1]) == Forbidden
	}
	return 0, false
}

// ForbidCornerCutting implements [engine.Cells].
func (b *Board) ForbidCornerCutting() { b.NoCornerCutting = slices.ContainsFunc(b.Moves, IsDiagonal) }

// IsHexagonal implements [engine.Cells]. A move that stays in place makes no difference.
func (b *Board) IsHexagonal() bool {
	count := 0
	for _, m := range b.Moves {
		length := m.Hex(grid.Point{})
		if length > 1 {
			return false
		}
		count += length
	}
	return count == 6
}
