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
	rareKind        // any value met after the kinds ran out; its answers are not kept
	borderKind
	firstKind
	kindCount = 128
)

// valueKinds numbers the values of a grid's cells as a run meets them, so that a
// callback's answers can be kept in a table by kind and move.
type valueKinds[T comparable] struct {
	values []T        // by kind, from firstKind on
	hints  [256]uint8 // by fingerprint: where in values to look first
}

func (k *valueKinds[T]) forget() {
	k.values = k.values[:0]
	clear(k.hints[:])
}

// guess is the quick way to the kind of v. It returns unreadKind if that fails.
func (k *valueKinds[T]) guess(v T) kind {
	if i := k.hints[container.Fingerprint(&v)]; int(i) < len(k.values) && k.values[i] == v {
		return firstKind + kind(i)
	}
	return unreadKind
}

// classify returns the kind of a value for which guess failed.
func (k *valueKinds[T]) classify(v T) kind {
	if len(k.values) == int(kindCount-firstKind) {
		return rareKind
	}
	i := slices.Index(k.values, v)
	if i < 0 {
		i = len(k.values)
		k.values = append(k.values, v)
	}
	k.hints[container.Fingerprint(&v)] = uint8(i)
	return firstKind + kind(i)
}

// cellKinds holds the kind of each cell that a run has read.
type cellKinds[T comparable] struct {
	borderedGrid
	gridReader[T]
	valueKinds[T]
	kinds []kind                    // by place
	read  container.DirtySet[int32] // the places that have one
}

func (c *cellKinds[T]) init(g *grid.Grid[T], moves []grid.Point) {
	c.gridReader = newGridReader(g)
	c.borderedGrid = newBorderedGrid(g.Rows(), g.Cols(), moves)
	c.kinds = make([]kind, c.Size)
	c.read = container.NewDirtySet[int32](c.Size)
}

// forgetKinds begins a run.
func (c *cellKinds[T]) forgetKinds() {
	c.requireShapeOf(&c.borderedGrid)
	container.ClearDirty(&c.read, c.kinds)
	c.read.Reset()
	c.forget()
}

// kindAt returns the kind at a place, and reads the cell if the run has not.
func (c *cellKinds[T]) kindAt(place int32) kind {
	if c.kinds[place] == unreadKind {
		c.readKind(place)
	}
	return c.kinds[place]
}

// readKind reads the cell at a place, and stores its kind.
func (c *cellKinds[T]) readKind(place int32) {
	k := borderKind
	if p := c.Point(place); c.In(p) {
		v := c.at(p)
		k = c.guess(v)
		if k == unreadKind {
			k = c.classify(v)
		}
	}
	c.kinds[place] = k
	c.read.Mark(place)
}

// valueAt returns the cell at a place whose kind is known and not the border's.
func (c *cellKinds[T]) valueAt(place int32) T {
	if k := c.kinds[place]; k != rareKind {
		return c.values[k-firstKind]
	}
	return c.at(c.Point(place))
}
