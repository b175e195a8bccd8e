package bfs

import "github.com/gridkit/gridkit/bfs/internal/container"

// New returns a search of any space whose moves all cost 1.
//
// next calls visit with each state that is one move from s, which is at distance
// dist. It may offer a state twice, or one already reached, and must not keep
// visit. A state is any comparable value that equals itself; a NaN panics.
//
// All states are kept. If they are made of integers and bools, the search learns the range
// of each field, and needs no index: where the ranges fit one word it packs a state into
// that, and where the states fill them densely it uses an array. Other states are hashed,
// in a large run with 16 to 32 bytes each on top of their size.
func New[S comparable](next func(s S, dist int, visit func(S))) *Search[S] {
	require(next != nil, "next")
	e := &stateExpander[S]{successors: next}
	e.expander = e
	e.visit = func(s S) { e.offered = append(e.offered, s) }
	return newSearch(space[S]{engine: e})
}

// successors is the callback of a space without costs.
type successors[S any] func(s S, dist int, visit func(S))

func (next successors[S]) edges(s S, dist int, visit func(S, int)) {
	next(s, dist, func(t S) { visit(t, 1) })
}

// A stateExpander keeps its states in a StateIndex, whose order is also the queue.
//
// It gathers successors before it looks any up, so that the cache misses of many
// lookups overlap.
type stateExpander[S comparable] struct {
	unitEngine[S]
	successors[S]
	searchTree
	seen     container.StateIndex[S]
	old, new int // the first nodes of the two layers

	visit   func(S)
	offered []S
	ends    []int32 // with paths: where each expanded state's part of offered ends
}

func (e *stateExpander[S]) reset(starts []start[S], paths bool) {
	e.seen.Reset()
	e.resetTree(paths)
	e.new = 0
	e.restart(starts)
}

func (e *stateExpander[S]) beginLayer() int {
	e.old = e.new
	e.new = e.seen.Len()
	e.beginLevel(e.new)
	return e.new - e.old
}

func (e *stateExpander[S]) expand(lo, hi int) int {
	e.offered = e.offered[:0]
	e.ends = e.ends[:0]
	for _, s := range e.seen.Slice(e.old+lo, e.old+hi) {
		e.successors(s, e.depth, e.visit)
		if e.paths {
			container.Push(&e.ends, int32(len(e.offered)))
		}
	}
	nodes := e.seen.AddAll(e.offered)
	begin := int32(0)
	for i, end := range e.ends {
		for _, node := range nodes[begin:end] {
			if int(node) == len(e.parents) {
				e.record(e.old + lo + i)
			}
		}
		begin = end
	}
	return e.seen.Len() - e.new
}

func (e *stateExpander[S]) seed(s S) int {
	e.offered = append(e.offered[:0], s)
	if int(e.seen.AddAll(e.offered)[0]) == len(e.parents) {
		e.record(noParent)
	}
	return e.seen.Len() - e.new
}

func (e *stateExpander[S]) endLayer() int { return e.seen.Len() - e.new }

func (e *stateExpander[S]) appendLayer(layer []S) []S {
	container.Reserve(&layer, e.seen.Len()-e.new)
	for lo := e.new; lo < e.seen.Len(); lo += batchSize {
		layer = append(layer, e.seen.Slice(lo, min(lo+batchSize, e.seen.Len()))...)
	}
	return layer
}

func (e *stateExpander[S]) dist(s S) (int, bool) {
	if node, found := e.seen.Find(s); found {
		return e.distOf(e.levelOf(node))
	}
	return 0, false
}

func (e *stateExpander[S]) node(s S) int {
	node, _ := e.seen.Find(s)
	return node
}

func (e *stateExpander[S]) state(node int) S { return e.seen.At(node) }
