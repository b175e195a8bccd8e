package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// terrainRoute returns a terrain, the ends of a route, and an estimate that counts each step
// at the least cost. The estimate is close only if the costs are much alike.
//
//go:noinline
func terrainRoute(rng *rand.Rand, least, most int) (f field[int], start, goal grid.Point, estimate func(at, to grid.Point) int) {
	f = terrain(rng, least, most)
	estimate = func(at, to grid.Point) int { return least * at.Manhattan(to) }
	return f, grid.Pt(f.side/2, f.side/8), grid.Pt(f.side/3, f.side*7/8), estimate
}

// aStarAgainstTerrain has each side make a path.
func aStarAgainstTerrain(rng *rand.Rand) pair {
	f, start, goal, estimate := terrainRoute(rng, 1, 99)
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

// aStarAgainstWeighted has each side make a path, and add up its cost.
func aStarAgainstWeighted(rng *rand.Rand) pair {
	f, start, goal, estimate := terrainRoute(rng, 9, 10)
	cost := func(path []grid.Point) (sum int) {
		for _, p := range path[1:] {
			sum += f.grid.At(p)
		}
		return sum
	}
	guided := bfs.AStar(terrainSteps(f)).Indexed(f.grid.Len(), f.grid.Index)
	plain := weightedOver(f)
	return versus(
		func() int {
			path, _, _ := guided.From(start).Route(goal, estimate)
			return cost(path)
		},
		func() int { return cost(plain.From(start).Path(goal)) },
	)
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
		func() int { return len(bfs.New(next).From(origin).Path(f.farCorner())) },
	)
}
