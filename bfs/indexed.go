package bfs

// An indexedExpander marks its states in an array. Unless paths are wanted, it
// forgets the states themselves once they are expanded.
type indexedExpander[S comparable] struct {
	successors[S]
	searchTree
	layerQueue[S]
	indexer[S]
	marks  []epoch // by index
	base   epoch
	visit  func(S)
	parent int
}

// newIndexedExpander stays out of line: when the compiler inlines a function that makes a
// closure, it inlines nothing into that closure.
//
//go:noinline
func newIndexedExpander[S comparable](next successors[S], x *indexer[S]) expander[S] {
	w := &indexedExpander[S]{successors: next, indexer: *x, marks: make([]epoch, x.size)}
	w.visit = func(s S) {
		i := w.index(s)
		if uint(i) >= uint(len(w.marks)) {
			panic(w.outOfRange(s, i))
		}
		if w.marks[i] < w.base {
			w.marks[i] = w.base.mark(w.count())
			push(&w.nodes, s)
			w.record(w.parent)
		}
	}
	return w
}

func (w *indexedExpander[S]) reset(_ []start[S], paths bool) {
	if w.base.renew(w.count()) {
		clear(w.marks)
	}
	w.layerQueue.reset(paths)
	w.searchTree.reset(paths)
}

func (w *indexedExpander[S]) expand(lo, hi, dist int) int {
	if lo == 0 {
		w.turn()
		w.beginLevel(w.count())
	}
	w.parent = w.dropped + w.old + lo
	for _, s := range w.nodes[w.old+lo : w.old+hi] {
		w.successors(s, dist, w.visit)
		w.parent++
	}
	return len(w.newLayer())
}

func (w *indexedExpander[S]) seed(s S) int {
	w.parent = noParent
	w.visit(s)
	return len(w.newLayer())
}

func (w *indexedExpander[S]) appendLayer(layer []S) []S { return append(layer, w.newLayer()...) }

func (w *indexedExpander[S]) level(s S) (int, bool) {
	if n, found := w.base.number(w.marks[w.of(s)]); found {
		return w.levelOf(n), true
	}
	return 0, false
}

func (w *indexedExpander[S]) path(to S) []S {
	last, _ := w.base.number(w.marks[w.of(to)])
	return trace(w.parents, last, func(n int) S { return w.nodes[n] })
}
