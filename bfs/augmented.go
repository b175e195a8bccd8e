package bfs

import (
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/extraset"
	"github.com/gridkit/gridkit/grid"
)

// Augmented returns a search of the cells of g for a walker who carries an extra
// value: keys, a heading, the time of day. Write a state as [At](cell, extra).
//
// rule gets the extra before a move, the move, and the cell on which it ends. It
// returns the extra after the move, and whether the move is allowed. Within a run
// its answer must depend on its arguments alone, since the search keeps answers
// in a table, and it must not query the search. An extra must equal itself.
//
// The extras need no numbering. They are taken in groups of 32, and those of a group that
// reach a cell together move on as one. A group that spreads over the grid gets an array of
// twelve bytes a cell, and the others share a hash table; a state takes up to four bytes
// more. If nearly every state has an extra of its own, [New] is leaner and faster.
//
// Use [FindAt] for a cell with any extra. [OnGrid] has the rules that hold for every grid search.
func Augmented[T, A comparable](g *grid.Grid[T], moves []grid.Point, rule func(extra A, move grid.Point, to T) (A, bool)) *Search[State[A]] {
	require(rule != nil, "rule")
	e := &augmentedExpander[T, A]{rule: rule}
	e.expander = e
	e.init(g, moves)
	e.sets.init(&e.borderedGrid, e.kinds, e)
	return newSearch(space[State[A]]{engine: e})
}

// An augmentedExpander numbers the extras that it meets, and leaves the search among
// those numbers to a setExpander.
type augmentedExpander[T, A comparable] struct {
	unitEngine[State[A]]
	cellKinds[T]
	rule   func(A, grid.Point, T) (A, bool)
	extras container.HashIndex[A]
	sets   setExpander
}

func (e *augmentedExpander[T, A]) reset(starts []start[State[A]], paths bool) {
	for _, s := range starts {
		e.requireStart(s.state.Pos)
	}
	e.sets.reset(&e.read, paths)
	e.forgetKinds()
	e.extras.Reset()
	e.restart(starts)
}

func (e *augmentedExpander[T, A]) number(extra A) int {
	n, added := e.extras.Add(extra)
	if added && n%32 == 0 {
		e.sets.addGroup()
	}
	return n
}

func (e *augmentedExpander[T, A]) apply(extra, move int, place int32) (after int, ok bool) {
	next, ok := e.rule(e.extras.Keys[extra], e.moves[move], e.valueAt(place))
	if !ok || next == e.extras.Keys[extra] {
		return extra, ok
	}
	return e.number(next), true
}

func (e *augmentedExpander[T, A]) beginLayer() int       { return e.sets.beginLayer() }
func (e *augmentedExpander[T, A]) expand(lo, hi int) int { return e.sets.expand(lo, hi) }
func (e *augmentedExpander[T, A]) endLayer() int         { return e.sets.endLayer() }

func (e *augmentedExpander[T, A]) seed(s State[A]) int {
	e.read.Mark(e.place(s.Pos)) // so that reset clears it
	return e.sets.seed(e.place(s.Pos), e.number(s.Extra))
}

func (e *augmentedExpander[T, A]) appendLayer(layer []State[A]) []State[A] {
	for _, f := range e.sets.queue.NewLayer() {
		p, extras := e.Point(f.place), e.extras.Keys[32*f.Group:]
		for rest := f.Bits; rest != 0; rest &= rest - 1 {
			layer = append(layer, At(p, extras[bits.TrailingZeros32(rest)]))
		}
	}
	return layer
}

// position returns where a state is in the log, or 0.
func (e *augmentedExpander[T, A]) position(s State[A]) int {
	extra, found := e.extras.Find(s.Extra)
	if !found || !e.In(s.Pos) {
		return 0
	}
	return e.sets.position(e.place(s.Pos), extraset.Of(extra))
}

func (e *augmentedExpander[T, A]) dist(s State[A]) (int, bool) {
	if position := e.position(s); position != 0 {
		return e.distOf(e.sets.tree.levelOf(position))
	}
	return 0, false
}

func (e *augmentedExpander[T, A]) firstAt(cell grid.Point) (s State[A], found bool) {
	if !e.In(cell) || e.sets.first[e.place(cell)] == 0 {
		return s, false
	}
	return At(cell, e.extras.Keys[e.sets.first[e.place(cell)]-1]), true
}

func (e *augmentedExpander[T, A]) node(s State[A]) int { return nodeAt(e.position(s)) }

func (e *augmentedExpander[T, A]) parent(node int) int { return int(e.sets.nodes.At(node).parent) }

func (e *augmentedExpander[T, A]) state(node int) State[A] {
	n := e.sets.nodes.At(node)
	return At(e.Point(n.place), e.extras.Keys[n.extra])
}

func (e *augmentedExpander[T, A]) edges(s State[A], _ int, visit func(State[A], int)) {
	for _, move := range e.moves {
		to := s.Pos.Add(move)
		if !e.In(to) {
			continue
		}
		if extra, ok := e.rule(s.Extra, move, e.at(to)); ok {
			visit(At(to, extra), 1)
		}
	}
}
