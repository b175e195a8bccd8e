package bfs

import "slices"

// A kind stands for the cells of one value, within one run.
type kind uint8

const (
	unreadKind kind = iota
	borderKind
	rareKind // any value met after the kinds ran out; its answers are not kept
	firstKind
	kindCount = 128
)

// A palette numbers the values of a board's cells as a run meets them, so that a
// callback's answers can be kept in a table by kind and move.
type palette[T comparable] struct {
	board[T]
	kinds  []kind  // by place
	read   []int32 // the places to forget at the next run
	values table[T]
}

func newPalette[T comparable](b board[T]) palette[T] {
	p := palette[T]{board: b, kinds: make([]kind, b.size)}
	fillBorder(&p.board, p.kinds, borderKind)
	return p
}

func (p *palette[T]) reset() {
	p.requireShape()
	for _, place := range p.read {
		p.kinds[place] = unreadKind
	}
	p.read = p.read[:0]
	p.values.reset()
}

// kindAt returns the kind at a place, and reads the cell if the run has not.
func (p *palette[T]) kindAt(place int32) kind {
	if p.kinds[place] == unreadKind {
		p.kinds[place] = p.classify(p.at(p.point(place)))
		push(&p.read, place)
	}
	return p.kinds[place]
}

func (p *palette[T]) classify(v T) kind {
	// Most grids have a few values, and comparing with those beats hashing.
	if n := slices.Index(p.values.keys[:min(len(p.values.keys), 4)], v); n >= 0 {
		return firstKind + kind(n)
	}
	if same := v; same != v { // a NaN
		return rareKind
	}
	n, found := p.values.find(v)
	if !found {
		if len(p.values.keys) == int(kindCount-firstKind) {
			return rareKind
		}
		n, _ = p.values.add(v)
	}
	return firstKind + kind(n)
}

// valueAt returns the cell at a place whose kind is known and not the border's.
func (p *palette[T]) valueAt(place int32) T {
	if k := p.kinds[place]; k != rareKind {
		return p.values.keys[k-firstKind]
	}
	return p.at(p.point(place))
}
