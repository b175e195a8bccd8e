package bfs

// An indexedWalker marks its states in an array. Unless paths are wanted, it
// forgets the states themselves once they are expanded.
type indexedWalker[S comparable] struct {
	successors[S]
	lineage
	queue[S]
	seen   indexTable[S]
	visit  func(S)
	parent int
}

func newIndexedWalker[S comparable](next successors[S], x *indexer[S]) walker[S] {
	w := &indexedWalker[S]{successors: next, seen: newIndexTable(x)}
	w.visit = func(s S) {
		seen := &w.seen
		i := seen.index(s)
		if uint(i) >= uint(len(seen.marks)) {
			panic(seen.outOfRange(s, i))
		}
		if seen.marks[i] < seen.base {
			seen.marks[i] = seen.base.mark(w.count())
			w.nodes = append(reserve(w.nodes, 1), s)
			w.record(w.parent)
		}
	}
	return w
}

func (w *indexedWalker[S]) reset(_ []start[S], paths bool) {
	w.seen.reset(w.count())
	w.queue.reset(paths)
	w.lineage.reset(paths)
}

func (w *indexedWalker[S]) expand(lo, hi, dist int) int {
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

func (w *indexedWalker[S]) seed(s S) int {
	w.parent = noParent
	w.visit(s)
	return len(w.newLayer())
}

func (w *indexedWalker[S]) appendLayer(layer []S) []S { return append(layer, w.newLayer()...) }

func (w *indexedWalker[S]) level(s S) (int, bool) {
	if n, found := w.seen.find(s); found {
		return w.levelOf(n), true
	}
	return 0, false
}

func (w *indexedWalker[S]) path(to S) []S {
	last, _ := w.seen.find(to)
	return trace(w.parents, last, func(n int) S { return w.nodes[n] })
}
