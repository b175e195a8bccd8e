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
	return walkCells(onMask(f, grid.Orthogonal))
}

func terrainWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(terrainOver(newField(f.side, func() int { return 1 })))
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

func indexedWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(bfs.New(floorSteps(f)).Indexed(f.grid.Len(), f.grid.Index))
}

func newWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(bfs.New(floorSteps(f)))
}

func weightedWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(weightedOver(newField(f.side, func() int { return 1 })))
}

// shortSearch takes ten steps from the middle of an open field, large and small.
// With afterLong, the search of the large one has first crossed all of it.
//
//go:noinline
func shortSearch(w walk, afterLong bool) setUp {
	return func(rng *rand.Rand) pair {
		short := func(side int, afterLong bool) func() int {
			f := openField(rng, side)
			query := w(f)
			middle := grid.Pt(side/2, side/2)
			if afterLong {
				query(origin, f.farCorner())
			}
			return func() int { return query(middle, middle.Add(grid.Pt(5, 5))) }
		}
		return versus(short(1000, afterLong), short(50, false))
	}
}

func largeShark(rng *rand.Rand) pair {
	large, largeAnswers := sharkMix(rng, 63)
	small, smallAnswers := sharkMix(rng, sharkSide)
	return pair{checked(large, largeAnswers()), checked(small, smallAnswers())}
}

// largeLab has two viruses in the open, where three walls cannot shut in either.
// The best that they can do is to cut off the three cells of a corner.
func largeLab(rng *rand.Rand) pair {
	const cornerCells = 3
	open := func(side int) task {
		lab := walled(rng, side, 0)
		lab.set(grid.Pt(side/2-1, side/2-1), 2)
		lab.set(grid.Pt(side/2+1, side/2+1), 2)
		return labTask(lab)
	}
	return pair{checked(open(25).solver, cornerCells), checked(open(labSide).textbook, cornerCells)}
}
