package anystate

import "github.com/gridkit/gridkit/bfs/internal/engine"

// A search is what the engines of New and Weighted share. Its items are the states of its record.
type search[S comparable] struct {
	Record[S]
	layers *engine.Layers
	tally  engine.Tally
	batch  []S   // the states whose moves are tried
	parent int32 // the position of the state whose moves are tried, or NoParent, or idle
}

// idle is the parent between two calls of Extend.
const idle = -2

// checkInCallback panics if the user has kept visit, and called it later.
func (e *search[S]) checkInCallback() {
	if e.parent == idle {
		panic("bfs: visit was called after next had returned")
	}
}

func (e *search[S]) Dist(s S) (int, bool) {
	slot, ok := e.visitedSlot(&s)
	if !ok {
		return 0, false
	}
	return e.layers.DistOf(e.layer(slot, e.layers))
}

func (e *search[S]) LastMove(s S) (from, to S, ok bool) {
	slot, _ := e.visitedSlot(&s)
	position := e.position(slot)
	to = e.State(position)
	parent := e.Parent(position)
	if parent == NoParent {
		return from, to, false
	}
	e.recent = parent // a path goes on from there
	return e.State(parent), to, true
}

func (e *search[S]) AppendStates(states []S, lo, hi int) []S {
	for position := lo; position < hi; position++ {
		states = append(states, e.state(e.entries.At(position).code))
	}
	return states
}
