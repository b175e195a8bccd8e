package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// aStarAgainstTerrain has each side make a path. The estimate counts each step at the least
// cost, so it is close only if the costs are much alike.
//
//go:noinline
func aStarAgainstTerrain(least, most int) setUp {
	return func(rng *rand.Rand) pair {
		f := terrain(rng, least, most)
		start, goal := grid.Pt(f.side/2, f.side/8), grid.Pt(f.side/3, f.side*7/8)
		estimate := func(at, to grid.Point) int { return least * at.Manhattan(to) }
		plain := terrainOver(f)
		guided := plain.AStar()
		return versus(
			func() int {
				_, cost, _ := guided.From(start).Route(goal, estimate)
				return cost
			},
			func() int {
				plain.From(start).Path(goal)
				return plain.DistOr(goal, -1)
			},
		)
	}
}

func puzzleFromBothEnds(*rand.Rand) pair {
	return versus(func() int {
		path, _, _ := bfs.Bidirectional(slides, slides).From(hardestPuzzle).Route(solvedPuzzle)
		return len(path)
	}, solvePuzzle)
}
