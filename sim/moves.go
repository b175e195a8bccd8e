package sim

import (
	"fmt"
	"slices"

	"github.com/gridkit/gridkit/grid"
)

// A stencil is a set of moves, as a 3x3 picture around the cell moved from.
type stencil uint16

const (
	orthogonal stencil = 0b010_101_010
	king       stencil = 0b111_101_111
)

// stencilOf recognises the moves that have fast paths, in whatever order they come.
// It returns 0 if any move is longer than a king's.
func stencilOf(moves []grid.Point) stencil {
	var s stencil
	for _, m := range moves {
		if uint(m.Row+1) > 2 || uint(m.Col+1) > 2 {
			return 0
		}
		s |= 1 << (3*m.Row + m.Col + 4)
	}
	return s & king
}

// bothWays returns the moves and their opposites. It does not change the given slice.
func bothWays(moves []grid.Point) []grid.Point {
	all := slices.Clip(moves)
	for _, m := range moves {
		if back := m.Mul(-1); !slices.Contains(all, back) {
			all = append(all, back)
		}
	}
	return all
}

func requireOpposites(caller string, moves []grid.Point) {
	if len(bothWays(moves)) > len(moves) {
		panic(fmt.Sprintf("sim: %s needs moves that can be undone, not %v", caller, moves))
	}
}
