package bfs

import "github.com/gridkit/gridkit/bfs/internal/container"

// Weighted returns a search of any space whose moves have costs. It serves as
// Dijkstra's algorithm and as 0-1 BFS. If a state is only a cell, [Terrain] and
// [TerrainFunc] are shorter and faster.
//
// next is as for [New], but gives visit the cost of each move too. A negative
// cost, or a distance that overflows an int, panics: leave a forbidden move out, rather
// than price it at math.MaxInt. The queue takes constant time
// a move for costs of any size. To minimise the highest point of a path rather
// than a sum, let a move cost max(0, height-dist).
//
// A layer holds the states at one distance, and distances may skip. As a free move
// adds to the layer that it leaves, a layer is expanded before it is yielded: next
// runs on goal states too, and [Search.Seen] inside next covers smaller distances
// only.
func Weighted[S comparable](next func(s S, dist int, visit func(S, int))) *Search[S] {
	require(next != nil, "next")
	e := &weightedEngine[S]{next: next}
	e.visit = e.gatherer()
	return newSearch(space[S]{engine: e, weighted: true})
}

// A weightedEngine is Dijkstra's algorithm on any states.
type weightedEngine[S comparable] struct {
	distStore[S]
	next  func(S, int, func(S, int))
	visit func(S, int)
	layer container.PagedList[S]
	due   []int // the nodes of the batch being expanded
	depth int   // its distance
	from  int   // the node being expanded

	// Without an index, the moves of a batch are gathered to be numbered together.
	offered []S
	ways    []way
}

// A way is the rest of a move that was gathered.
type way struct{ parent, dist int }

// gatherer returns the visit of an engine without an index. It stays out of line for the
// reason that newIndexedExpander does.
//
//go:noinline
func (e *weightedEngine[S]) gatherer() func(S, int) {
	return func(s S, cost int) {
		container.Push(&e.ways, way{e.from, addCost(e.depth, cost)})
		container.Push(&e.offered, s)
	}
}

//go:noinline
func (e *weightedEngine[S]) withIndex(x *indexer[S]) engine[S] {
	twin := &weightedEngine[S]{next: e.next}
	twin.useIndex(x)
	// The same as relax, spelled out: most moves improve nothing, and
	// this way they cost no call.
	twin.visit = func(s S, cost int) {
		node := x.index(s)
		if uint(node) >= uint(len(twin.best)) {
			panic(x.outOfRange(s, node))
		}
		if dist := addCost(twin.depth, cost); twin.beats(node, dist) {
			twin.improve(offer[S]{s, dist, node}, twin.from, dist)
		}
	}
	return twin
}

func (e *weightedEngine[S]) reset(starts []start[S], paths bool) {
	e.clear(leastCost(starts), paths)
	e.offered = e.offered[:0]
	e.ways = e.ways[:0]
	for _, s := range starts {
		e.relax(s.state, s.cost, noParent)
	}
}

func (e *weightedEngine[S]) advance(l *limiter) (dist, size int) {
	e.layer.Len = 0
	for e.layer.Len == 0 && e.queue.Advance() {
		e.depth = e.queue.Present()
		for e.queue.Due() {
			if !e.expandBatch(l) {
				return 0, 0
			}
		}
	}
	l.admits(e.depth, e.layer.Len)
	return e.depth, e.layer.Len
}

// expandBatch adds to the layer some of the states that are due, and tries their moves.
// It reports false if l stops it.
func (e *weightedEngine[S]) expandBatch(l *limiter) bool {
	first := e.layer.Len
	e.due = e.due[:0]
	entries := e.queue.PopBlock()
	for i := range entries {
		if o := &entries[i].Item; e.isBest(o.node, o.dist) {
			e.layer.Add(o.state)
			container.Push(&e.due, o.node)
		}
	}
	limited := l.mayRefuse(e.depth)
	for i, node := range e.due {
		if limited && (!l.admits(e.depth, first+i+1) || !l.proceeds(e.depth)) {
			return false
		}
		e.from = node
		e.next(*e.layer.At(first + i), e.depth, e.visit)
	}
	if len(e.offered) > 0 {
		e.relaxGathered()
	}
	e.dropStale()
	return true
}

func (e *weightedEngine[S]) relaxGathered() {
	nodes := e.numbers.AddAll(e.offered)
	e.makeRoom()
	for i, w := range e.ways {
		if node := int(nodes[i]); e.beats(node, w.dist) {
			e.improve(offer[S]{e.offered[i], w.dist, node}, w.parent, w.dist)
		}
	}
	e.offered = e.offered[:0]
	e.ways = e.ways[:0]
}

func (e *weightedEngine[S]) appendLayer(layer []S) []S {
	container.Reserve(&layer, e.layer.Len)
	for i := 0; i < e.layer.Len; {
		run := e.layer.Run(i, e.layer.Len-i)
		layer = append(layer, run...)
		i += len(run)
	}
	return layer
}

func (e *weightedEngine[S]) edges(s S, dist int, visit func(S, int)) { e.next(s, dist, visit) }
