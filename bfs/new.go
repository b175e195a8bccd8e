package bfs

import "github.com/gridkit/gridkit/bfs/internal/container"

// New returns a search of any space whose moves all cost 1.
//
// next calls visit with each state that is one move from s, which is at distance
// dist. It may offer a state twice, or one already reached, and must not keep
// visit. A state is any comparable value that equals itself; a NaN panics.
//
// States are hashed and all kept, in a large run with 16 to 32 bytes each on top
// of their size. If they can be numbered densely, [Search.Indexed] is faster and
// leaner.
func New[S comparable](next func(s S, dist int, visit func(S))) *Search[S] {
	require(next != nil, "next")
	w := &stateExpander[S]{successors: next}
	w.visit = func(s S) { w.offered = append(w.offered, s) }
	return newSearch(space[S]{
		engine:    newUnitEngine(w),
		withIndex: func(x *indexer[S]) engine[S] { return newUnitEngine(newIndexedExpander(next, x)) },
	})
}

// successors is the callback of a space without costs.
type successors[S any] func(s S, dist int, visit func(S))

func (next successors[S]) edges(s S, dist int, visit func(S, int)) {
	next(s, dist, func(t S) { visit(t, 1) })
}

// A stateExpander keeps its states in a table, whose order is also the queue.
//
// It gathers successors before it looks any up, so that the cache misses of many
// probes overlap.
type stateExpander[S comparable] struct {
	successors[S]
	searchTree
	seen     container.HashIndex[S]
	old, new int // the first numbers of the two layers

	visit   func(S)
	offered []S
	hashes  []uint32
	ends    [batchSize]int // where each expanded state's part of offered ends
}

func (w *stateExpander[S]) reset(_ []start[S], paths bool) {
	w.seen.Reset()
	w.searchTree.reset(paths)
	w.new = 0
}

func (w *stateExpander[S]) beginLayer() {
	w.old = w.new
	w.new = len(w.seen.Keys)
	w.beginLevel(w.new)
}

func (w *stateExpander[S]) expand(lo, hi, dist int) int {
	seen := &w.seen
	w.offered = w.offered[:0]
	for i, s := range seen.Keys[w.old+lo : w.old+hi] {
		w.successors(s, dist, w.visit)
		w.ends[i] = len(w.offered)
	}
	offered := w.offered
	container.Reserve(&w.hashes, len(offered))
	hashes := w.hashes[:len(offered)]
	for i := range offered {
		hashes[i] = seen.Hash(&offered[i])
	}
	seen.Prefetch(hashes)
	i := 0
	for parent, end := range w.ends[:hi-lo] {
		for ; i < end; i++ {
			if _, added := seen.AddHashed(&offered[i], hashes[i]); added {
				w.record(w.old + lo + parent)
			}
		}
	}
	return len(seen.Keys) - w.new
}

func (w *stateExpander[S]) seed(s S) int {
	if _, added := w.seen.Add(s); added {
		w.record(noParent)
	}
	return len(w.seen.Keys) - w.new
}

func (w *stateExpander[S]) appendLayer(layer []S) []S { return append(layer, w.seen.Keys[w.new:]...) }

func (w *stateExpander[S]) level(s S) (int, bool) {
	if n, found := w.seen.Find(s); found {
		return w.levelOf(n), true
	}
	return 0, false
}

func (w *stateExpander[S]) path(to S) []S {
	last, _ := w.seen.Find(to)
	return trace(w.parents, last, func(n int) S { return w.seen.Keys[n] })
}
