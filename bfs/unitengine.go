package bfs

import (
	"math"
	"sort"
)

// An expander stores the states of a space whose moves all cost 1. It builds a layer in
// four steps, and leaves limits and distances to the unitEngine that it embeds.
type expander[S comparable] interface {
	// beginLayer makes the new layer the old, and begins another. It returns the number of
	// items in the old one. An item is a state, or a few that are expanded together.
	beginLayer() (items int)
	// expand adds to the new layer the successors of items lo to hi of the old one,
	// and returns the number of items in the new one.
	expand(lo, hi int) (items int)
	// seed adds a start to the new layer, and returns the number of items there.
	seed(S) (items int)
	// endLayer completes the new layer, and returns its number of states.
	endLayer() (size int)
}

// batchSize is the most items that an expander takes at a call.
const batchSize = 128

// A unitEngine drives an expander: it checks the limits between batches, and lets each
// start in at its distance. Layers are counted as levels 0, 1, 2 and so on.
type unitEngine[S comparable] struct {
	expander expander[S]
	waiting  []start[S]
	levelDists
}

func (e *unitEngine[S]) restart(starts []start[S]) {
	e.waiting = starts
	e.levelDists = levelDists{jumps: e.jumps[:0]}
}

func (e *unitEngine[S]) advance(l *limiter) (dist, size int) {
	// At the greatest distance, only a state beyond it is an overflow.
	dist = min(e.depth, math.MaxInt-1) + 1
	batch := batchSize
	if l.mayRefuse(dist) {
		batch = 1 // doubling from here, a limit is noticed within twice the work
	}
	old, items := e.expander.beginLayer(), 0
	for lo := 0; lo < old; {
		if !l.proceeds(dist) {
			return 0, 0
		}
		items = e.expander.expand(lo, min(lo+batch, old))
		if !l.admits(dist, items) {
			return 0, 0
		}
		lo += batch
		batch = min(2*batch, batchSize)
	}
	// Calling addCost would add it and its error type to every bundle of a unit search.
	if items > 0 && e.depth == math.MaxInt {
		panic("bfs: distance MaxInt plus cost 1 overflows an int")
	}
	if len(e.waiting) > 0 {
		dist = e.seedDue(dist, items)
	}
	size = e.expander.endLayer()
	l.admits(dist, size)
	e.levels++
	e.depth = dist
	return dist, size
}

// seedDue adds the starts that belong in the new layer, and returns its distance. If the
// layer is empty, it moves on to the next start not yet reached.
func (e *unitEngine[S]) seedDue(dist, items int) int {
	jumped := items == 0
	for len(e.waiting) > 0 && (items == 0 || e.waiting[0].cost == dist) {
		dist = e.waiting[0].cost
		items = e.expander.seed(e.waiting[0].state)
		e.waiting = e.waiting[1:]
	}
	if jumped && e.levels == 0 {
		e.firstDist = dist
	} else if jumped {
		e.jumps = append(e.jumps, levelJump{e.levels, dist})
	}
	return dist
}

// skippable returns how many layers may be built with no look at the limits or the
// starts, in a space of at most so many states.
func (e *unitEngine[S]) skippable(l *limiter, states int) int {
	if l.ctx != nil || l.maxStates < states || len(e.waiting) > 0 {
		return 0
	}
	return l.maxDist - max(e.depth, l.maxDist-states)
}

// levelDists gives each complete level its distance.
type levelDists struct {
	levels    int // complete so far
	depth     int // the distance of the last of them
	firstDist int
	jumps     []levelJump
}

// A levelJump marks a level whose distance is not one more than the last.
type levelJump struct{ level, dist int }

func (d *levelDists) distOf(level int) (int, bool) {
	if len(d.jumps) > 0 {
		return d.distAfterJumps(level), level < d.levels
	}
	return d.firstDist + level, level < d.levels
}

func (d *levelDists) distAfterJumps(level int) int {
	last := levelJump{0, d.firstDist}
	if i := sort.Search(len(d.jumps), func(i int) bool { return d.jumps[i].level > level }); i > 0 {
		last = d.jumps[i-1]
	}
	return last.dist + level - last.level
}

// skipped counts layers that were built without advance.
func (d *levelDists) skipped(layers int) {
	d.levels += layers
	d.depth += layers
}
