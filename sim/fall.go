package sim

import (
	"fmt"
	"iter"
	"slices"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/misuse"
	"github.com/gridkit/gridkit/internal/moveset"
)

// Fall slides every piece of g in direction dir until it meets the edge, a fixed
// cell or a piece that has stopped, and returns how many moved. A piece is any cell that is
// neither hole nor one of the fixed values.
//
// Fall takes linear time. It panics unless dir is [grid.Up], [grid.Left],
// [grid.Right] or [grid.Down].
func Fall[T comparable](g *grid.Grid[T], dir grid.Point, hole T, fixed ...T) (moved int) {
	if !slices.Contains(moveset.Orthogonal, dir) {
		panic(fmt.Sprintf("sim: Fall in direction %v, which is not Up, Left, Right or Down", dir))
	}
	back := dir.Mul(-1)
	for end := range g.Border() {
		if g.In(end.Add(dir)) {
			continue // nothing falls towards this edge
		}
		rest := end // where the next piece of this line comes to rest
		for p := end; g.In(p); p = p.Add(back) {
			switch v := g.At(p); {
			case v == hole:
			case rest == p || slices.Contains(fixed, v):
				rest = p.Add(back)
			default:
				g.Set(rest, v)
				g.Set(p, hole)
				rest = rest.Add(back)
				moved++
			}
		}
	}
	return moved
}

// Refill visits the cells of g in the given order, such as [grid.Grid.Sweep] or
// [Spiral], and replaces each hole with the next piece of supply. It returns the
// unused end of supply, which it does not change.
//
// If the supply runs out, the remaining holes stay and ok is false. Refill takes
// constant time for each cell, and panics on a cell outside g.
func Refill[T comparable](g *grid.Grid[T], order iter.Seq[grid.Point], hole T, supply []T) (rest []T, ok bool) {
	misuse.CheckFunc("sim: Refill", order == nil)
	for p := range order {
		if g.At(p) != hole {
			continue
		}
		if len(supply) == 0 {
			return supply, false
		}
		g.Set(p, supply[0])
		supply = supply[1:]
	}
	return supply, true
}
