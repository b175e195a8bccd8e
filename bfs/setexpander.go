package bfs

import (
	"math"
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/extraset"
)

// A numberedRule is the rule of Augmented, on numbered extras.
type numberedRule interface {
	kindAt(place int32) kind
	// apply requires a place whose kind is known, and not the border's.
	apply(extra, move int, place int32) (after int, ok bool)
}

// A setExpander is the inner loop of Augmented. It moves sets of extras, and keeps the rule
// as a memo from sets to sets. With paths it moves one extra at a time, in the same order.
type setExpander struct {
	offsets []int32
	kinds   []kind
	rule    numberedRule
	memo    extraset.Memo

	queue   container.LayerQueue[front]
	visited extraset.Visited
	log     extraset.Log
	tree    searchTree // for levels only, by position in log
	first   []int32    // by place: the first extra to arrive, plus one

	paths bool
	nodes container.PagedList[pathNode]
}

// A front is the extras of one group that reach a place in one layer. Its Bits are set
// when the layer is complete.
type front struct {
	place int32
	extraset.Set
}

type pathNode struct{ place, extra, parent int32 }

// nodeAt returns the node at a position in the log. With paths each state has a long entry.
func nodeAt(position int) int { return position/2 - 1 }

func (e *setExpander) init(b *borderedGrid, kinds []kind, rule numberedRule) {
	*e = setExpander{offsets: b.offsets, kinds: kinds, rule: rule, first: make([]int32, b.Size)}
	e.visited.Places = b.Size
}

// reset begins a run. The last one reached only places in written.
func (e *setExpander) reset(written *container.DirtySet, paths bool) {
	container.ClearDirty(written, e.first)
	e.visited.Reset(written)
	e.memo.Reset()
	e.log.Reset()
	e.queue.Reset(false)
	e.tree.clear(false)
	e.nodes.Len = 0
	e.paths = paths
}

func (e *setExpander) beginLayer() int {
	e.tree.beginLevel(e.log.Len())
	return e.queue.Turn()
}

func (e *setExpander) expand(lo, hi int) int {
	for _, f := range e.queue.OldLayer()[lo:hi] {
		for move, offset := range e.offsets {
			to := f.place + offset
			image := e.memo.Find(f.Set, e.step(move, e.kinds[to]))
			if image == nil || e.paths {
				e.moveEach(f, move)
				continue
			}
			for _, set := range image {
				if set.Bits == 0 {
					break
				}
				if array := e.visited.Arrays[set.Group]; array == nil || set.Bits&^array[to].Seen != 0 {
					e.arrive(to, set)
				}
			}
		}
	}
	return len(e.queue.NewLayer())
}

// step numbers the pairs of a move and the kind of cell on which it ends.
func (e *setExpander) step(move int, k kind) uint32 { return uint32(int(k)*len(e.offsets) + move) }

// moveEach makes a move from a front one extra at a time, and keeps the image if it can.
func (e *setExpander) moveEach(f front, move int) {
	to := f.place + e.offsets[move]
	k := e.rule.kindAt(to)
	step := e.step(move, k)
	if image := e.memo.Find(f.Set, step); image != nil && !e.paths {
		for _, set := range image {
			if set.Bits != 0 {
				e.arrive(to, set)
			}
		}
		return
	}
	var image extraset.Image
	keep := k != rareKind && !e.paths
	for rest := f.Bits; rest != 0 && k != borderKind; rest &= rest - 1 {
		one := extraset.Set{Bits: rest & -rest, Group: f.Group}
		after := e.moveOne(one, move, to, k)
		if after.Bits == 0 {
			continue
		}
		keep = keep && image.Add(after)
		r := e.arrive(to, after)
		if r != nil && e.paths {
			e.addNode(r, to, after, nodeAt(e.position(f.place, one)))
		}
	}
	if keep && (f.Bits&(f.Bits-1) != 0 || k == borderKind) {
		e.memo.Add(f.Set, step, image)
	}
}

// moveOne returns what a move onto a cell makes of a single extra. It is empty if the rule refuses.
func (e *setExpander) moveOne(one extraset.Set, move int, to int32, k kind) (after extraset.Set) {
	step := e.step(move, k)
	if image := e.memo.Find(one, step); image != nil {
		return image[0]
	}
	if extra, ok := e.rule.apply(leastExtra(one), move, to); ok {
		after = extraset.Of(extra)
	}
	if k != rareKind {
		e.memo.Add(one, step, extraset.Image{after})
	}
	return after
}

func leastExtra(set extraset.Set) int { return 32*int(set.Group) + bits.TrailingZeros32(set.Bits) }

// arrive adds to the new layer those extras of a set that have not reached a place yet.
// If there are any, it returns their record.
func (e *setExpander) arrive(place int32, set extraset.Set) *extraset.Record {
	r := e.visited.At(extraset.Site{Place: place, Group: set.Group})
	fresh := set.Bits &^ r.Seen
	if fresh == 0 {
		return nil
	}
	if r.Pending == 0 {
		container.Push(&e.queue.Nodes, front{place, extraset.Set{Group: set.Group}})
	}
	r.Seen |= fresh
	r.Pending |= fresh
	return r
}

func (e *setExpander) addNode(r *extraset.Record, place int32, one extraset.Set, parent int) {
	e.log.AddLong(r, one.Bits)
	e.nodes.Add(pathNode{place, int32(leastExtra(one)), int32(parent)})
}

func (e *setExpander) seed(place int32, extra int) int {
	r := e.arrive(place, extraset.Of(extra))
	if r != nil && e.paths {
		e.addNode(r, place, extraset.Of(extra), noParent)
	}
	return len(e.queue.NewLayer())
}

func (e *setExpander) endLayer() (size int) {
	layer := e.queue.NewLayer()
	for i := range layer {
		f := &layer[i]
		r := e.visited.At(extraset.Site{Place: f.place, Group: f.Group})
		f.Bits = r.Pending
		r.Pending = 0
		if !e.paths {
			e.log.Add(r, f.Bits)
		}
		if r.Seen == f.Bits && e.first[f.place] == 0 {
			e.first[f.place] = int32(leastExtra(f.Set)) + 1
		}
		size += bits.OnesCount32(f.Bits)
	}
	if e.log.Len() > stateCeiling {
		return math.MaxInt // the log is full, so have the limiter refuse
	}
	return size
}

// position returns where a single extra's arrival at a place is in the log, or 0.
func (e *setExpander) position(place int32, one extraset.Set) int {
	return e.log.Find(e.visited.Find(extraset.Site{Place: place, Group: one.Group}), one.Bits)
}
