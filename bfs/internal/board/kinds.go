package board

import (
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/grid"
)

// A Kind is a small number for the cells of one value, within one run. With it a search can
// keep the answers of the user's callback in a table.
type Kind uint8

// The kinds below FirstKind stand for no single value.
const (
	Unread    Kind = iota // the kind is not known yet
	Rare                  // a value that was met after the kinds ran out
	Border                // outside the grid
	FirstKind             // the first value that was met
	KindCount = 128
)

// Values gives each value a kind, as a run meets it.
type Values[T comparable] struct {
	values []T        // by kind, from FirstKind on
	hints  [256]uint8 // by fingerprint: where in values to look first
}

// Forget begins a run.
func (k *Values[T]) Forget() {
	k.values = k.values[:0]
	clear(k.hints[:])
}

// Kinds returns the number of kinds so far, including those below FirstKind.
func (k *Values[T]) Kinds() int { return int(FirstKind) + len(k.values) }

// Of returns the value of a kind from FirstKind on.
func (k *Values[T]) Of(kind Kind) T { return k.values[kind-FirstKind] }

// Guess looks for the kind of v with one comparison. If that fails, it returns Unread.
func (k *Values[T]) Guess(v T) Kind {
	if i := k.hints[container.Fingerprint(&v)]; int(i) < len(k.values) && k.values[i] == v {
		return FirstKind + Kind(i)
	}
	return Unread
}

// Classify returns the kind of a value for which Guess failed. Once all kinds are in use,
// it returns Rare without looking.
func (k *Values[T]) Classify(v T) Kind {
	if k.Kinds() == KindCount {
		return Rare
	}
	i := slices.Index(k.values, v)
	if i < 0 {
		i = len(k.values)
		k.values = append(k.values, v)
	}
	k.hints[container.Fingerprint(&v)] = uint8(i)
	if k.Kinds() == KindCount {
		clear(k.hints[:]) // a fingerprint may be part of an address, which must not decide what is rare
	}
	return FirstKind + Kind(i)
}

// Kinds is a grid that remembers each cell that a run has read. The user may then change the
// cell, and the run still sees the value that it met.
type Kinds[T comparable] struct {
	Grid[T]
	Values Values[T]
	ByCell []Kind
	rare   []T // by cell, for those of the kind Rare; nil until it is needed
	// Dirty lists the cells that were read. A search adds its starts, and can then use the
	// list to clear its own arrays too.
	Dirty container.DirtyList
}

// NewKinds returns the board of g, with no cell read.
func NewKinds[T comparable](g *grid.Grid[T], moves []grid.Point) Kinds[T] {
	b := NewGrid(g, moves)
	return Kinds[T]{Grid: b, ByCell: make([]Kind, b.Size)}
}

// Forget begins a run.
func (c *Kinds[T]) Forget() {
	container.ClearDirty(&c.Dirty, c.ByCell)
	c.Dirty.Reset()
	c.Values.Forget()
}

// KindAt returns the kind of a cell, and reads the cell if the run has not done so yet.
func (c *Kinds[T]) KindAt(cell int32) Kind {
	if c.ByCell[cell] == Unread {
		c.read(cell)
	}
	return c.ByCell[cell]
}

func (c *Kinds[T]) read(cell int32) {
	k := Border
	if p := c.Point(cell); c.In(p) {
		v := c.At(p)
		k = c.Values.Guess(v)
		if k == Unread {
			k = c.Values.Classify(v)
		}
		if k == Rare {
			if c.rare == nil {
				c.rare = make([]T, c.Size)
			}
			c.rare[cell] = v
		}
	}
	c.ByCell[cell] = k
	c.Dirty.Add(cell, c.Size)
}

// ValueAt returns the value of a cell that was read, and is not in the border.
func (c *Kinds[T]) ValueAt(cell int32) T {
	if k := c.ByCell[cell]; k != Rare {
		return c.Values.Of(k)
	}
	return c.rare[cell]
}

// Recall returns the value that the run has read at a cell of the grid or, if there is none,
// the value that is there now.
func (c *Kinds[T]) Recall(p grid.Point) T {
	if c.ByCell[c.Cell(p)] == Unread {
		return c.At(p)
	}
	return c.ValueAt(c.Cell(p))
}
