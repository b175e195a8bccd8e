package main

import (
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/naive"
)

// jumpsAgainstArrays is the monkey by Budgeted alone, with none of the solver's shortcuts.
//
//go:noinline
func jumpsAgainstArrays(withPath bool) setUp {
	return func(rng *rand.Rand) pair {
		const jumps = 30
		f := obstaclesOf(roughField(rng, monkeySide))
		rows := f.rows()
		moves := slices.Concat(grid.Orthogonal, grid.Knight)
		start, goal := bfs.At(origin, jumps), bfs.At(f.farCorner(), 0)
		spend := func(move grid.Point, to int) (int, bool) { return move.Chebyshev(origin) - 1, to == 0 }
		return versus(
			func() int {
				s := bfs.Budgeted(f.grid, moves, spend)
				if withPath {
					return len(s.KeepPaths().From(start).Path(goal)) - 1
				}
				return s.From(start).DistOr(goal, -1)
			},
			func() int { return naive.Monkey(rows, jumps) },
		)
	}
}

// breakingAgainstPruned has a baseline that drops the same states as Budgeted does.
func breakingAgainstPruned(rng *rand.Rand) pair {
	const budget = 10
	f := roughField(rng, mediumSide)
	price := func(_ grid.Point, to byte) (int, bool) {
		if to == wall {
			return 1, true
		}
		return 0, true
	}
	return versus(
		func() int {
			return bfs.Budgeted(f.grid, grid.Orthogonal, price).From(bfs.At(origin, budget)).DistOr(bfs.At(f.farCorner(), 0), -1)
		},
		func() int { return breakThrough(f, budget) },
	)
}

func breakThrough(f field[byte], budget int8) int {
	type walker struct {
		row, col int32
		left     int8
	}
	side, cells := f.side, f.cells
	best := slices.Repeat([]int8{-1}, len(cells))
	best[0] = budget
	var layer []walker
	next := []walker{{0, 0, budget}}
	for dist := 0; len(next) > 0; dist++ {
		if best[len(best)-1] >= 0 {
			return dist
		}
		layer, next = next, layer[:0]
		for _, at := range layer {
			for i := range rowSteps {
				r, c, left := int(at.row)+rowSteps[i], int(at.col)+colSteps[i], at.left
				if !inside(r, c, side) {
					continue
				}
				if cells[r*side+c] == wall {
					left--
				}
				if left > best[r*side+c] {
					best[r*side+c] = left
					next = append(next, walker{int32(r), int32(c), left})
				}
			}
		}
	}
	return -1
}
