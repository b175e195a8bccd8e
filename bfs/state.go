package bfs

import "github.com/gridkit/gridkit/grid"

// A State is a cell together with what the walker carries there.
type State[A comparable] struct {
	Pos   grid.Point
	Extra A
}

// At is shorthand for State[A]{Pos: p, Extra: extra}.
func At[A comparable](p grid.Point, extra A) State[A] { return State[A]{p, extra} }

// Positions returns the cell of each state, in a new slice. It is nil if there are
// no states, as for a path that was not found.
func Positions[A comparable](states []State[A]) []grid.Point {
	if len(states) == 0 {
		return nil
	}
	cells := make([]grid.Point, len(states))
	for i, s := range states {
		cells[i] = s.Pos
	}
	return cells
}

// Moves returns the move from each cell of path to the next, in a new slice. It is
// nil for a path of fewer than two cells.
func Moves(path []grid.Point) []grid.Point {
	if len(path) < 2 {
		return nil
	}
	moves := make([]grid.Point, len(path)-1)
	for i := range moves {
		moves[i] = path[i+1].Sub(path[i])
	}
	return moves
}
