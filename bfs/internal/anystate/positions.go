package anystate

import (
	"math"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// This file finds the position and the layer of a state in a Record.

// visitedSlot returns the slot of a state, if the state is in the record.
func (r *Record[S]) visitedSlot(s *S) (slot uint32, ok bool) {
	if r.indexer != nil {
		slot, ok = uint32(r.indexer.Of(*s)), true
	} else {
		slot, ok = r.find(s)
	}
	return slot, ok && r.visited.has(slot)
}

// mayScan reports whether a query should look for its state in the record.
//
// Most programs ask about a few states only, and those are among the last. Looking for them costs
// less than an array with an answer for every slot. So that is made only when the looking has
// cost about as much.
func (r *Record[S]) mayScan() bool { return r.scanned/2 < r.Len() }

// position returns the position of a slot that is visited.
func (r *Record[S]) position(slot uint32) int {
	if r.mayScan() {
		for next := r.Len() - 1; r.slotOf(r.entries.At(r.recent).code) != slot; next-- {
			r.recent = next
			r.scanned++
		}
		return r.recent
	}
	r.findPositions()
	return int(*r.positions.Find(slot))
}

// findPositions makes positions complete.
func (r *Record[S]) findPositions() {
	fill(&r.positions, &r.entries, r.positioned, r.Len(), r.indexOf, int32(r.positioned), 1)
	r.positioned = r.Len()
}

// layer returns the layer of a slot that is visited. It has an array of its own, because more of
// that fits the cache than of positions.
func (r *Record[S]) layer(slot uint32, layers *engine.Layers) int {
	if r.mayScan() || layers.Len() > math.MaxUint16 {
		return layers.LayerAt(r.position(slot))
	}
	for r.layered < r.Len() {
		layer, end := layers.LayerAt(r.layered), r.Len()
		if layer < layers.Len() {
			_, end = layers.Span(layer)
		}
		fill(&r.layerOf, &r.entries, r.layered, end, r.indexOf, uint16(layer), 0)
		r.layered = end
	}
	return int(*r.layerOf.Find(slot))
}

// fill sets the elements for the entries from lo up to hi to value, value+step, and so on.
func fill[E int32 | uint16](bySlot *container.SparseArray[E], entries *container.PagedList[entry], lo, hi int, indexOf func(uint32) uint32, value, step E) {
	for ; lo < hi; lo++ {
		slot := entries.At(lo).code
		if indexOf != nil {
			slot = indexOf(slot)
		}
		element := bySlot.Find(slot)
		if element == nil {
			element = bySlot.At(slot)
		}
		*element = value
		value += step
	}
}

// Add returns the position of a state, and appends the state if it is new. It is for a search
// that needs a position for every move, so it keeps positions complete.
func (r *Record[S]) Add(s *S, parent int) (position int, added bool) {
	slot := r.slot(s)
	if r.positioned < r.Len() {
		r.findPositions() // the slots have changed
	}
	if r.visited.has(slot) {
		return int(*r.positions.Find(slot)), false
	}
	r.enter(slot, entry{r.codeAt(slot, s), int32(parent)})
	*r.positions.At(slot) = int32(r.positioned)
	r.positioned++
	return r.positioned - 1, true
}
