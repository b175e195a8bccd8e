package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// warmOnGrid returns a survey of f that reuses one search.
func warmOnGrid(f field[byte]) func() survey {
	s := bfs.OnGrid(f.grid, grid.Orthogonal, isFloor)
	return func() survey { return surveyOf(s.From(origin), f.farCorner()) }
}

func warmAgainstFlat(rng *rand.Rand) pair {
	f := maze(rng, largeSide)
	return versus(warmOnGrid(f), newFlatSearch(f).run)
}

//go:noinline
func maskAgainstFlat(lay layout) setUp {
	return func(rng *rand.Rand) pair {
		f := lay(rng, largeSide)
		s := bfs.OnMask(grid.MaskOf(f.grid, isFloor), grid.Orthogonal)
		return versus(func() survey { return surveyOf(s.From(origin), f.farCorner()) }, newFlatSearch(f).run)
	}
}

// A flatSearch is as tight as a hand-written search gets: walls and a border are
// marked in the array of distances, so that a move costs one test.
type flatSearch struct {
	field field[byte]
	dist  []int32 // 0 for a wall, -1 if not reached, or else one more than the distance
	queue []int32 // the cells that the last run reached
}

func newFlatSearch(f field[byte]) *flatSearch {
	width := f.side + 2
	s := &flatSearch{f, make([]int32, width*width), make([]int32, 0, len(f.cells))}
	for r := range f.side {
		row := s.dist[(r+1)*width+1:]
		for c, cell := range f.cells[r*f.side : (r+1)*f.side] {
			if cell == floor {
				row[c] = -1
			}
		}
	}
	return s
}

func (s *flatSearch) run() survey {
	dist := s.dist
	width := int32(s.field.side + 2)
	if len(s.queue) > 0 {
		for i, d := range dist {
			dist[i] = (-d | d) >> 31 // -1 for all but the walls, with no branch to mispredict
		}
	}
	start := width + 1
	dist[start] = 1
	queue := append(s.queue[:0], start)
	for head := 0; head < len(queue); head++ {
		at := queue[head]
		d := dist[at] + 1
		if to := at - width; dist[to] < 0 {
			dist[to] = d
			queue = append(queue, to)
		}
		if to := at - 1; dist[to] < 0 {
			dist[to] = d
			queue = append(queue, to)
		}
		if to := at + 1; dist[to] < 0 {
			dist[to] = d
			queue = append(queue, to)
		}
		if to := at + width; dist[to] < 0 {
			dist[to] = d
			queue = append(queue, to)
		}
	}
	s.queue = queue
	return survey{len(queue), max(int(dist[(width-2)*(width+1)])-1, -1)}
}
