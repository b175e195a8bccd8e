package main

import (
	"math/rand/v2"

	"github.com/gridkit/gridkit/grid"
)

const (
	floor byte = '.'
	wall  byte = '#'

	largeSide  = 1023
	mediumSide = 500
	tinySide   = 8
)

// A field is a square of cells in two forms, so that neither side pays to convert it.
type field[T any] struct {
	side  int
	cells []T // in reading order
	grid  *grid.Grid[T]
}

// origin is where most searches start.
var origin grid.Point

func newField[T any](side int, cell func() T) field[T] {
	f := field[T]{side, make([]T, side*side), grid.New[T](side, side)}
	for p := range f.grid.All() {
		f.set(p, cell())
	}
	return f
}

func (f field[T]) set(p grid.Point, v T) {
	f.cells[f.grid.Index(p)] = v
	f.grid.Set(p, v)
}

func (f field[T]) farCorner() grid.Point { return grid.Pt(f.side-1, f.side-1) }

func isFloor(c byte) bool { return c == floor }

// A layout makes a field of floor and walls in which the corners are joined.
type layout func(rng *rand.Rand, side int) field[byte]

func openField(_ *rand.Rand, side int) field[byte] {
	return newField(side, func() byte { return floor })
}

// roughField has a quarter walls. It draws until the corners are joined, since
// a start that is walled in would leave nothing to time.
func roughField(rng *rand.Rand, side int) field[byte] {
	for {
		f := newField(side, func() byte { return either(rng, 25, wall, floor) })
		f.set(origin, floor)
		if newFlatSearch(f).run().toGoal >= 0 {
			return f
		}
	}
}

// maze is carved depth first, which gives long winding corridors. side must be odd.
func maze(rng *rand.Rand, side int) field[byte] {
	f := newField(side, func() byte { return wall })
	f.set(origin, floor)
	var ways []grid.Point
	for stack := []grid.Point{origin}; len(stack) > 0; {
		at := stack[len(stack)-1]
		ways = ways[:0]
		for _, step := range grid.Orthogonal {
			if f.grid.AtOr(at.Add(step.Mul(2)), floor) == wall {
				ways = append(ways, step)
			}
		}
		if len(ways) == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		step := ways[rng.IntN(len(ways))]
		room := at.Add(step.Mul(2))
		f.set(at.Add(step), floor)
		f.set(room, floor)
		stack = append(stack, room)
	}
	return f
}

// either returns a so many times in a hundred, and otherwise b.
func either[T any](rng *rand.Rand, percent int, a, b T) T {
	if rng.IntN(100) < percent {
		return a
	}
	return b
}

// scatter sets n distinct cells of f to v.
func scatter[T any](rng *rand.Rand, f field[T], n int, v T) {
	for _, i := range rng.Perm(len(f.cells))[:n] {
		f.set(grid.Pt(i/f.side, i%f.side), v)
	}
}

// The steps of the hand-written searches.
var (
	rowSteps = [4]int{-1, 0, 1, 0}
	colSteps = [4]int{0, 1, 0, -1}
)

func inside(r, c, side int) bool { return r >= 0 && r < side && c >= 0 && c < side }
