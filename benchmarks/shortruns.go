package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// A walk makes one search of f, and returns a query that reuses it.
type walk func(f field[byte]) func(from, to grid.Point) int

func walkCells(s *bfs.Search[grid.Point]) func(from, to grid.Point) int {
	return func(from, to grid.Point) int { return s.From(from).DistOr(to, -1) }
}

func walkStates(s *bfs.Search[bfs.State[int]]) func(from, to grid.Point) int {
	return func(from, to grid.Point) int { return s.From(bfs.At(from, 0)).DistOr(bfs.At(to, 0), -1) }
}

func onGridWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(bfs.OnGrid(f.grid, grid.Orthogonal, isFloor))
}

func onMaskWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(bfs.OnMask(grid.MaskOf(f.grid, isFloor), grid.Orthogonal))
}

func terrainWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(bfs.Terrain(f.grid, grid.Orthogonal, func(_ grid.Point, to byte) (int, bool) {
		return 1, to == floor
	}))
}

func budgetedWalk(f field[byte]) func(from, to grid.Point) int {
	return walkStates(bfs.Budgeted(f.grid, grid.Orthogonal, func(_ grid.Point, to byte) (int, bool) {
		return 0, to == floor
	}))
}

func augmentedWalk(f field[byte]) func(from, to grid.Point) int {
	return walkStates(bfs.Augmented(f.grid, grid.Orthogonal, func(extra int, _ grid.Point, to byte) (int, bool) {
		return extra, to == floor
	}))
}

func newWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(bfs.New(floorSteps(f)))
}

// pricedFloorSteps describes the cells of f to Weighted and AStar.
//
//go:noinline
func pricedFloorSteps(f field[byte]) func(grid.Point, int, func(grid.Point, int)) {
	return func(at grid.Point, _ int, visit func(grid.Point, int)) {
		for to, cell := range f.grid.Neighbors(at, grid.Orthogonal) {
			if cell == floor {
				visit(to, 1)
			}
		}
	}
}

func weightedWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(bfs.Weighted(pricedFloorSteps(f)))
}

// The runs are so short, and the large field so large, that any work which follows the size
// of the field would show. They are enough to include work that is done only now and then,
// such as clearing an array when a counter of one byte wraps round.
const (
	shortRunCount  = 1000
	shortRunSteps  = 2
	smallFieldSide = 50
	hugeFieldSide  = 2000
)

// shortRun walks from a cell to the one diagonally below it.
func shortRun(query func(from, to grid.Point) int, from grid.Point) int {
	return query(from, from.Add(grid.Pt(1, 1)))
}

// shortRuns sets short runs from random cells of a large open field against those on a small
// one. Each search has first crossed its whole field, so that it holds all the memory that it
// can, and has made one short run, which pays for forgetting the long one. The starts lie all
// over the field, so on the large one the same work misses the processor's cache more often.
//
//go:noinline
func shortRuns(w walk) setUp {
	return func(rng *rand.Rand) pair {
		on := func(fieldSide int) side {
			f := openField(rng, fieldSide)
			query := w(f)
			query(origin, f.farCorner())
			shortRun(query, origin)
			starts := make([]grid.Point, shortRunCount)
			for i := range starts {
				starts[i] = grid.Pt(rng.IntN(f.side-1), rng.IntN(f.side-1))
			}
			return checked(func() (steps int) {
				for _, start := range starts {
					steps += shortRun(query, start)
				}
				return steps
			}, shortRunCount*shortRunSteps)
		}
		return pair{on(hugeFieldSide), on(smallFieldSide)}
	}
}
