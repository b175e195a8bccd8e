package extraset

import (
	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// This file answers questions about the record.

func (e *search[S, T, A]) stateOf(cell, extra int32) S {
	return S(board.State[A]{Pos: e.Point(cell), Extra: e.extras.Keys[extra]})
}

func (e *search[S, T, A]) AppendStates(states []S, lo, hi int) []S {
	for position := lo; position < hi; position++ {
		f := *e.fronts.At(position)
		for k := e.marks.keyOf(f.mark); f.extras != 0; f.extras &= f.extras - 1 {
			states = append(states, e.stateOf(k.cell, k.least(f.extras)))
		}
	}
	return states
}

// find returns a state of the record as a node, with the position of its front.
func (e *search[S, T, A]) find(state S) (n node, position int, found bool) {
	s := board.State[A](state)
	extra, found := e.extras.Find(s.Extra)
	if !found || !e.In(s.Pos) {
		return n, 0, false
	}
	n = node{e.Cell(s.Pos), int32(extra)}
	m := e.marks.find(n.key())
	if m == nil || m.visited&n.bit() == 0 {
		return n, 0, false
	}
	// Link the fronts of each mark, newest first. A mark has at most 32.
	for e.links.Len < e.fronts.Len {
		owner := e.marks.find(e.marks.keyOf(e.fronts.At(e.links.Len).mark))
		e.links.Add(owner.linked)
		owner.linked = int32(e.links.Len)
	}
	position = int(m.latest) - 1
	for e.fronts.At(position).extras&n.bit() == 0 {
		position = int(*e.links.At(position)) - 1
	}
	return n, position, true
}

func (e *search[S, T, A]) Dist(s S) (int, bool) {
	if _, position, found := e.find(s); found {
		return e.layers.DistAt(position)
	}
	return 0, false
}

// LastMove looks for a parent among the crossings. Any other parent is in the same group, so there
// are few candidates. The rule depends on its arguments alone, so it can be asked about those again.
func (e *search[S, T, A]) LastMove(s S) (from, to S, ok bool) {
	for len(e.crossed.Keys) < e.crossings.Len {
		e.crossed.Add(e.crossings.At(len(e.crossed.Keys)).to)
	}
	n, position, _ := e.find(s)
	if i, found := e.crossed.Find(n); found {
		parent := e.crossings.At(i).from
		return e.stateOf(parent.cell, parent.extra), s, parent != n
	}
	lo, hi := e.layers.Span(e.layers.LayerAt(position) - 1)
	for move, offset := range e.Offsets {
		k := node{n.cell - offset, n.extra}.key()
		for extras := e.extrasWithin(k, lo, hi); extras != 0; extras &= extras - 1 {
			after, ok := e.rule(e.extras.Keys[k.least(extras)], e.Moves[move], e.ValueAt(n.cell))
			if ok && after == e.extras.Keys[n.extra] {
				return e.stateOf(k.cell, k.least(extras)), s, true
			}
		}
	}
	panic("bfs: the rule of Augmented has changed its answer during a run; it must depend on its arguments alone")
}

// extrasWithin returns the extras of a mark's front in the layer that lies from lo up to hi.
func (e *search[S, T, A]) extrasWithin(k key, lo, hi int) uint32 {
	m := e.marks.find(k)
	if m == nil {
		return 0
	}
	for position := int(m.latest) - 1; position >= lo; position = int(*e.links.At(position)) - 1 {
		if position < hi {
			return e.fronts.At(position).extras
		}
	}
	return 0
}

func (e *search[S, T, A]) firstAt(p grid.Point) (first S, dist int, ok bool) {
	if !e.In(p) || e.first[e.Cell(p)] == 0 {
		return first, 0, false
	}
	position := int(e.first[e.Cell(p)]) - 1
	f := e.fronts.At(position)
	dist, ok = e.layers.DistAt(position)
	return e.stateOf(e.Cell(p), e.marks.keyOf(f.mark).least(f.extras)), dist, ok
}

func (e *search[S, T, A]) Successors(ofRun, _ bool) engine.Next[S] {
	return board.StateSuccessors[S](&e.Kinds, ofRun, e.rule)
}
