package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/gridkit/gridkit/bfs"
	"github.com/gridkit/gridkit/grid"
)

// This file solves the 4x4 tray, which is known as the 15-puzzle.

const (
	side = 4

	// The search reports its progress after each batch of positions.
	batchSize = 1_000_000
)

// solveFifteen returns a shortest path, or the error of the limit.
func solveFifteen(neighbors [][]int, start, goal position, limit int, progress io.Writer) ([]position, error) {
	defer fmt.Fprintf(progress, "\r%60s\r", "") // clears the line
	batch := min(limit, batchSize)
	search := bfs.IDAStar(func(p position, _ int, visit func(position, int)) {
		to := p.gapIndex()
		for _, from := range neighbors[to] {
			visit(p.slid(from, to), 1)
		}
	}).MaxStates(batch).From(start)
	path, _, _ := search.RouteFunc(func(p position) bool { return p == goal }, leastMoves)
	for tried := batch; tried < limit && errors.Is(search.Err(), bfs.ErrMaxStates); tried += batch {
		fmt.Fprintf(progress, "\rtried %d million positions, of at most %d million", tried/1e6, limit/1e6)
		path, _, _ = search.Resume()
	}
	return path, search.Err()
}

// leastMoves is the estimate. Each tile must go to its home. If tiles are in their home row or
// column but in the wrong order, some must also leave it and come back, which takes two more
// moves each. These are known as linear conflicts.
func leastMoves(p position) (moves int) {
	var rows, cols [side]line
	for i, tile := range p[:side*side] {
		if tile == gap {
			continue
		}
		at, home := grid.Pt(i/side, i%side), grid.Pt(int(tile-1)/side, int(tile-1)%side)
		moves += at.Manhattan(home)
		if at.Row == home.Row {
			rows[at.Row].add(home.Col)
		}
		if at.Col == home.Col {
			cols[at.Col].add(home.Row)
		}
	}
	for i := range side {
		moves += 2 * (rows[i].mustLeave() + cols[i].mustLeave())
	}
	return moves
}

// A line follows the tiles of a row or a column that have their homes in it. Those that stay
// in the line must be in the right order, so they form an increasing subsequence.
type line struct {
	tiles int8
	// stay[i] is the most tiles that can stay, of those whose home is at place i or before.
	stay [side]int8
}

// add takes the next tile, whose home is at the given place of the line.
func (l *line) add(home int) {
	l.tiles++
	with := l.stay[home] + 1 // no other tile has this home
	for i := home; i < side; i++ {
		l.stay[i] = max(l.stay[i], with)
	}
}

func (l *line) mustLeave() int { return int(l.tiles - l.stay[side-1]) }
