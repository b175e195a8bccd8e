package extraset

import (
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// A record lists the fronts of a run. It keeps few parents, since they would take most of its
// memory. The rule depends on its arguments alone, so it can be asked again which state of the
// layer before leads to a given one. That is quick if both are in the same group. For every
// other state, the record keeps the move that reached it.
type record struct {
	layers *engine.Layers
	items  container.PagedList[item]
	states int     // the number in items
	first  []int32 // by cell: the position of its first front, plus one

	crossings container.PagedList[trial] // the starts, and the moves from one group into another

	// The rest is made only when a query needs it.
	links   container.PagedList[int32] // by position: that of the mark's previous front, plus one
	crossed *container.HashIndex[node] // the end of each crossing
}

// An item is a front in the record.
type item struct {
	mark int32 // its id
	bits uint32
}

// A node is a state, as indexes.
type node struct{ cell, extra int32 }

func (r *record) resetRecord(layers *engine.Layers, dirty *container.DirtyList) {
	container.ClearDirty(dirty, r.first)
	r.layers = layers
	r.items.Len = 0
	r.states = 0
	r.crossings.Len = 0
	r.links.Len = 0
	if r.crossed != nil {
		r.crossed.Reset()
	}
}

// frontAt returns the front at a position.
func (e *search) frontAt(position int) (cell int32, extras set) {
	it := e.items.At(position)
	k := e.marks.keyOf(it.mark)
	return k.cell, set{it.bits, k.group}
}

// link links the fronts of each mark, newest first. A mark has at most 32.
func (e *search) link() {
	for e.links.Len < e.items.Len {
		m := e.marks.find(e.marks.keyOf(e.items.At(e.links.Len).mark))
		e.links.Add(m.latest)
		m.latest = int32(e.links.Len)
	}
}

// position returns the position of the front that holds a state.
func (e *search) position(n node) (position int, found bool) {
	extra := setOf(n.extra)
	m := e.marks.find(key{n.cell, extra.group})
	if m == nil || m.visited&^m.pending&extra.bits == 0 {
		return 0, false
	}
	e.link()
	position = int(m.latest) - 1
	for e.items.At(position).bits&extra.bits == 0 {
		position = int(*e.links.At(position)) - 1
	}
	return position, true
}

// extrasIn returns those extras of a mark that reached its cell in a layer.
func (e *search) extrasIn(layer int, k key) set {
	extras := set{group: k.group}
	m := e.marks.find(k)
	if m == nil {
		return extras
	}
	lo, hi := e.layers.Span(layer)
	for position := int(m.latest) - 1; position >= lo; position = int(*e.links.At(position)) - 1 {
		if position < hi {
			extras.bits |= e.items.At(position).bits
		}
	}
	return extras
}

// parent returns the parent of a state of the record, or false for a start.
func (e *search) parent(n node) (node, bool) {
	if t, ok := e.crossingTo(n); ok {
		if t.move == startMove {
			return node{}, false
		}
		return node{n.cell - e.offsets[t.move], t.before}, true
	}
	position, _ := e.position(n)
	layer := e.layers.LayerAt(position)
	for move, offset := range e.offsets {
		from := key{n.cell - offset, setOf(n.extra).group}
		for extras := e.extrasIn(layer-1, from); extras.bits != 0; extras.bits &= extras.bits - 1 {
			if e.rule.leadsTo(extras.least(), int32(move), n) {
				return node{from.cell, extras.least()}, true
			}
		}
	}
	panic("bfs: the rule of Augmented has changed its answer during a run; it must depend on its arguments alone")
}

// crossingTo returns the crossing that reached a state, if one did.
func (e *search) crossingTo(n node) (trial, bool) {
	if e.crossed == nil {
		e.crossed = container.NewHashIndex[node]()
	}
	for len(e.crossed.Keys) < e.crossings.Len {
		t := e.crossings.At(len(e.crossed.Keys))
		e.crossed.Add(node{t.to, t.after})
	}
	if i, found := e.crossed.Find(n); found {
		return *e.crossings.At(i), true
	}
	return trial{}, false
}
