package opencells

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// This file expands cells for a cellEngine that may not cut corners. It keeps the source's
// answers in an array of its own, since the marks cannot tell whether a cell is open: an open
// cell may not be visited yet, and a closed one may be a start.

// isOpen asks the source about a cell, at most once in a run.
func (e *cellEngine) isOpen(cell int32) bool {
	if e.answers[cell] < e.closed {
		open := e.marks[cell] != borderMark && e.source.isOpen(e.Point(cell))
		e.answers[cell] = e.closed + uint32(engine.OneIf(open))
	}
	return e.answers[cell] > e.closed
}

// visitRoundCorners visits the open cells, not met before, that are one move from some others.
// It puts them at the front of out, and returns their number.
func (e *cellEngine) visitRoundCorners(out, from []int32) (n int) {
	if e.answers == nil {
		e.answers = make([]uint32, e.Size)
	}
	for _, cell := range from {
		// Ask about all four sides now: the grid may have changed when a path needs them.
		for _, side := range [4]int{-e.Width, -1, 1, e.Width} {
			e.isOpen(cell + int32(side))
		}
		for i, move := range e.Moves {
			to := cell + e.Offsets[i]
			if e.marks[to] >= e.closed || !e.allows(cell, move) {
				continue
			}
			if !e.isOpen(to) {
				e.marks[to] = e.closed
				continue
			}
			e.marks[to] = e.newest
			out[n] = to
			n++
		}
	}
	return n
}

// allows reports whether a move from a cell that was expanded cuts no corner.
func (e *cellEngine) allows(from int32, move grid.Point) bool {
	if !board.IsDiagonal(move) {
		return true
	}
	return e.answers[int(from)+move.Row*e.Width] > e.closed && e.answers[int(from)+move.Col] > e.closed
}
