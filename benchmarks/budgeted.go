package main

import (
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/naive"
)

// jumpsAgainstArrays is the monkey by Budgeted alone, with none of the solver's shortcuts.
func jumpsAgainstArrays(rng *rand.Rand) pair {
	const jumps = 30
	f := newField(monkeySide, func() int { return 0 })
	for _, p := range grid.FindAll(roughField(rng, monkeySide).grid, wall) {
		f.set(p, 1)
	}
	rows := f.rows()
	moves := slices.Concat(grid.Orthogonal, grid.Knight)
	start, goal := bfs.At(origin, jumps), bfs.At(f.farCorner(), 0)
	spend := func(move grid.Point, to int) (int, bool) { return move.Chebyshev(origin) - 1, to == 0 }
	return versus(
		func() int { return bfs.Budgeted(f.grid, moves, spend).From(start).DistOr(goal, -1) },
		func() int { return naive.Monkey(rows, jumps) },
	)
}
