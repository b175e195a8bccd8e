package engine

import (
	"math"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// BatchSize is the most items that an engine expands between two checks of the limits.
const BatchSize = 128

// A Run builds the layers of a space, one at a time.
type Run[S comparable] struct {
	Space[S]
	Layers
	Limiter
	Ended   bool    // no further layer exists, or a limit has refused it
	Tallies []Tally // For each layer, the tally of the moves that leave it.

	items, states int        // in the record, which may hold a part of the next layer
	waiting       []Start[S] // those whose distance the run has not come to
	batch         []S        // the starts that the engine gets
}

// Init prepares the runs of a space.
func (r *Run[S]) Init(space Space[S]) {
	r.Space = space
	r.bounds = make([]int32, 1, 16)
}

// A Start is a state that enters a run at a distance of its own.
type Start[S any] struct {
	State S
	Cost  int
}

// Begin begins a run from starts at distance 0. It has no layer yet.
func (r *Run[S]) Begin(starts []S) {
	r.reset(0)
	for len(starts) > 0 {
		// The engine gets a copy. Otherwise the caller would have to put its slice on the heap.
		r.batch = append(r.batch[:0], starts[:min(len(starts), BatchSize)]...)
		starts = starts[len(r.batch):]
		r.checkBatch()
		r.items, r.states = r.Extend(0, 0, 0, r.batch)
	}
}

// BeginWithCosts is Begin for starts in order of their costs. There must be one, and r keeps them.
func (r *Run[S]) BeginWithCosts(starts []Start[S]) {
	r.reset(starts[0].Cost)
	for _, start := range starts {
		r.batch = append(r.batch[:0], start.State)
		r.checkBatch()
	}
	r.waiting = starts
	r.addStarts()
	for r.Queue != nil && len(r.waiting) > 0 {
		r.addStarts()
	}
}

func (r *Run[S]) reset(first int) {
	r.Forget()
	r.First = first
	r.Ended = false
	r.waiting = nil
	r.dists = r.dists[:0]
	r.Tallies = r.Tallies[:0]
	if r.Tally != nil {
		*r.Tally = 0
	}
	r.Reset(&r.Layers)
}

// Forget makes r a run without starts. No query of that reaches the engine.
func (r *Run[S]) Forget() {
	r.Ended = true
	r.Last = math.MinInt
	r.bounds = r.bounds[:1]
	r.Count = 0
	r.Err = nil
}

func (r *Run[S]) checkBatch() {
	if r.Grid != nil {
		r.Grid.CheckStarts(r.batch)
	}
}

// takeStarts returns the waiting starts that have a given cost, which is the least.
func (r *Run[S]) takeStarts(cost int) []S {
	r.batch = r.batch[:0]
	for ; len(r.waiting) > 0 && r.waiting[0].Cost == cost; r.waiting = r.waiting[1:] {
		r.batch = append(r.batch, r.waiting[0].State)
	}
	return r.batch
}

// addStarts gives the engine the cheapest of the waiting starts, and returns their cost.
func (r *Run[S]) addStarts() (dist int) {
	dist = r.waiting[0].Cost
	r.items, r.states = r.Extend(r.Items(), r.Items(), dist, r.takeStarts(dist))
	return dist
}

// AddLayer completes one more layer. If there is none, or a limit refuses it, AddLayer
// ends the run and reports false.
func (r *Run[S]) AddLayer() bool {
	dist := r.First
	if r.Queue != nil {
		dist = r.settleLayer()
	} else if n := len(r.bounds); n > 1 {
		// Every move costs 1. In a corridor there is a layer for each state, so this must be brief.
		lo, end := int(r.bounds[n-2]), r.items
		dist = r.Last + 1
		if end-lo <= BatchSize && r.Last < r.MaxDist && !r.MayRefuse(dist) && len(r.waiting) == 0 {
			r.items, r.states = r.Extend(lo, end, r.Last, nil)
		} else {
			dist = r.expandLayer(lo, end)
		}
		r.closeTally()
	}
	size := r.states - r.Count
	if size == 0 || !r.Admits(dist, size) {
		r.Ended = true
		return false
	}
	if len(r.dists) > 0 || dist != r.First+r.Len() {
		r.addDist(dist)
	}
	container.Push(&r.bounds, int32(r.items))
	r.Last = dist
	r.Count = r.states
	return true
}

// expandLayer tries the moves from the last layer, which lies from lo up to end, in batches. It
// adds the starts that belong to the new layer, and returns the distance of that.
func (r *Run[S]) expandLayer(lo, end int) (dist int) {
	dist = min(r.Last, math.MaxInt-1) + 1 // an overflow is reported below, if the layer has a state
	batch := BatchSize
	if r.MayRefuse(dist) {
		batch = 1 // begin small, so that little work is wasted if a limit refuses the layer
	}
	for lo < end {
		if !r.Proceeds() {
			return r.refused()
		}
		hi := min(lo+batch, end)
		var starts []S
		if hi == end {
			starts = r.takeStarts(dist)
		}
		r.items, r.states = r.Extend(lo, hi, r.Last, starts)
		if !r.Admits(dist, r.items-end) {
			return r.refused()
		}
		lo = hi
		batch = min(2*batch, BatchSize)
	}
	if r.items > end {
		return AddCost(r.Last, 1)
	}
	for r.items == end && len(r.waiting) > 0 {
		dist = r.addStarts()
	}
	return dist
}

// settleLayer builds a layer where moves have costs, and returns its distance. It tries the
// moves from the new layer too, because a free move adds a state to the layer that it leaves.
func (r *Run[S]) settleLayer() (dist int) {
	first := r.Items()
	dist, r.items = r.Queue.Settle()
	r.states = r.items
	for lo := first; lo < r.items; {
		if !r.Admits(dist, r.items-first) || !r.Proceeds() {
			return r.refused()
		}
		hi := min(lo+BatchSize, r.items)
		r.items, r.states = r.Extend(lo, hi, dist, nil)
		lo = hi
	}
	r.closeTally()
	return dist
}

// refused makes the new layer count as empty.
func (r *Run[S]) refused() (dist int) {
	r.states = r.Count
	return 0
}

// closeTally keeps the tally of the layer whose moves were just tried.
func (r *Run[S]) closeTally() {
	if r.Tally != nil {
		container.Push(&r.Tallies, *r.Tally)
		*r.Tally = 0
	}
}
