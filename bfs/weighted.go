package bfs

// Weighted returns a search of any space whose moves have costs. It serves as
// Dijkstra's algorithm and as 0-1 BFS.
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
	withIndex := func(x *indexer[S]) engine[S] { return newWeightedEngine(next, x) }
	return newSearch(space[S]{engine: withIndex(nil), withIndex: withIndex, weighted: true})
}

// newWeightedEngine stays out of line for the reason that newIndexedExpander does.
//
//go:noinline
func newWeightedEngine[S comparable](next func(S, int, func(S, int)), x *indexer[S]) engine[S] {
	e := &weightedEngine[S]{next: next}
	e.visit = func(s S, cost int) { e.relax(s, addCost(e.depth, cost), e.parent) }
	if e.useIndex(x); x != nil {
		e.index = x.index
		// The same as relax, spelled out: most moves improve nothing, and
		// this way they cost no call.
		e.visit = func(s S, cost int) {
			i := e.index(s)
			if uint(i) >= uint(len(e.best)) {
				panic(e.indexer.outOfRange(s, i))
			}
			if dist := addCost(e.depth, cost); e.beats(i, dist) {
				e.improve(offer[S]{s, dist, i}, e.parent, dist)
			}
		}
	}
	return e
}

type weightedEngine[S comparable] struct {
	distStore[S]
	next          func(S, int, func(S, int))
	visit         func(S, int)
	index         func(S) int
	layer         []S
	depth, parent int // of the state being expanded
}

func (e *weightedEngine[S]) reset(starts []start[S], paths bool) {
	e.distStore.reset(paths)
	for _, s := range starts {
		e.relax(s.state, s.cost, noParent)
	}
}

func (e *weightedEngine[S]) advance(g *limiter) (dist, size int) {
	e.layer = e.layer[:0]
	if e.top() == nil {
		return 0, 0
	}
	e.depth = e.queue.Present()
	for limited := g.mayRefuse(e.depth); e.queue.Due(); {
		o := e.queue.Pop()
		if !e.isBest(o.number, o.dist) {
			continue
		}
		if limited && (!g.admits(e.depth, len(e.layer)+1) || !g.proceeds(e.depth)) {
			return 0, 0
		}
		e.layer = append(e.layer, o.state)
		e.parent = o.number
		e.next(o.state, e.depth, e.visit)
	}
	g.admits(e.depth, len(e.layer))
	return e.depth, len(e.layer)
}

func (e *weightedEngine[S]) appendLayer(layer []S) []S { return append(layer, e.layer...) }

func (e *weightedEngine[S]) dist(s S) (int, bool) {
	if n, found := e.find(s); found {
		return e.best[n].dist(), true
	}
	return 0, false
}

func (e *weightedEngine[S]) path(to S) []S {
	last, _ := e.find(to)
	return trace(e.parents, last, e.state)
}

func (e *weightedEngine[S]) edges(s S, dist int, visit func(S, int)) { e.next(s, dist, visit) }
