package main

import (
	"math/rand/v2"
	"slices"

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

// noLeftTurnsAgainstArrays has a car that goes ahead or turns right. Its heading is the
// extra. Both sides keep parents, and give the length of the path to the far corner.
func noLeftTurnsAgainstArrays(rng *rand.Rand) pair {
	const side, east = 300, 1
	f := newField(side, func() byte { return either(rng, 10, wall, floor) })
	for p := range f.grid.Border() { // an open edge makes sure of a way
		f.set(p, floor)
	}
	steer := func(heading, move grid.Point, to byte) (grid.Point, bool) {
		return move, to == floor && (move == heading || move == heading.TurnRight())
	}

	type car struct{ row, col, heading int16 }
	index := func(c car) int { return (int(c.row)*side+int(c.col))*4 + int(c.heading) }
	cells := f.cells
	return versus(
		func() int {
			s := bfs.Augmented(f.grid, grid.Orthogonal, steer).From(bfs.At(origin, grid.Right))
			return len(s.Path(bfs.At(f.farCorner(), grid.Down)))
		},
		func() int {
			start, goal := car{0, 0, east}, car{side - 1, side - 1, east + 1}
			parent := make([]int32, 4*side*side) // one more than its place in the queue
			parent[index(start)] = 1
			queue := []car{start}
			for head := 0; parent[index(goal)] == 0; head++ {
				at := queue[head]
				for _, heading := range [2]int16{at.heading, (at.heading + 1) & 3} {
					r, c := int(at.row)+rowSteps[heading], int(at.col)+colSteps[heading]
					to := car{int16(r), int16(c), heading}
					if inside(r, c, side) && cells[r*side+c] == floor && parent[index(to)] == 0 {
						parent[index(to)] = int32(head + 1)
						queue = append(queue, to)
					}
				}
			}
			path := []car{goal}
			for at := goal; at != start; path = append(path, at) {
				at = queue[parent[index(at)]-1]
			}
			slices.Reverse(path)
			return len(path)
		},
	)
}
