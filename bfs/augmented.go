package bfs

import (
	"github.com/gridkit/gridkit/bfs/internal/container"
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
// The extras need no numbering. One that spreads over the grid gets an array of
// four bytes a cell, and the others share a hash table, so that beyond the first
// few megabytes memory follows the states reached. If nearly every state has an
// extra of its own, [New] is leaner and faster. [OnGrid] has the rules that hold
// for every grid search.
func Augmented[T, A comparable](g *grid.Grid[T], moves []grid.Point, rule func(extra A, move grid.Point, to T) (A, bool)) *Search[State[A]] {
	require(rule != nil, "rule")
	w := &augmentedExpander[T, A]{cellKinds: newCellKinds(g, moves), rule: rule}
	w.seen.init(w.Size, kindCount*len(w.moves))
	return newSearch(space[State[A]]{engine: newUnitEngine(w)})
}

// An augmentedExpander numbers the extras that it meets, which makes a state a pair
// of small integers and the rule a table.
type augmentedExpander[T, A comparable] struct {
	cellKinds[T]
	searchTree
	container.LayerQueue[pair]
	rule   func(A, grid.Point, T) (A, bool)
	extras container.HashIndex[A]
	seen   pairIndex
}

// An answer is the number of the extra after a move, plus one.
type answer int32

const (
	unasked answer = 0
	refused answer = -1
)

func (w *augmentedExpander[T, A]) reset(starts []start[State[A]], paths bool) {
	for _, s := range starts {
		w.requireStart(s.state.Pos)
	}
	w.cellKinds.reset()
	w.extras.Reset()
	w.seen.reset(w.Count())
	w.LayerQueue.Reset(paths)
	w.searchTree.reset(paths)
}

func (w *augmentedExpander[T, A]) number(extra A) int32 {
	n, added := w.extras.Add(extra)
	if added {
		w.seen.addExtra()
	}
	return int32(n)
}

func (w *augmentedExpander[T, A]) beginLayer() {
	w.Turn()
	w.beginLevel(w.Count())
}

func (w *augmentedExpander[T, A]) expand(lo, hi, _ int) int {
	container.Reserve(&w.Nodes, (hi-lo)*len(w.offsets))
	for i := w.Old + lo; i < w.Old+hi; i++ {
		from := w.Nodes[i]
		answers := w.seen.extras[from.extra].answers
		for move, offset := range w.offsets {
			place := from.place + offset
			after := answers[int(w.kinds[place])*len(w.offsets)+move]
			if after == unasked {
				after = w.ask(from.extra, move, place)
			}
			if after == refused {
				continue
			}
			to := pair{place, int32(after - 1)}
			if marks := w.seen.extras[to.extra].marks; int(place) < len(marks) {
				if marks[place] >= w.seen.base {
					continue
				}
				marks[place] = w.seen.base.Mark(w.Count())
			} else if !w.seen.add(to, w.Count()) {
				continue
			}
			w.Nodes = append(w.Nodes, to)
			w.record(i)
		}
	}
	return len(w.NewLayer())
}

// ask returns the answer for a move that the table lacked, and keeps it if it can.
func (w *augmentedExpander[T, A]) ask(extra int32, move int, place int32) answer {
	k, known := w.kindAt(place), w.seen.extras[extra].plane
	after := &known.answers[int(k)*len(w.moves)+move]
	if *after != unasked {
		return *after
	}
	result := refused
	if k != borderKind {
		if next, ok := w.rule(w.extras.Keys[extra], w.moves[move], w.valueAt(place)); ok && next == w.extras.Keys[extra] {
			result = answer(extra + 1)
		} else if ok {
			result = answer(w.number(next) + 1)
		}
	}
	if k != rareKind && known.remembers {
		*after = result
	}
	return result
}

func (w *augmentedExpander[T, A]) seed(s State[A]) int {
	if to := (pair{w.place(s.Pos), w.number(s.Extra)}); w.seen.add(to, w.Count()) {
		w.Nodes = append(w.Nodes, to)
		w.record(noParent)
	}
	return len(w.NewLayer())
}

func (w *augmentedExpander[T, A]) state(p pair) State[A] {
	return State[A]{w.Point(p.place), w.extras.Keys[p.extra]}
}

func (w *augmentedExpander[T, A]) appendLayer(layer []State[A]) []State[A] {
	for _, p := range w.NewLayer() {
		layer = append(layer, w.state(p))
	}
	return layer
}

func (w *augmentedExpander[T, A]) find(s State[A]) (number int, found bool) {
	extra, found := w.extras.Find(s.Extra)
	if !found || !w.In(s.Pos) {
		return 0, false
	}
	return w.seen.find(pair{w.place(s.Pos), int32(extra)})
}

func (w *augmentedExpander[T, A]) level(s State[A]) (int, bool) {
	if n, found := w.find(s); found {
		return w.levelOf(n), true
	}
	return 0, false
}

func (w *augmentedExpander[T, A]) path(to State[A]) []State[A] {
	last, _ := w.find(to)
	return trace(w.parents, last, func(n int) State[A] { return w.state(w.Nodes[n]) })
}

func (w *augmentedExpander[T, A]) edges(s State[A], _ int, visit func(State[A], int)) {
	for _, move := range w.moves {
		to := s.Pos.Add(move)
		if !w.In(to) {
			continue
		}
		cell := w.at(to)
		if extra, ok := w.rule(s.Extra, move, cell); ok {
			visit(At(to, extra), 1)
		}
	}
}
