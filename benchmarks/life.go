package main

import (
	"bytes"
	"math/rand/v2"

	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/sim"
)

const lifeRounds = 10

// lifeAgainstFlat counts the cells that live after some rounds of Conway's Life.
func lifeAgainstFlat(rng *rand.Rand) pair {
	f := newField(mediumSide, func() byte { return either[byte](rng, 35, 1, 0) })
	return versus(func() int { return lifeByStep(f) }, func() int { return flatLife(f) })
}

// nextInLife is the rule that both sides use.
func nextInLife(alive byte, near int) byte {
	if near == 3 || near == 2 && alive == 1 {
		return 1
	}
	return 0
}

//go:noinline
func lifeByStep(f field[byte]) int {
	board := f.grid.Clone()
	for range lifeRounds {
		sim.Step(board, func(p grid.Point, alive byte) byte {
			return nextInLife(alive, grid.CountNeighbors(board, p, grid.King, 1))
		})
	}
	return grid.Count(board, 1)
}

func flatLife(f field[byte]) int {
	width := f.side + 2
	board, next := make([]byte, width*width), make([]byte, width*width)
	for r, row := range f.rows() {
		copy(board[(r+1)*width+1:], row)
	}
	for range lifeRounds {
		flatRound(next, board, width)
		board, next = next, board
	}
	return bytes.Count(board, []byte{1})
}

// flatRound fills next from board. Both are squares of the given width, with a
// dead border that spares any check of the edges.
func flatRound(next, board []byte, width int) {
	offsets := [...]int{-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1}
	for r := 1; r < width-1; r++ {
		for i := r*width + 1; i < (r+1)*width-1; i++ {
			near := 0
			for _, offset := range offsets {
				near += int(board[i+offset])
			}
			next[i] = nextInLife(board[i], near)
		}
	}
}
