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

func (s *arraySearch) run(start grid.Point) survey {
	side, cells := s.field.side, s.field.cells
	dist := s.dist
	clear(dist)
	dist[start.Row*side+start.Col] = 1
	queue := append(s.buffer, start)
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
		baseline := newArraySearch(f)
		return versus(
			func() survey { return surveyOf(s.From(origin), f.farCorner()) },
			func() survey { return baseline.run(origin) },
		)
	}
}

// A robot takes a move to step ahead, or to turn a quarter either way.
type robot struct{ row, col, heading int }

func headingsAgainstArrays(rng *rand.Rand) pair {
	f := roughField(rng, mediumSide)
	side, cells := f.side, f.cells
	index := func(r robot) int { return (r.row*side+r.col)*4 + r.heading }
	start, goal := robot{}, robot{side - 1, side - 1, 0}

	s := bfs.New(func(at robot, _ int, visit func(robot)) {
		visit(robot{at.row, at.col, (at.heading + 1) & 3})
		visit(robot{at.row, at.col, (at.heading + 3) & 3})
		if r, c := at.row+rowSteps[at.heading], at.col+colSteps[at.heading]; inside(r, c, side) && cells[r*side+c] == floor {
			visit(robot{r, c, at.heading})
		}
	}).Indexed(4*len(cells), index)

	dist, buffer := make([]int32, 4*len(cells)), make([]robot, 0, 4*len(cells))
	return versus(
		func() survey { return surveyOf(s.From(start), goal) },
		func() survey {
			clear(dist)
			queue := buffer
			push := func(to robot, d int32) {
				if i := index(to); dist[i] == 0 {
					dist[i] = d
					queue = append(queue, to)
				}
			}
			push(start, 1)
			for head := 0; head < len(queue); head++ {
				at := queue[head]
				d := dist[index(at)] + 1
				push(robot{at.row, at.col, (at.heading + 1) & 3}, d)
				push(robot{at.row, at.col, (at.heading + 3) & 3}, d)
				if r, c := at.row+rowSteps[at.heading], at.col+colSteps[at.heading]; inside(r, c, side) && cells[r*side+c] == floor {
					push(robot{r, c, at.heading}, d)
				}
			}
			return survey{len(queue), int(dist[index(goal)]) - 1}
		},
	)
}
