package jps

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/check"
	"github.com/gridkit/gridkit/internal/gridtest"
)

// plainFlood returns the cells that a path from start reaches.
func plainFlood(cells *grid.Grid[bool], start grid.Point) map[grid.Point]bool {
	reached := map[grid.Point]bool{start: true}
	for queue := []grid.Point{start}; len(queue) > 0; queue = queue[1:] {
		for p, open := range cells.Neighbors(queue[0], grid.Orthogonal) {
			if open && !reached[p] {
				reached[p] = true
				queue = append(queue, p)
			}
		}
	}
	return reached
}

func TestRegionsAgainstFlood(t *testing.T) {
	t.Parallel()
	for seed := range check.Trials(100) {
		rng := gridtest.Rand(seed)
		cells, m := randomCells(rng, 1+rng.IntN(6), 1+rng.IntN(1+seed), 3)
		r := regions{m: m}
		for range 100 {
			switch p := gridtest.Cell(rng, cells); rng.IntN(20) {
			case 0:
				r.label()
			default:
				cells.Set(p, !cells.At(p))
				m.flip(p)
				r.changed(p, cells.At(p))
			}
			start := gridtest.Cell(rng, cells)
			reached := plainFlood(cells, start)
			for goal := range cells.All() {
				if apart := r.apart([]grid.Point{start}, goal); apart && reached[goal] || r.exact() && !apart && !reached[goal] {
					t.Fatalf("seed %d: %v and %v are apart: %v, in\n%v", seed, start, goal, apart, cells)
				}
			}
		}
	}
}
