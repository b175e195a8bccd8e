package terrain

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// This file keeps the moves of Terrain from cutting corners.

// sidesOnto returns the element of tableEngine.sides for a value. Bit i tells that board.Sides[i]
// may end there, and the bit sidesKnown is set.
func (e *tableEngine[T]) sidesOnto(v T) uint8 {
	set := uint8(sidesKnown)
	for i, side := range board.Sides {
		set |= uint8(engine.OneIf(e.costOf(side, v) != board.Forbidden)) << i
	}
	return set
}

const sidesKnown = 1 << len(board.Sides)

// readSides reads the four cells beside each of some others, since AllPaths may need them after
// the grid has changed. If the straight steps are among the moves, those read them anyway.
func (e *tableEngine[T]) readSides(cells []int32) {
	for _, cell := range cells {
		for _, side := range board.Sides {
			e.KindAt(cell + int32(e.Offset(side)))
		}
	}
}

// keepRoundCorners returns those ends of a diagonal move for which it cuts no corner.
func (e *tableEngine[T]) keepRoundCorners(ends []int32, move grid.Point) []int32 {
	// These are the places in board.Sides of the two steps beside the move.
	vertical, horizontal := 3*engine.OneIf(move.Row > 0), 1+engine.OneIf(move.Col > 0)
	n := 0
	for _, to := range ends {
		a, b := to-int32(move.Col), to-int32(move.Row*e.Width) // where those steps end
		sidesA, sidesB := e.sides[e.ByCell[a]%board.KindCount], e.sides[e.ByCell[b]%board.KindCount]
		if sidesA&sidesB&sidesKnown == 0 {
			sidesA, sidesB = e.learnSides(a), e.learnSides(b)
		}
		ends[n] = to
		n += int(sidesA >> vertical & (sidesB >> horizontal) & 1)
	}
	return ends[:n]
}

func (e *tableEngine[T]) learnSides(cell int32) uint8 {
	if k := e.learn(cell); k != board.Rare {
		return e.sides[k]
	}
	return e.sidesOnto(e.ValueAt(cell))
}
