package bfs

import "github.com/gridkit/gridkit/bfs/internal/container"

// An indexedExpander marks its states in an array. Unless paths are wanted, it
// forgets the states themselves once they are expanded.
type indexedExpander[S comparable] struct {
	successors[S]
	searchTree
	container.LayerQueue[S]
	indexer[S]
	marks  []container.Epoch // by index
	base   container.Epoch
	visit  func(S)
	parent int
}

// newIndexedExpander stays out of line: when the compiler inlines a function that makes a
// closure, it inlines nothing into that closure.
//
//go:noinline
func newIndexedExpander[S comparable](next successors[S], x *indexer[S]) expander[S] {
	w := &indexedExpander[S]{successors: next, indexer: *x, marks: make([]container.Epoch, x.size)}
	w.visit = func(s S) {
		i := w.index(s)
		if uint(i) >= uint(len(w.marks)) {
			panic(w.outOfRange(s, i))
		}
		if w.marks[i] < w.base {
			w.marks[i] = w.base.Mark(w.Count())
			container.Push(&w.Nodes, s)
			w.record(w.parent)
		}
	}
	return w
}

func (w *indexedExpander[S]) reset(_ []start[S], paths bool) {
	if w.base.Renew(w.Count()) {
		clear(w.marks)
	}
	w.LayerQueue.Reset(paths)
	w.searchTree.reset(paths)
}

func (w *indexedExpander[S]) beginLayer() {
	w.Turn()
	w.beginLevel(w.Count())
}

func (w *indexedExpander[S]) expand(lo, hi, dist int) int {
	w.parent = w.Dropped + w.Old + lo
	for _, s := range w.Nodes[w.Old+lo : w.Old+hi] {
		w.successors(s, dist, w.visit)
		w.parent++
	}
	return len(w.NewLayer())
}

func (w *indexedExpander[S]) seed(s S) int {
	w.parent = noParent
	w.visit(s)
	return len(w.NewLayer())
}

func (w *indexedExpander[S]) appendLayer(layer []S) []S { return append(layer, w.NewLayer()...) }

func (w *indexedExpander[S]) level(s S) (int, bool) {
	if n, found := w.base.Number(w.marks[w.of(s)]); found {
		return w.levelOf(n), true
	}
	return 0, false
}

func (w *indexedExpander[S]) path(to S) []S {
	last, _ := w.base.Number(w.marks[w.of(to)])
	return trace(w.parents, last, func(n int) S { return w.Nodes[n] })
}
