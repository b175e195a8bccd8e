package sim_test

import (
	"testing"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

// On a random grid a flood that drops one move nearly always finds a way round. Here
// the move is the only way: from every cell of a tile, and across each of its edges
// and corners.
func TestFloodMakesEachMoveFromEachCell(t *testing.T) {
	const side = 19
	board := grid.New[bool](side, side)
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
		for from := range board.All() {
			for to := range board.Neighbors(from, moves) {
				reached, open := grid.NewMask(side, side), grid.NewMask(side, side)
				reached.Set(from, true)
				open.Set(to, true)
				sim.Flood(reached, open, moves)
				if !reached.At(to) || reached.Count() != 2 {
					t.Fatalf("%d moves, from %v to %v: reached\n%v", len(moves), from, to, reached)
				}
			}
		}
	}
}

// The converse: with only the cells one move away closed, a flood goes nowhere.
func TestFloodMakesNoOtherMove(t *testing.T) {
	const side = 19
	board := grid.New[bool](side, side)
	for _, moves := range [][]grid.Point{grid.Orthogonal, grid.King} {
		for from := range board.All() {
			reached, open := grid.NewMask(side, side), grid.NewMask(side, side)
			reached.Set(from, true)
			open.Not()
			for wall := range board.Neighbors(from, moves) {
				open.Set(wall, false)
			}
			sim.Flood(reached, open, moves)
			if reached.Count() != 1 {
				t.Fatalf("%d moves, walled in at %v: reached\n%v", len(moves), from, reached)
			}
		}
	}
}
