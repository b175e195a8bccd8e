package bfs

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// An indexer is what the user told Indexed.
type indexer[S any] struct {
	size  int
	index func(S) int
}

func newIndexer[S any](size int, index func(S) int) *indexer[S] {
	require(index != nil, "index")
	if size < 0 || size > math.MaxInt32 {
		panic(fmt.Sprintf("bfs: Indexed with size %d, which is negative or does not fit 31 bits", size))
	}
	return &indexer[S]{size, index}
}

// of returns the index of s. Inner loops spell it out, since it is too big to inline.
func (x *indexer[S]) of(s S) int {
	i := x.index(s)
	if uint(i) >= uint(x.size) {
		panic(x.outOfRange(s, i))
	}
	return i
}

func (x *indexer[S]) outOfRange(s S, i int) string {
	return fmt.Sprintf("bfs: index %d of state %v is outside [0, %d)", i, s, x.size)
}

// An indexedExpander serves New with Indexed. It marks its states in an array and,
// unless paths are wanted, forgets the states themselves once they are expanded.
type indexedExpander[S comparable] struct {
	unitEngine[S]
	successors[S]
	searchTree
	indexer[S]
	queue container.LayerQueue[S]
	marks []container.Epoch // by index: epoch plus the state's node
	epoch container.Epoch
	visit func(S)
	from  int // the node being expanded
}

func (e *stateExpander[S]) withIndex(x *indexer[S]) engine[S] {
	return newIndexedExpander(e.successors, x)
}

func (e *indexedExpander[S]) withIndex(x *indexer[S]) engine[S] {
	return newIndexedExpander(e.successors, x)
}

// newIndexedExpander stays out of line: when the compiler inlines a function that makes a
// closure, it inlines nothing into that closure.
//
//go:noinline
func newIndexedExpander[S comparable](next successors[S], x *indexer[S]) engine[S] {
	e := &indexedExpander[S]{successors: next, indexer: *x, marks: make([]container.Epoch, x.size)}
	e.expander = e
	e.visit = func(s S) {
		i := e.index(s)
		if uint(i) >= uint(len(e.marks)) {
			panic(e.outOfRange(s, i))
		}
		if e.marks[i] < e.epoch {
			e.marks[i] = e.epoch + container.Epoch(e.queue.Count())
			container.Push(&e.queue.Nodes, s)
			e.record(e.from)
		}
	}
	return e
}

func (e *indexedExpander[S]) reset(starts []start[S], paths bool) {
	if e.epoch.Renew(e.queue.Count()) {
		clear(e.marks)
	}
	e.queue.Reset(paths)
	e.resetTree(paths)
	e.restart(starts)
}

func (e *indexedExpander[S]) beginLayer() int {
	e.beginLevel(e.queue.Count())
	return e.queue.Turn()
}

func (e *indexedExpander[S]) expand(lo, hi int) int {
	e.from = e.queue.FirstOld() + lo
	for _, s := range e.queue.OldLayer()[lo:hi] {
		e.successors(s, e.depth, e.visit)
		e.from++
	}
	return len(e.queue.NewLayer())
}

func (e *indexedExpander[S]) seed(s S) int {
	e.from = noParent
	e.visit(s)
	return len(e.queue.NewLayer())
}

func (e *indexedExpander[S]) endLayer() int { return len(e.queue.NewLayer()) }

func (e *indexedExpander[S]) appendLayer(layer []S) []S { return append(layer, e.queue.NewLayer()...) }

func (e *indexedExpander[S]) dist(s S) (int, bool) {
	mark := e.marks[e.of(s)]
	if mark < e.epoch {
		return 0, false
	}
	return e.distOf(e.levelOf(int(mark - e.epoch)))
}

func (e *indexedExpander[S]) node(s S) int { return int(e.marks[e.of(s)] - e.epoch) }

func (e *indexedExpander[S]) state(node int) S { return e.queue.Nodes[node] }
