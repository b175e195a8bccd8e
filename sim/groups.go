package sim

import (
	"math/bits"

	"github.com/gridkit/gridkit/grid"
)

// ClearGroups sets to hole every connected group of atLeast or more equal cells,
// and returns the number of cells cleared. Holes form no group. A move connects in
// both directions.
//
// It takes about linear time. It is fastest with [grid.Orthogonal] or [grid.King].
// With Orthogonal on a grid of up to 64 cells, it allocates nothing.
func ClearGroups[T comparable](g *grid.Grid[T], moves []grid.Point, atLeast int, hole T) int {
	if !fitsWord(g, moves) {
		return countGrouped(g, moves, atLeast, hole, true)
	}
	grouped := groupedInWord(g, atLeast, hole)
	for rest := grouped; rest != 0; rest &= rest - 1 {
		g.Set(g.Point(bits.TrailingZeros64(rest)), hole)
	}
	return bits.OnesCount64(grouped)
}

// Clearable returns what [ClearGroups] would, at the same cost, and leaves g
// unchanged. Use it to score a move without copying the board.
func Clearable[T comparable](g *grid.Grid[T], moves []grid.Point, atLeast int, hole T) int {
	if !fitsWord(g, moves) {
		return countGrouped(g, moves, atLeast, hole, false)
	}
	return bits.OnesCount64(groupedInWord(g, atLeast, hole))
}

// countGrouped returns the number of cells in the large groups. If erase is true, it also
// sets them to hole.
func countGrouped[T comparable](g *grid.Grid[T], moves []grid.Point, atLeast int, hole T, erase bool) (count int) {
	groups := labelEqual(g, moves, func(v T) bool { return v != hole })
	sizes := groups.sizes()
	for _, size := range sizes {
		if size >= atLeast {
			count += size
		}
	}
	if erase && count > 0 {
		cells := cellsOf(g)
		groups.each(func(r run) {
			if sizes[r.label] >= atLeast {
				setAll(cells.Row(r.row)[r.from:r.to], hole)
			}
		})
	}
	return count
}
