package extraset

import (
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/board"
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
	"github.com/gridkit/gridkit/grid"
)

// New returns the space of bfs.Augmented.
func New[S board.StateWith[A], T, A comparable](g *grid.Grid[T], moves []grid.Point, rule func(extra A, move grid.Point, to T) (A, bool)) engine.Space[S] {
	e := &search[S, T, A]{Kinds: board.NewKinds(g, moves), rule: rule}
	e.extras = container.NewHashIndex[A]()
	e.crossed = container.NewHashIndex[node]()
	e.marks = newMarkStore(e.Size)
	e.first = make([]int32, e.Size)
	return engine.Space[S]{Engine: e, Moves: e, Grid: e, FirstAt: e.firstAt}
}

type search[S board.StateWith[A], T, A comparable] struct {
	board.Kinds[T]
	rule   func(A, grid.Point, T) (A, bool)
	extras *container.HashIndex[A]
	table  transitionTable
	marks  markStore

	layers   *engine.Layers
	fronts   container.PagedList[front] // the record
	states   int                        // the number in fronts
	complete int32                      // the number of fronts in the complete layers
	first    []int32                    // by cell: the position of its first front, plus one

	// Parents would take most of the memory, so only a few are kept; see LastMove.
	crossings container.PagedList[crossing]
	// These are filled only when a query needs them.
	links   container.PagedList[int32] // by position: that of the same mark's previous front, plus one
	crossed *container.HashIndex[node] // the end of each crossing
}

type front struct {
	mark   int32 // its id
	extras uint32
}

// A node is a state, as the index of its cell and the number of its extra.
type node struct{ cell, extra int32 }

// A crossing is a move that takes an extra into another group, or a start. For a start, from is to.
type crossing struct{ from, to node }

func (e *search[S, T, A]) CheckStarts(starts []S) {
	e.CheckShape()
	for _, s := range starts {
		e.CheckStart(board.State[A](s).Pos)
	}
}

func (e *search[S, T, A]) Reset(layers *engine.Layers) {
	container.ClearDirty(&e.Dirty, e.first)
	e.marks.reset(&e.Dirty)
	e.Forget()
	e.extras.Reset()
	e.table.reset()
	e.layers = layers
	e.fronts.Len = 0
	e.states = 0
	e.crossings.Len = 0
	e.links.Len = 0
	e.crossed.Reset()
}

func (e *search[S, T, A]) Extend(lo, hi, _ int, starts []S) (items, states int) {
	e.complete = int32(e.layers.Items())
	for position := lo; position < hi; position++ {
		e.expand(*e.fronts.At(position))
	}
	for _, start := range starts {
		s := board.State[A](start)
		n := node{e.Cell(s.Pos), e.numberOf(s.Extra)}
		e.Dirty.Add(n.cell, e.Size)
		e.visit(n, n)
	}
	return e.fronts.Len, e.states
}

// expand tries the moves from a front. For a dense group it has usually seen the same extras make
// the same move before, and remembers what becomes of them.
func (e *search[S, T, A]) expand(f front) {
	k := e.marks.keyOf(f.mark)
	row, array, slot := e.table.rows[k.group], e.marks.arrays[k.group], memoSlot(f.extras)
	for move, offset := range e.Offsets {
		to := k.cell + offset
		column := e.column(move, e.ByCell[to])
		if uint(column) >= uint(len(row)) || row[column].memo[slot].from != f.extras {
			e.move(k, f.extras, move)
			row, array = e.table.rows[k.group], e.marks.arrays[k.group]
		} else if fresh := row[column].memo[slot].to &^ array[to].visited; fresh != 0 {
			e.arrive(&array[to], front{f.mark + offset, fresh}, to)
		}
	}
}

// column returns the place, in a row of the table, of a move onto a kind of cell.
// It is negative for the kinds that have no transitions.
func (e *search[S, T, A]) column(move int, k board.Kind) int {
	return (int(k)-int(board.Border))*len(e.Offsets) + move
}

// move makes one move with some extras of a mark.
func (e *search[S, T, A]) move(k key, extras uint32, move int) {
	to := k.cell + e.Offsets[move]
	column := e.column(move, e.KindAt(to))
	var t *transition
	if column >= 0 && e.marks.arrays[k.group] != nil {
		t = e.table.at(k.group, column)
	}
	if t == nil {
		for ; extras != 0; extras &= extras - 1 {
			if after, ok := e.apply(k.least(extras), move, to); ok {
				e.visit(node{k.cell, k.least(extras)}, node{to, after})
			}
		}
		return
	}
	for unknown := extras &^ t.known; unknown != 0; unknown &= unknown - 1 {
		if after, ok := e.apply(k.least(unknown), move, to); ok {
			t.learn(k.least(unknown), after)
		}
	}
	t.known |= extras
	m, id := e.marks.at(key{to, k.group})
	if fresh := t.image(extras) &^ m.visited; fresh != 0 {
		e.arrive(m, front{id, fresh}, to)
	}
	for far := extras & t.far; far != 0; far &= far - 1 {
		e.visit(node{k.cell, k.least(far)}, node{to, t.to[k.least(far)%32]})
	}
}

// apply asks the rule about a move of one extra onto a cell that was read.
func (e *search[S, T, A]) apply(before int32, move int, to int32) (after int32, ok bool) {
	if e.ByCell[to] == board.Border {
		return 0, false
	}
	extra, ok := e.rule(e.extras.Keys[before], e.Moves[move], e.ValueAt(to))
	if !ok || extra == e.extras.Keys[before] {
		return before, ok
	}
	return e.numberOf(extra), true
}

// numberOf returns the number of an extra, and gives it one if it is new.
func (e *search[S, T, A]) numberOf(extra A) int32 {
	number, added := e.extras.Add(extra)
	if added && number%32 == 0 {
		e.marks.addGroup()
		e.table.addGroup()
	}
	return int32(number)
}

// visit adds one state to the new layer, unless it is visited.
func (e *search[S, T, A]) visit(from, to node) {
	m, id := e.marks.at(to.key())
	if m.visited&to.bit() != 0 {
		return
	}
	e.arrive(m, front{id, to.bit()}, to.cell)
	if from == to || from.extra/32 != to.extra/32 {
		e.crossings.Add(crossing{from, to})
	}
}

// arrive adds to the new layer some extras that are new to their mark.
func (e *search[S, T, A]) arrive(m *mark, fresh front, cell int32) {
	m.visited |= fresh.extras
	e.states += bits.OnesCount32(fresh.extras)
	if m.latest > e.complete {
		e.fronts.At(int(m.latest) - 1).extras |= fresh.extras
		return
	}
	e.fronts.Add(fresh)
	m.latest = int32(e.fronts.Len)
	e.first[cell] += m.latest * int32(engine.OneIf(e.first[cell] == 0)) // a branch here would often be mispredicted
}
