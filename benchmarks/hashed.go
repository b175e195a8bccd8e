package main

import (
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/bfs"
)

// A puzzle is the 8-puzzle's tiles in reading order, with 0 for the blank.
type puzzle [9]byte

var (
	solvedPuzzle  = puzzle{1, 2, 3, 4, 5, 6, 7, 8, 0}
	hardestPuzzle = puzzle{8, 6, 7, 2, 5, 4, 3, 0, 1} // 31 moves away, so nearly every state is nearer

	besides = [9][]int{{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}}
)

func slides(p puzzle, _ int, visit func(puzzle)) {
	blank := slices.Index(p[:], 0)
	for _, tile := range besides[blank] {
		next := p
		next[blank], next[tile] = p[tile], 0
		visit(next)
	}
}

func solvePuzzle() int {
	return len(bfs.New(slides).From(hardestPuzzle).Path(solvedPuzzle))
}

func puzzleAgainstMap(*rand.Rand) pair {
	return versus(solvePuzzle, func() int {
		parent := map[puzzle]puzzle{hardestPuzzle: hardestPuzzle}
		for queue := []puzzle{hardestPuzzle}; len(queue) > 0 && queue[0] != solvedPuzzle; queue = queue[1:] {
			p := queue[0]
			blank := slices.Index(p[:], 0)
			for _, tile := range besides[blank] {
				next := p
				next[blank], next[tile] = p[tile], 0
				if _, seen := parent[next]; !seen {
					parent[next] = p
					queue = append(queue, next)
				}
			}
		}
		path := []puzzle{solvedPuzzle}
		for p := solvedPuzzle; p != hardestPuzzle; p = parent[p] {
			path = append(path, parent[p])
		}
		slices.Reverse(path)
		return len(path)
	})
}
