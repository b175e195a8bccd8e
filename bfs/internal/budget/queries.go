package budget

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// This file answers questions about the arrivals that were kept.

// find returns the position of the first arrival at the cell of target that has at least its
// budget left, or none.
func (e *search[S, T]) find(target state) int {
	first := none
	if !e.In(target.Pos) {
		return first
	}
	for i := int(e.latest[e.Cell(target.Pos)]) - 1; i != none && e.kept.At(i).left >= target.Extra; i = int(e.kept.At(i).previous) {
		first = i
	}
	return first
}

func (e *search[S, T]) stateAt(position int) S {
	a := e.kept.At(position)
	return S(state{Pos: e.Point(a.cell), Extra: a.left})
}

func (e *search[S, T]) Dist(s S) (int, bool) {
	position := e.find(state(s))
	if position == none {
		return 0, false
	}
	return e.layers.DistAt(position)
}

func (e *search[S, T]) LastMove(s S) (from, to S, ok bool) {
	position := e.find(state(s))
	parent := int(*e.parents.At(position))
	if parent == none {
		return from, e.stateAt(position), false
	}
	return e.stateAt(parent), e.stateAt(position), true
}

func (e *search[S, T]) AppendStates(states []S, lo, hi int) []S {
	for position := lo; position < hi; position++ {
		states = append(states, e.stateAt(position))
	}
	return states
}

func (e *search[S, T]) firstAt(cell grid.Point) (first S, dist int, ok bool) {
	if dist, ok = e.Dist(S(state{Pos: cell})); ok {
		first = e.stateAt(e.find(state{Pos: cell}))
	}
	return first, dist, ok
}

func (e *search[S, T]) Successors(ofRun, _ bool) engine.Next[S] {
	return board.StateSuccessors[S](&e.Kinds, ofRun, func(left int, move grid.Point, to T) (int, bool) {
		price := board.Price(e.spend, "price", move, to)
		return left - int(price), price <= uint(left)
	})
}
