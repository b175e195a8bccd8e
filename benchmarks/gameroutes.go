package main

import (
	"math/rand/v2"

	"codeberg.org/anaseto/gruid"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// A routeFinder returns the number of cells on a shortest path. It reuses its memory.
type routeFinder func(from, to grid.Point) int

// routesOver times ten routes between random cells.
//
//go:noinline
func routesOver(lay layout, ours, theirs func(field[byte]) routeFinder) setUp {
	return func(rng *rand.Rand) pair {
		f := lay(rng, gameSide)
		starts, goals := joinedCells(rng, f, 10), joinedCells(rng, f, 10)
		return versus(eachRoute(ours(f), starts, goals), eachRoute(theirs(f), starts, goals))
	}
}

//go:noinline
func eachRoute(find routeFinder, starts, goals []grid.Point) func() int {
	return func() (cells int) {
		for i, start := range starts {
			cells += find(start, goals[i])
		}
		return cells
	}
}

//go:noinline
func byJumpPoint(moves []grid.Point) func(field[byte]) routeFinder {
	return func(f field[byte]) routeFinder {
		search := bfs.JumpPoint(grid.MaskOf(f.grid, isFloor), moves)
		return func(from, to grid.Point) int {
			path, _, _ := search.From(from).Route(to)
			return len(path)
		}
	}
}

func byAStar(f field[byte]) routeFinder {
	search := bfs.AStar(pricedFloorSteps(f)).Indexed(f.grid.Len(), f.grid.Index)
	return func(from, to grid.Point) int {
		path, _, _ := search.From(from).Route(to, grid.Point.Manhattan)
		return len(path)
	}
}

func gruidPoint(p grid.Point) gruid.Point { return gruid.Point{X: p.Col, Y: p.Row} }

// byGruidAStar is used in place of gruid's jump point search, which
// cuts corners and counts a diagonal as 1.
func byGruidAStar(f field[byte]) routeFinder {
	finder, walker := forGruid(f)
	king := kingPather{walker}
	return func(from, to grid.Point) int { return len(finder.AstarPath(king, gruidPoint(from), gruidPoint(to))) }
}

// A kingPather has the moves and lengths of JumpPoint with grid.King.
type kingPather struct{ *pather }

func (k kingPather) Neighbors(at gruid.Point) []gruid.Point {
	return k.neighbors.All(at, func(to gruid.Point) bool {
		straight := to.X == at.X || to.Y == at.Y
		return k.passable(to) && (straight || k.passable(gruid.Point{X: at.X, Y: to.Y}) && k.passable(gruid.Point{X: to.X, Y: at.Y}))
	})
}

func (k kingPather) Cost(from, to gruid.Point) int { return k.Estimation(from, to) }

func (kingPather) Estimation(from, to gruid.Point) int {
	const straight, diagonal = 5741, 8119 // within 0.00000002 of √2
	d := to.Sub(from)
	cols, rows := max(d.X, -d.X), max(d.Y, -d.Y)
	return max(rows, cols)*straight + min(rows, cols)*(diagonal-straight)
}
