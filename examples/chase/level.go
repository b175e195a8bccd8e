package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/grid"
)

const side = 256

type tile uint8

const (
	grass tile = iota
	mud
	wall
)

// A step costs one of these, whose ratio is close to √2, and more in mud.
const (
	straightCost = 5
	diagonalCost = 7
	mudFactor    = 3
)

func stepCost(move grid.Point, to tile) (int, bool) {
	cost := straightCost
	if move.Row != 0 && move.Col != 0 {
		cost = diagonalCost
	}
	if to == mud {
		cost *= mudFactor
	}
	return cost, to != wall
}

// newLevel returns a meadow with patches of mud, and buildings.
func newLevel(rng *rand.Rand) *grid.Grid[tile] {
	level := grid.New[tile](side, side)
	scatter := func(t tile, count, longest int) {
		for range count {
			rows, cols := 2+rng.IntN(longest-1), 2+rng.IntN(longest-1)
			corner := grid.Pt(rng.IntN(side-rows+1), rng.IntN(side-cols+1))
			level.Window(corner, rows, cols).Fill(t)
		}
	}
	scatter(mud, 40, 30)
	scatter(wall, 160, 12)
	return level
}
