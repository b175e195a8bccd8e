package bfs

import (
	"math"
	"sort"
)

// An expander stores the states of a space whose moves all cost 1. It counts its
// layers as levels 0, 1, 2 and so on, and leaves distances to its unitEngine.
type expander[S comparable] interface {
	reset(starts []start[S], paths bool)
	// beginLayer makes the new layer the old, and begins another.
	beginLayer()
	// expand adds to the new layer the successors of states lo to hi of the
	// old one, which is at dist, and returns the new layer's size.
	expand(lo, hi, dist int) (size int)
	// seed adds a start to the new layer, and returns that layer's size.
	seed(S) (size int)
	appendLayer([]S) []S
	level(S) (int, bool)
	path(S) []S
	edges(s S, dist int, visit func(S, int))
}

// batchSize is the most states that an expander takes at a call.
const batchSize = 128

// A unitEngine makes an engine of an expander: it checks the limits between batches,
// and lets each start in at its distance.
type unitEngine[S comparable] struct {
	expander[S]
	waiting []start[S]
	jumps   []jump
	levels  int
	depth   int // the distance of the last layer
	size    int // and its size
}

// A jump marks a level whose distance is not one more than the last.
type jump struct{ level, dist int }

func newUnitEngine[S comparable](w expander[S]) engine[S] { return &unitEngine[S]{expander: w} }

func (e *unitEngine[S]) reset(starts []start[S], paths bool) {
	e.waiting, e.jumps, e.levels, e.size = starts, e.jumps[:0], 0, 0
	e.expander.reset(starts, paths)
}

func (e *unitEngine[S]) advance(g *limiter) (dist, size int) {
	// At the greatest distance, only a state beyond it is an overflow.
	dist = min(e.depth, math.MaxInt-1) + 1
	batch := batchSize
	if g.mayRefuse(dist) {
		batch = 1 // doubling from here, a limit is noticed within twice the work
	}
	e.beginLayer()
	for lo := 0; lo < e.size; lo, batch = lo+batch, min(2*batch, batchSize) {
		if !g.proceeds(dist) {
			return 0, 0
		}
		if size = e.expand(lo, min(lo+batch, e.size), e.depth); !g.admits(dist, size) {
			return 0, 0
		}
	}
	if size > 0 {
		dist = addCost(e.depth, 1)
	}
	if len(e.waiting) > 0 {
		dist, size = e.seedDue(dist, size)
		g.admits(dist, size)
	}
	e.levels, e.depth, e.size = e.levels+1, dist, size
	return dist, size
}

// seedDue adds the starts that belong in the new layer. If that is empty, it moves
// on to the next start not yet reached.
func (e *unitEngine[S]) seedDue(dist, size int) (int, int) {
	jumped := size == 0
	for ; len(e.waiting) > 0 && (size == 0 || e.waiting[0].cost == dist); e.waiting = e.waiting[1:] {
		dist, size = e.waiting[0].cost, e.seed(e.waiting[0].state)
	}
	if jumped {
		e.jumps = append(e.jumps, jump{e.levels, dist})
	}
	return dist, size
}

func (e *unitEngine[S]) dist(s S) (int, bool) {
	level, ok := e.level(s)
	if !ok || level >= e.levels {
		return 0, false
	}
	last := e.jumps[0]
	if len(e.jumps) > 1 {
		last = e.jumps[sort.Search(len(e.jumps), func(i int) bool { return e.jumps[i].level > level })-1]
	}
	return last.dist + level - last.level, true
}
