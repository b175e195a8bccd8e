package main

import (
	"math/rand/v2"
	"runtime"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// A walk makes one search of f, and returns a query that reuses it.
type walk func(f field[byte]) func(from, to grid.Point) int

func walkCells(s *bfs.Search[grid.Point]) func(from, to grid.Point) int {
	return func(from, to grid.Point) int { return distOr(s.From(from).Dist(to)) }
}

func walkStates(s *bfs.Search[bfs.State[int]]) func(from, to grid.Point) int {
	return func(from, to grid.Point) int { return distOr(s.From(bfs.At(from, 0)).Dist(bfs.At(to, 0))) }
}

func onGridWalk(f field[byte]) func(from, to grid.Point) int {
	return walkCells(bfs.OnGrid(f.grid, grid.Orthogonal, isFloor))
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

func hashedWalk(f field[byte]) func(from, to grid.Point) int {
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
			query, middle := w(f), grid.Pt(side/2, side/2)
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

const (
	memoryName = "memory/augmented"
	memoryWork = "all that `Augmented` allocates for 1000x1000 by eleven extras"

	memorySide, memoryExtras = 1000, 11
	memoryStates             = memorySide * memorySide * memoryExtras
)

// augmentedBytes returns what a cold search allocates when its extra is a clock.
// As the period is odd, the walker can be on every cell at every hour.
func augmentedBytes() (float64, error) {
	g := grid.New[byte](memorySide, memorySide)
	tick := func(hour int, _ grid.Point, _ byte) (int, bool) { return (hour + 1) % memoryExtras, true }
	search := checked(func() int { return bfs.Augmented(g, grid.Orthogonal, tick).From(bfs.At(origin, 0)).Run() }, memoryStates)

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := search()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc), err
}
