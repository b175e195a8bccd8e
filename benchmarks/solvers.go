package main

import (
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/gridtest"
	"github.com/gridkit/gridkit/internal/naive"
	"github.com/gridkit/gridkit/problems"
	"github.com/gridkit/gridkit/sim"
)

const monkeyJumps = 30

// monkeyAgainstNaive crosses a field of the judge's largest size.
//
//go:noinline
func monkeyAgainstNaive(lay layout, solve func(*grid.Grid[int]) int) setUp {
	return func(rng *rand.Rand) pair {
		obstacles := grid.MaskOf(lay(rng, 200).grid, func(c byte) bool { return c == wall })
		field := grid.FromMask(obstacles, 1, 0)
		rows := gridtest.Rows(field)
		return versus(func() int { return solve(field) }, func() int { return naive.Monkey(rows, monkeyJumps) })
	}
}

func monkeyBySolver(field *grid.Grid[int]) int {
	return must(problems.SolveHorseMonkey(field, monkeyJumps)).Moves
}

// monkeyByBudgeted has none of the solver's shortcuts.
func monkeyByBudgeted(field *grid.Grid[int]) int {
	spend := func(move grid.Point, to int) (int, bool) { return move.Chebyshev(origin) - 1, to == 0 }
	search := bfs.Budgeted(field, slices.Concat(grid.Orthogonal, grid.Knight), spend)
	return search.From(bfs.At(origin, monkeyJumps)).DistOr(bfs.At(field.Point(field.Len()-1), 0), -1)
}

// ruinsAgainstNaive adds up the scores of a dig of the judge's largest size.
func ruinsAgainstNaive(rng *rand.Rand) pair {
	const side, turns, wallLength = 5, 10, 300
	var site *grid.Grid[int]
	var pieces []int
	// The judge promises that no group stands and that the wall lasts.
	for lasts := false; !lasts || sim.Clearable(site, grid.Orthogonal, 3, 0) > 0; {
		site = gridtest.Random(rng, side, side, 1, 2, 3, 4, 5, 6)
		pieces = gridtest.Random(rng, 1, wallLength, 1, 2, 3, 4, 5, 6).Row(0)
		_, lasts = naive.Ruins(gridtest.Rows(site), turns, pieces)
	}
	rows := gridtest.Rows(site)
	return versus(
		func() (total int) {
			for _, turn := range must(problems.SolveAncientRuins(site, turns, pieces)).Turns {
				total += turn.Score
			}
			return total
		},
		func() (total int) {
			played, _ := naive.Ruins(rows, turns, pieces)
			for _, turn := range played {
				total += turn.Score
			}
			return total
		},
	)
}
