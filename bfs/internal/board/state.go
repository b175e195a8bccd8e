package board

import "github.com/gridkit/gridkit/grid"

// A State has the fields of bfs.State, which this package cannot import.
type State[A comparable] struct {
	Pos   grid.Point
	Extra A
}

// StateWith is the constraint that bfs.State[A] meets. Such a type converts to and from
// State[A] at no cost.
type StateWith[A comparable] interface {
	~struct {
		Pos   grid.Point
		Extra A
	}
}
