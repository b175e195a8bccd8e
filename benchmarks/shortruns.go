package main

import (
	"math/rand/v2"
	"strings"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// A query returns the distance between two cells. It reuses one search.
type query func(from, to grid.Point) int

func cellQuery(s *bfs.Search[grid.Point]) query {
	return func(from, to grid.Point) int { return s.From(from).DistOr(to, -1) }
}

func stateQuery(s *bfs.Search[bfs.State[int]]) query {
	return func(from, to grid.Point) int { return s.From(bfs.At(from, 0)).DistOr(bfs.At(to, 0), -1) }
}

func costsOne(_ grid.Point, to byte) (int, bool)              { return 1, to == floor }
func spendsNothing(_ grid.Point, to byte) (int, bool)         { return 0, to == floor }
func keepsExtra(extra int, _ grid.Point, to byte) (int, bool) { return extra, to == floor }

// shortRows returns the rows that show how much more a short run costs on a large grid.
func shortRows() []comparison {
	row := func(name string, search func(field[byte]) query) comparison {
		work := "`" + name + "`, 1,000 runs of two steps on 2000x2000"
		return comparison{"short/" + strings.ToLower(name), work, "the same on 50x50", shortRuns(search)}
	}
	steps := grid.Orthogonal
	return []comparison{
		row("OnGrid", func(f field[byte]) query { return cellQuery(bfs.OnGrid(f.grid, steps, isFloor)) }),
		row("OnMask", func(f field[byte]) query { return cellQuery(bfs.OnMask(grid.MaskOf(f.grid, isFloor), steps)) }),
		row("Terrain", func(f field[byte]) query { return cellQuery(bfs.Terrain(f.grid, steps, costsOne)) }),
		row("Budgeted", func(f field[byte]) query { return stateQuery(bfs.Budgeted(f.grid, steps, spendsNothing)) }),
		row("Augmented", func(f field[byte]) query { return stateQuery(bfs.Augmented(f.grid, steps, keepsExtra)) }),
		row("New", func(f field[byte]) query { return cellQuery(bfs.New(floorSteps(f))) }),
		row("Weighted", func(f field[byte]) query { return cellQuery(bfs.Weighted(pricedFloorSteps(f))) }),
	}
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
func (q query) shortRun(from grid.Point) int { return q(from, from.Add(grid.Pt(1, 1))) }

// shortRuns sets short runs from random cells of a large open field against those on a small
// one. Each search has first crossed its whole field, so that it holds all the memory that it
// can, and has made one short run, which pays for forgetting the long one. The starts lie all
// over the field, so on the large one the same work misses the processor's cache more often.
//
//go:noinline
func shortRuns(search func(field[byte]) query) setUp {
	return func(rng *rand.Rand) pair {
		on := func(fieldSide int) side {
			f := openField(rng, fieldSide)
			q := search(f)
			q(origin, f.farCorner())
			q.shortRun(origin)
			starts := make([]grid.Point, shortRunCount)
			for i := range starts {
				starts[i] = grid.Pt(rng.IntN(f.side-1), rng.IntN(f.side-1))
			}
			return checked(func() (steps int) {
				for _, start := range starts {
					steps += q.shortRun(start)
				}
				return steps
			}, shortRunCount*shortRunSteps)
		}
		return pair{on(hugeFieldSide), on(smallFieldSide)}
	}
}
