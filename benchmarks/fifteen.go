package main

import (
	"math"
	"math/rand/v2"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// A fifteen is a position of the 15-puzzle. In the goal, tile i is at place i, and the gap is
// tile 0. Both sides update gap and away with each move.
type fifteen struct {
	tiles [16]int8
	gap   int8
	away  int8 // the steps from each tile to its home, added up
}

// korfTwelve is number 12 in Korf, "Depth-first iterative-deepening", Artificial Intelligence 27, 1985.
var korfTwelve = newFifteen([16]int8{14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15})

// trayNeighbors lists the places next to each place, and traySteps the steps between any two.
var trayNeighbors, traySteps = trayTables()

func trayTables() (neighbors [16][]int8, steps [16][16]int8) {
	for i := range 16 {
		for j := range 16 {
			steps[i][j] = int8(grid.Pt(i/4, i%4).Manhattan(grid.Pt(j/4, j%4)))
			if steps[i][j] == 1 {
				neighbors[i] = append(neighbors[i], int8(j))
			}
		}
	}
	return neighbors, steps
}

func newFifteen(tiles [16]int8) fifteen {
	f := fifteen{tiles: tiles}
	for place, tile := range tiles {
		if tile == 0 {
			f.gap = int8(place)
		} else {
			f.away += traySteps[tile][place]
		}
	}
	return f
}

// slide moves the tile at a place into the gap.
func (f *fifteen) slide(from int8) {
	tile := f.tiles[from]
	f.away += traySteps[tile][f.gap] - traySteps[tile][from]
	f.tiles[f.gap] = tile
	f.tiles[from] = 0
	f.gap = from
}

func fifteenSlides(f fifteen, _ int, visit func(fifteen, int)) {
	for _, from := range trayNeighbors[f.gap] {
		next := f
		next.slide(from)
		visit(next, 1)
	}
}

// fifteenByIDAStar returns the number of moves.
func fifteenByIDAStar() int {
	search := bfs.IDAStar(fifteenSlides).From(korfTwelve)
	_, moves, _ := search.RouteFunc(func(f fifteen) bool { return f.away == 0 }, func(f fifteen) int { return int(f.away) })
	return moves
}

func fifteenAgainstRecursion(*rand.Rand) pair {
	return versus(fifteenByIDAStar, func() int {
		d := deepening{tray: korfTwelve, bound: int(korfTwelve.away), nextBound: math.MaxInt}
		for !d.search(0, -1) {
			d.bound, d.nextBound = d.nextBound, math.MaxInt
		}
		return len(d.slid)
	})
}

// A deepening is a hand-written IDA*. The only cycle that it avoids is a move straight back.
type deepening struct {
	tray             fifteen
	bound, nextBound int
	slid             []int8 // the tiles of the solution, last first
}

func (d *deepening) search(moves int, lastGap int8) bool {
	if least := moves + int(d.tray.away); least > d.bound {
		d.nextBound = min(d.nextBound, least)
		return false
	}
	if d.tray.away == 0 {
		return true
	}
	gap := d.tray.gap
	for _, from := range trayNeighbors[gap] {
		if from == lastGap {
			continue
		}
		d.tray.slide(from)
		solved := d.search(moves+1, gap)
		d.tray.slide(gap)
		if solved {
			d.slid = append(d.slid, d.tray.tiles[from])
			return true
		}
	}
	return false
}
