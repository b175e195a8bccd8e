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
	return newSearch(space[S]{engine: newWeightedEngine(next), weighted: true})
}

// A weightedEngine is Dijkstra's algorithm on any states.
type weightedEngine[S comparable] struct {
	distStore[S]
	next  func(S, int, func(S, int))
	visit func(S, int)
	layer container.PagedList[S]
	depth int // the distance of the state being expanded
	from  int // and its node
}

// newWeightedEngine stays out of line for the reason that newIndexedExpander does.
//
//go:noinline
func newWeightedEngine[S comparable](next func(S, int, func(S, int))) engine[S] {
	e := &weightedEngine[S]{next: next}
	// This runs for every move, so nodeFor is spelled out to spare a call.
	e.visit = func(s S, cost int) {
		dist, node := addCost(e.depth, cost), e.numbers.Add(&s)
		if node == e.best.Len {
			e.addNode()
		}
		if best := e.best.At(node); closenessOf(dist) > *best {
			e.improve(s, best, node, dist, e.from, dist)
		}
	}
	return e
}

//go:noinline
func (e *weightedEngine[S]) withIndex(x *indexer[S]) engine[S] {
	twin := &weightedEngine[S]{next: e.next}
	twin.useIndex(x)
	// Most moves improve nothing, so the check of the index is spelled out to spare them a call.
	twin.visit = func(s S, cost int) {
		node := x.index(s)
		if uint(node) >= uint(len(twin.byIndex)) {
			panic(x.outOfRange(s, node))
		}
		dist := addCost(twin.depth, cost)
		if best := &twin.byIndex[node]; closenessOf(dist) > *best {
			twin.improve(s, best, node, dist, twin.from, dist)
		}
	}
	return twin
}

func (e *weightedEngine[S]) reset(starts []start[S], paths bool) {
	e.clear(leastCost(starts), paths)
	e.from = noParent
	for _, s := range starts {
		e.depth = s.cost
		e.visit(s.state, 0)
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
	limited, entries := l.mayRefuse(e.depth), e.queue.PopBlock()
	for i := range entries {
		o := &entries[i].Item
		if !e.isBest(o.node, o.dist) {
			continue
		}
		if limited && (!l.admits(e.depth, e.layer.Len+1) || !l.proceeds(e.depth)) {
			return false
		}
		e.layer.Add(o.state)
		e.from = o.node
		e.next(o.state, e.depth, e.visit)
	}
	e.dropStale()
	return true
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
