package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

func onMask(f field[byte], moves []grid.Point) *bfs.Search[grid.Point] {
	return bfs.OnMask(grid.MaskOf(f.grid, isFloor), moves)
}

//go:noinline
func maskAgainstFlat(lay layout) setUp {
	return func(rng *rand.Rand) pair {
		f := lay(rng, largeSide)
		s := onMask(f, grid.Orthogonal)
		return versus(func() survey { return surveyOf(s.From(origin), f.farCorner()) }, newFlatSearch(f).run)
	}
}

func coldMaskAgainstFlat(rng *rand.Rand) pair {
	f := roughField(rng, largeSide)
	return versus(
		func() survey { return surveyOf(onMask(f, grid.Orthogonal).From(origin), f.farCorner()) },
		func() survey { return newFlatSearch(f).run() },
	)
}

// knightAgainstFlat has moves too long for OnMask to advance 64 cells at a time.
// The baseline is a flatSearch with a border of two cells, and a loop over the moves.
func knightAgainstFlat(rng *rand.Rand) pair {
	const border, width = 2, largeSide + 4
	f := roughField(rng, largeSide)
	f.set(grid.Pt(1, 2), floor) // a way out of the corner
	f.set(grid.Pt(2, 1), floor)
	s := onMask(f, grid.Knight)

	place := func(p grid.Point) int32 { return int32((p.Row+border)*width + p.Col + border) }
	var jumps [8]int32
	for i, move := range grid.Knight {
		jumps[i] = place(move) - place(origin)
	}
	dist := make([]int32, width*width)
	for _, p := range grid.FindAll(f.grid, floor) {
		dist[place(p)] = -1
	}
	buffer := make([]int32, 0, len(f.cells))
	return versus(
		func() survey { return surveyOf(s.From(origin), f.farCorner()) },
		func() survey {
			forgetDistances(dist)
			dist[place(origin)] = 1
			queue := append(buffer, place(origin))
			for head := 0; head < len(queue); head++ {
				at := queue[head]
				d := dist[at] + 1
				for _, jump := range &jumps {
					if to := at + jump; dist[to] < 0 {
						dist[to] = d
						queue = append(queue, to)
					}
				}
			}
			return survey{len(queue), max(int(dist[place(f.farCorner())])-1, -1)}
		},
	)
}
