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

// keysAgainstNew visits every cell with every set of keys, by the two searches that can.
func keysAgainstNew(rng *rand.Rand) pair {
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
	augmented := bfs.Augmented(f.grid, grid.Orthogonal, unlock)
	general := bfs.New(func(at bfs.State[uint8], _ int, visit func(bfs.State[uint8])) {
		for to, cell := range f.grid.Neighbors(at.Pos, grid.Orthogonal) {
			if keys, ok := unlock(at.Extra, to.Sub(at.Pos), cell); ok {
				visit(bfs.At(to, keys))
			}
		}
	})
	start, goal := bfs.At(origin, uint8(0)), bfs.At(f.farCorner(), uint8(allKeys))
	return versus(
		func() survey { return surveyOf(augmented.From(start), goal) },
		func() survey { return surveyOf(general.From(start), goal) },
	)
}
