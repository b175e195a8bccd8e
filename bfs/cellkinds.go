package bfs

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
	"github.com/gridkit/gridkit/internal/border"
)

// A kind stands for the cells of one value, within one run.
type kind uint8

const (
	unreadKind kind = iota
	borderKind
	rareKind // any value met after the kinds ran out; its answers are not kept
	firstKind
	kindCount = 128
)

// A cellKinds numbers the values of a board's cells as a run meets them, so that a
// callback's answers can be kept in a table by kind and move.
type cellKinds[T comparable] struct {
	borderedGrid
	gridReader[T]
	kinds  []kind  // by place
	read   []int32 // the places to forget at the next run
	values container.HashIndex[T]
}

func newCellKinds[T comparable](g *grid.Grid[T], moves []grid.Point) cellKinds[T] {
	p := cellKinds[T]{gridReader: newGridReader(g)}
	p.borderedGrid = newBorderedGrid(g.Rows(), g.Cols(), moves)
	p.kinds = make([]kind, p.Size)
	border.Fill(&p.Layout, p.kinds, borderKind)
	return p
}

func (p *cellKinds[T]) reset() {
	p.requireShapeOf(&p.borderedGrid)
	for _, place := range p.read {
		p.kinds[place] = unreadKind
	}
	p.read = p.read[:0]
	p.values.Reset()
}

// kindAt returns the kind at a place, and reads the cell if the run has not.
func (p *cellKinds[T]) kindAt(place int32) kind {
	if p.kinds[place] == unreadKind {
		p.kinds[place] = p.classify(p.at(p.Point(place)))
		container.Push(&p.read, place)
	}
	return p.kinds[place]
}

func (p *cellKinds[T]) classify(v T) kind {
	// Most grids have a few values, and comparing with those beats hashing.
	if n := slices.Index(p.values.Keys[:min(len(p.values.Keys), 4)], v); n >= 0 {
		return firstKind + kind(n)
	}
	if same := v; same != v { // a NaN
		return rareKind
	}
	n, found := p.values.Find(v)
	if !found {
		if len(p.values.Keys) == int(kindCount-firstKind) {
			return rareKind
		}
		n, _ = p.values.Add(v)
	}
	return firstKind + kind(n)
}

// valueAt returns the cell at a place whose kind is known and not the border's.
func (p *cellKinds[T]) valueAt(place int32) T {
	if k := p.kinds[place]; k != rareKind {
		return p.values.Keys[k-firstKind]
	}
	return p.at(p.Point(place))
}
