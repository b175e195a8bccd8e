package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
)

// countByMap is the hand-written search of boards. It counts those within maxDist of start.
func countByMap[B comparable](start B, maxDist int, next func(B, int, func(B))) int {
	seen := map[B]struct{}{start: {}}
	layer := []B{start}
	var following []B
	visit := func(board B) {
		if _, ok := seen[board]; !ok {
			seen[board] = struct{}{}
			following = append(following, board)
		}
	}
	for dist := 0; dist < maxDist && len(layer) > 0; dist++ {
		for _, board := range layer {
			next(board, dist, visit)
		}
		layer, following = following, layer[:0]
	}
	return len(seen)
}

type lamps [5][5]bool

// presses switches each lamp in turn, together with those beside it.
func presses(board lamps, _ int, visit func(lamps)) {
	for row := range board {
		for col := range board[row] {
			next := board
			next[row][col] = !next[row][col]
			for i := range rowSteps {
				if r, c := row+rowSteps[i], col+colSteps[i]; inside(r, c, len(board)) {
					next[r][c] = !next[r][c]
				}
			}
			visit(next)
		}
	}
}

// lampsAgainstMap counts the boards that up to five presses make of a dark one.
func lampsAgainstMap(*rand.Rand) pair {
	const depth = 5
	return versus(
		func() (count int) {
			for dist, layer := range bfs.New(presses).From(lamps{}).Layers() {
				count += len(layer)
				if dist == depth {
					break
				}
			}
			return count
		},
		func() int { return countByMap(lamps{}, depth, presses) },
	)
}
