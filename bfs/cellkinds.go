package bfs

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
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

// cellKinds numbers the values of a grid's cells as a run meets them, so that a
// callback's answers can be kept in a table by kind and move.
type cellKinds[T comparable] struct {
	borderedGrid
	gridReader[T]
	kinds  []kind             // by place
	read   container.DirtySet // the places that have one
	values []T                // by kind, from firstKind on
	hints  [256]uint8         // by fingerprint: where in values to look first
}

func (c *cellKinds[T]) init(g *grid.Grid[T], moves []grid.Point) {
	c.gridReader = newGridReader(g)
	c.borderedGrid = newBorderedGrid(g.Rows(), g.Cols(), moves)
	c.kinds = make([]kind, c.Size)
	c.read = container.NewDirtySet(c.Size)
}

// forgetKinds begins a run.
func (c *cellKinds[T]) forgetKinds() {
	c.requireShapeOf(&c.borderedGrid)
	container.ClearDirty(&c.read, c.kinds)
	c.read.Reset()
	c.values = c.values[:0]
	clear(c.hints[:])
}

// kindAt returns the kind at a place, and reads the cell if the run has not.
func (c *cellKinds[T]) kindAt(place int32) kind {
	if k := c.kinds[place]; k != unreadKind {
		return k
	}
	k := borderKind
	if p := c.Point(place); c.In(p) {
		v := c.at(p)
		hint := &c.hints[container.Fingerprint(&v)]
		if int(*hint) < len(c.values) && c.values[*hint] == v {
			k = firstKind + kind(*hint)
		} else {
			k = c.classify(v, hint)
		}
	}
	c.kinds[place] = k
	c.read.Mark(place)
	return k
}

// classify returns the kind of a value whose hint was wrong, and mends the hint.
func (c *cellKinds[T]) classify(v T, hint *uint8) kind {
	if len(c.values) == int(kindCount-firstKind) {
		return rareKind
	}
	i := slices.Index(c.values, v)
	if i < 0 {
		i = len(c.values)
		c.values = append(c.values, v)
	}
	*hint = uint8(i)
	return firstKind + kind(i)
}

// valueAt returns the cell at a place whose kind is known and not the border's.
func (c *cellKinds[T]) valueAt(place int32) T {
	if k := c.kinds[place]; k != rareKind {
		return c.values[k-firstKind]
	}
	return c.at(c.Point(place))
}
