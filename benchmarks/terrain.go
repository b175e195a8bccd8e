package main

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

func terrainOver(f field[int]) *bfs.Search[grid.Point] {
	return bfs.Terrain(f.grid, grid.Orthogonal, func(_ grid.Point, cost int) (int, bool) { return cost, true })
}

func terrainFuncOver(f field[int]) *bfs.Search[grid.Point] {
	return bfs.TerrainFunc(f.grid, grid.Orthogonal, func(_, to grid.Point, _ int) (int, bool) { return f.grid.At(to), true })
}

// warpsAgainstDeque has a walker who steps for free, and pays 1 to warp to any other
// cell of the 5x5 square around. Walls are so many that warps are often needed.
func warpsAgainstDeque(rng *rand.Rand) pair {
	f := newField(mediumSide, func() byte { return either(rng, 50, wall, floor) })
	for i := range f.side { // a diagonal of floor joins the corners
		f.set(grid.Pt(i, i), floor)
	}
	square := append(grid.Box(warpReach), origin)
	s := bfs.Terrain(f.grid, square, func(move grid.Point, to byte) (int, bool) {
		if move.Manhattan(origin) == 1 {
			return 0, to == floor
		}
		return 1, to == floor
	})
	return versus(func() survey { return surveyOf(s.From(origin), f.farCorner()) }, warpSearch(f))
}

const warpReach = 2

// warpSearch returns a 0-1 BFS over a padded array. A wall's distance is -1, which
// no move improves, so that a move costs one test.
//
//go:noinline
func warpSearch(f field[byte]) func() survey {
	width := f.side + 2*warpReach
	place := func(p grid.Point) int32 { return int32((p.Row+warpReach)*width + p.Col + warpReach) }
	var steps, warps []int32
	for _, move := range grid.Box(warpReach) {
		if offset := place(move) - place(origin); move.Manhattan(origin) == 1 {
			steps = append(steps, offset)
		} else {
			warps = append(warps, offset)
		}
	}
	unreached := slices.Repeat([]int32{-1}, width*width)
	for _, p := range grid.FindAll(f.grid, floor) {
		unreached[place(p)] = math.MaxInt32
	}
	dist := make([]int32, len(unreached))

	// A cell enters the deque at most twice: by a warp, and then by a step.
	type entry struct{ at, dist int32 }
	ring := make([]entry, 1<<bits.Len(uint(2*len(f.cells))))
	return func() survey {
		copy(dist, unreached)
		dist[place(origin)] = 0
		ring[0] = entry{place(origin), 0}
		mask := len(ring) - 1
		settled := 0
		for front, back := 0, 1; front != back; {
			e := ring[front&mask]
			front++
			if e.dist > dist[e.at] {
				continue
			}
			settled++
			for _, step := range steps {
				if to := e.at + step; e.dist < dist[to] {
					dist[to] = e.dist
					front--
					ring[front&mask] = entry{to, e.dist}
				}
			}
			for _, warp := range warps {
				if to := e.at + warp; e.dist+1 < dist[to] {
					dist[to] = e.dist + 1
					ring[back&mask] = entry{to, e.dist + 1}
					back++
				}
			}
		}
		return survey{settled, int(dist[place(f.farCorner())])}
	}
}
