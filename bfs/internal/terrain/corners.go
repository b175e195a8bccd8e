package terrain

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// This file keeps the moves of Terrain from cutting corners.

// learnSides reads the four cells beside each of some others. AllPaths may need any of them,
// and by then the grid may have changed.
func (e *tableEngine[T]) learnSides(cells []int32) {
	width := int32(e.Width)
	for _, offset := range [4]int32{-width, -1, 1, width} {
		for _, cell := range cells {
			if !e.kinds[e.ByCell[cell+offset]%board.KindCount].known {
				e.learn(cell + offset)
			}
		}
	}
}

// keepRoundCorners returns those ends of a diagonal move for which it cuts no corner.
func (e *tableEngine[T]) keepRoundCorners(ends []int32, move grid.Point) []int32 {
	// These are the places in board.Sides of the two steps beside the move.
	vertical, horizontal := 3*engine.OneIf(move.Row > 0), 1+engine.OneIf(move.Col > 0)
	n := 0
	for _, to := range ends {
		ends[n] = to
		n += e.allows(vertical, to-int32(move.Col)) & e.allows(horizontal, to-int32(move.Row*e.Width))
	}
	return ends[:n]
}

// allows returns 1 if one of board.Sides may end on a cell that learnSides has read, and otherwise 0.
func (e *tableEngine[T]) allows(side int, cell int32) int {
	k := e.ByCell[cell]
	if k == board.Rare {
		return engine.OneIf(e.costOf(board.Sides[side], e.ValueAt(cell)) != board.Forbidden)
	}
	return int(e.kinds[k%board.KindCount].sides>>side) & 1
}
