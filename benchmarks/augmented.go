package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

const keyKinds = 6

// unlock is the rule of a field in which a to f are keys and A to F their doors.
func unlock(keys uint8, _ grid.Point, to byte) (uint8, bool) {
	switch {
	case to >= 'a':
		return keys | 1<<(to-'a'), true
	case to >= 'A':
		return keys, keys&(1<<(to-'A')) != 0
	}
	return keys, to == floor
}

func keysAgainstArrays(rng *rand.Rand) pair {
	const side, allKeys = 200, 1<<keyKinds - 1
	f := roughField(rng, side)
	for kind := range byte(keyKinds) {
		scatter(rng, f, 100, 'A'+kind)
		scatter(rng, f, 4, 'a'+kind)
	}
	// An open edge keeps the doors from shutting the walker in.
	for p := range f.grid.Border() {
		f.set(p, floor)
	}
	s := bfs.Augmented(f.grid, grid.Orthogonal, unlock)

	type walker struct {
		row, col int32
		keys     uint8
	}
	cells := f.cells
	dist, buffer := make([]int32, side*side<<keyKinds), make([]walker, 0, side*side<<keyKinds)
	return versus(
		func() survey {
			return surveyOf(s.From(bfs.At(origin, uint8(0))), bfs.At(f.farCorner(), uint8(allKeys)))
		},
		func() survey {
			clear(dist)
			dist[0] = 1
			queue := append(buffer, walker{})
			for head := 0; head < len(queue); head++ {
				at := queue[head]
				d := dist[(int(at.keys)*side+int(at.row))*side+int(at.col)]
				for i := range rowSteps {
					r, c := int(at.row)+rowSteps[i], int(at.col)+colSteps[i]
					if !inside(r, c, side) {
						continue
					}
					keys, ok := unlock(at.keys, grid.Point{}, cells[r*side+c])
					if to := (int(keys)*side+r)*side + c; ok && dist[to] == 0 {
						dist[to] = d + 1
						queue = append(queue, walker{int32(r), int32(c), keys})
					}
				}
			}
			return survey{len(queue), int(dist[len(dist)-1]) - 1}
		},
	)
}
