package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// routeRows are the searches for one route.
var routeRows = []comparison{
	{"astar/close", "`AStar`, a route over 500x500, costs 9 and 10, warm", "`Weighted`", aStarAgainstWeighted(9, 10)},
	{"astar/loose", "`AStar`, a route over 500x500, costs 1 to 99, warm", "`Weighted`", aStarAgainstWeighted(1, 99)},
	{"bidirectional/puzzle", "`Bidirectional`, the 8-puzzle's longest path, cold", "`New`", puzzleFromBothEnds},
	{"bidirectional/cells", "`Bidirectional`, corner to corner of 500x500, cold", "`New`", cellsFromBothEnds},
}

// aStarAgainstWeighted estimates each step at the least cost, which is close
// only if the costs are much alike. Both sides return a path, and check its cost.
//
//go:noinline
func aStarAgainstWeighted(least, most int) setUp {
	return func(rng *rand.Rand) pair {
		f := terrain(rng, least, most)
		start, goal := grid.Pt(f.side/2, f.side/8), grid.Pt(f.side/3, f.side*7/8)
		estimate := func(at, to grid.Point) int { return least * at.Manhattan(to) }
		cost := func(path []grid.Point) (sum int) {
			for _, p := range path[1:] {
				sum += f.grid.At(p)
			}
			return sum
		}
		guided := bfs.AStar(terrainSteps(f)).Indexed(f.grid.Len(), f.grid.Index)
		plain := weightedOver(f).KeepPaths()
		return versus(
			func() int {
				path, _, _ := guided.From(start).Route(goal, estimate)
				return cost(path)
			},
			func() int { return cost(plain.From(start).Path(goal)) },
		)
	}
}

func puzzleFromBothEnds(*rand.Rand) pair {
	return versus(func() int {
		path, _, _ := bfs.Bidirectional(slides, slides).From(hardestPuzzle).Route(solvedPuzzle)
		return len(path)
	}, solvePuzzle)
}

// cellsFromBothEnds is a space in which the two halves are as large as the whole.
func cellsFromBothEnds(rng *rand.Rand) pair {
	f := roughField(rng, mediumSide)
	next := floorSteps(f)
	return versus(
		func() int {
			path, _, _ := bfs.Bidirectional(next, next).From(origin).Route(f.farCorner())
			return len(path)
		},
		func() int { return len(bfs.New(next).KeepPaths().From(origin).Path(f.farCorner())) },
	)
}
