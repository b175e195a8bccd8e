package extraset

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// New returns the space of bfs.Augmented.
func New[S board.StateWith[A], T, A comparable](g *grid.Grid[T], moves []grid.Point, rule func(extra A, move grid.Point, to T) (A, bool)) engine.Space[S] {
	e := &translator[S, T, A]{Kinds: board.NewKinds(g, moves), ask: rule, extras: container.NewHashIndex[A]()}
	e.search = newSearch(&e.Board, e.ByCell, e)
	return engine.Space[S]{Engine: e, Moves: e, Grid: e, Arrivals: e}
}

// A translator is the engine. It translates between the user's states and the indexes of a search.
type translator[S board.StateWith[A], T, A comparable] struct {
	board.Kinds[T]
	search
	ask    func(A, grid.Point, T) (A, bool)
	extras *container.HashIndex[A]

	// Memory for a batch: the extras that the rule has changed, and their indexes.
	changed []A
	indexes []int32
}

func (e *translator[S, T, A]) CheckStarts(starts []S) {
	e.CheckShape()
	for _, s := range starts {
		e.CheckStart(board.State[A](s).Pos)
	}
}

func (e *translator[S, T, A]) Reset(layers *engine.Layers) {
	e.reset(layers, &e.Dirty)
	e.Forget()
	e.extras.Reset()
}

func (e *translator[S, T, A]) apply(trials []trial) []trial {
	const changed = -1
	allowed := trials[:0]
	e.changed = e.changed[:0]
	for _, t := range trials {
		before := e.extras.Keys[t.before]
		after, ok := e.ask(before, e.Moves[t.move], e.ValueAt(t.to))
		if !ok {
			continue
		}
		t.after = t.before
		if after != before {
			t.after = changed
			e.changed = append(e.changed, after)
		}
		allowed = append(allowed, t)
	}
	e.indexes = e.extras.AddAll(e.indexes[:0], e.changed)
	e.addGroups()
	indexes := e.indexes
	for i := range allowed {
		if allowed[i].after == changed {
			allowed[i].after = indexes[0]
			indexes = indexes[1:]
		}
	}
	return allowed
}

// addGroups makes sure that every extra has a group.
func (e *translator[S, T, A]) addGroups() {
	for 32*len(e.marks.arrays) < len(e.extras.Keys) {
		e.addGroup()
	}
}

func (e *translator[S, T, A]) Extend(lo, hi, _ int, starts []S) (items, states int) {
	if lo < hi {
		e.expand(lo, hi)
	}
	for _, start := range starts {
		s := board.State[A](start)
		e.Dirty.Add(e.Cell(s.Pos), e.Size)
		extra, _ := e.extras.Add(s.Extra)
		e.addGroups()
		e.addStart(e.Cell(s.Pos), int32(extra))
	}
	if hi == e.layers.Items() {
		e.endFronts()
	}
	return e.layers.Items() + len(e.queue.NewLayer()), e.states
}

func (e *translator[S, T, A]) stateOf(n node) S {
	return S(board.State[A]{Pos: e.Point(n.cell), Extra: e.extras.Keys[n.extra]})
}

// nodeOf returns the indexes of a state, if it has them.
func (e *translator[S, T, A]) nodeOf(state S) (node, bool) {
	s := board.State[A](state)
	extra, found := e.extras.Find(s.Extra)
	return node{e.Cell(s.Pos), int32(extra)}, found && e.In(s.Pos)
}

func (e *translator[S, T, A]) AppendStates(states []S, lo, hi int) []S {
	for position := lo; position < hi; position++ {
		cell, extras := e.frontAt(position)
		for p := e.Point(cell); extras.bits != 0; extras.bits &= extras.bits - 1 {
			states = append(states, S(board.State[A]{Pos: p, Extra: e.extras.Keys[extras.least()]}))
		}
	}
	return states
}

func (e *translator[S, T, A]) Dist(s S) (int, bool) {
	if n, ok := e.nodeOf(s); ok {
		if position, found := e.position(n); found {
			return e.layers.DistAt(position)
		}
	}
	return 0, false
}

func (e *translator[S, T, A]) LastMove(s S) (from, to S, ok bool) {
	n, _ := e.nodeOf(s)
	if parent, ok := e.parent(n); ok {
		return e.stateOf(parent), s, true
	}
	return from, s, false
}

func (e *translator[S, T, A]) leadsTo(before, move int32, to node) bool {
	after, ok := e.ask(e.extras.Keys[before], e.Moves[move], e.ValueAt(to.cell))
	return ok && after == e.extras.Keys[to.extra]
}

func (e *translator[S, T, A]) FirstAt(p grid.Point) (first S, dist int, ok bool) {
	if !e.In(p) || e.first[e.Cell(p)] == 0 {
		return first, 0, false
	}
	position := int(e.first[e.Cell(p)]) - 1
	cell, extras := e.frontAt(position)
	dist, ok = e.layers.DistAt(position)
	return e.stateOf(node{cell, extras.least()}), dist, ok
}

func (e *translator[S, T, A]) Successors(ofRun, _ bool) engine.Next[S] {
	return board.StateSuccessors[S](&e.Kinds, ofRun, e.ask)
}
