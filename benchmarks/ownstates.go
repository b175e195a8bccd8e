package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// floorSteps describes the cells of f to New.
//
//go:noinline
func floorSteps(f field[byte]) func(grid.Point, int, func(grid.Point)) {
	return func(at grid.Point, _ int, visit func(grid.Point)) {
		for to, cell := range f.grid.Neighbors(at, grid.Orthogonal) {
			if cell == floor {
				visit(to)
			}
		}
	}
}

// An arraySearch is the plain hand-written search of cells. Like most arrays here,
// dist holds one more than each distance, so that 0 means "not reached".
type arraySearch struct {
	field  field[byte]
	dist   []int32
	buffer []grid.Point
}

func newArraySearch(f field[byte]) *arraySearch {
	return &arraySearch{f, make([]int32, len(f.cells)), make([]grid.Point, 0, len(f.cells))}
}

func (s *arraySearch) run() survey {
	side, cells := s.field.side, s.field.cells
	dist := s.dist
	clear(dist)
	dist[0] = 1
	queue := append(s.buffer, origin)
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		d := dist[at.Row*side+at.Col]
		for i := range rowSteps {
			r, c := at.Row+rowSteps[i], at.Col+colSteps[i]
			if to := r*side + c; inside(r, c, side) && cells[to] == floor && dist[to] == 0 {
				dist[to] = d + 1
				queue = append(queue, grid.Pt(r, c))
			}
		}
	}
	return survey{len(queue), int(dist[len(dist)-1]) - 1}
}

// cellsAgainstArrays walks the cells with New.
//
//go:noinline
func cellsAgainstArrays(indexed bool) setUp {
	return func(rng *rand.Rand) pair {
		f := roughField(rng, mediumSide)
		s := bfs.New(floorSteps(f))
		if indexed {
			s.Indexed(f.grid.Len(), f.grid.Index)
		}
		return versus(func() survey { return surveyOf(s.From(origin), f.farCorner()) }, newArraySearch(f).run)
	}
}

func tinyNewAgainstArrays(rng *rand.Rand) pair {
	f := roughField(rng, tinySide)
	next := floorSteps(f)
	return versus(
		func() survey { return surveyOf(bfs.New(next).From(origin), f.farCorner()) },
		func() survey { return newArraySearch(f).run() },
	)
}
