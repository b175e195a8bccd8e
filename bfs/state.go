package bfs

import "github.com/gridkit/gridkit/grid"

// A State is a cell together with what the walker carries there.
type State[A comparable] struct {
	Pos   grid.Point
	Extra A
}

// At is shorthand for State[A]{Pos: p, Extra: extra}.
func At[A comparable](p grid.Point, extra A) State[A] { return State[A]{p, extra} }

// FindAt is [Search.Find] for a cell with any extra: it returns a nearest state at cell,
// with its distance, or false if none is reached.
//
// On a search from [Augmented] or [Budgeted] it looks at no other cell's states. On any other
// it calls Find.
func FindAt[A comparable](s *Search[State[A]], cell grid.Point) (State[A], int, bool) {
	if s.run.FirstAt == nil {
		return s.Find(func(x State[A]) bool { return x.Pos == cell })
	}
	var first State[A]
	var dist int
	isReached := func() (ok bool) {
		first, dist, ok = s.run.FirstAt(cell)
		return ok
	}
	s.query()
	if s.run.Count > 0 && isReached() || s.addLayersUntil(isReached) {
		return first, dist, true
	}
	return State[A]{}, 0, false
}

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
