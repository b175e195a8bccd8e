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

// A front is the extras of one group that reach a place in one layer. Its Bits are final
// once the layer is complete.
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
func (e *setExpander) reset(written *container.DirtySet[int32], paths bool) {
	container.ClearDirty(written, e.first)
	e.visited.Reset(written)
	e.memo.Reset(e.step(0, firstKind+2))
	e.log.Reset()
	e.queue.Reset(false)
	e.tree.resetTree(false)
	e.nodes.Len = 0
	e.paths = paths
}

func (e *setExpander) beginLayer() int {
	e.tree.beginLevel(e.log.Len())
	return e.queue.Turn()
}

func (e *setExpander) expand(lo, hi int) int {
	for _, f := range e.queue.OldLayer()[lo:hi] {
		for move := 0; move < len(e.offsets); move++ {
			if array := e.visited.Arrays[f.Group]; array != nil && !e.paths {
				container.Reserve(&e.queue.Nodes, len(e.offsets))
				move = e.moveNear(f, move, e.memo.Row(f.Set), array)
			}
			if move < len(e.offsets) {
				e.move(f, move)
			}
		}
	}
	return len(e.queue.NewLayer())
}

// moveNear makes the moves from a front, from a given one on, while their images are known
// and stay in the front's group. It returns the move at which it stopped. It leaves the
// other cases out because a call would cost its loop the registers.
func (e *setExpander) moveNear(f front, move int, row []extraset.Image, array []extraset.Record) int {
	kinds := e.kinds[:len(array)]
	for ; uint(move) < uint(len(e.offsets)); move++ {
		to := f.place + e.offsets[move]
		step := e.step(move, kinds[to])
		if uint(step) >= uint(len(row)) || row[step].Reach != extraset.OnlyNear {
			break
		}
		r := &array[to]
		if fresh := row[step].Near &^ r.Seen; fresh != 0 {
			if r.Pending == 0 {
				q := &e.queue
				q.Nodes = q.Nodes[:len(q.Nodes)+1]
				q.Nodes[len(q.Nodes)-1] = front{to, f.Set}
			}
			r.Seen |= fresh
			r.Pending |= fresh
		}
	}
	return move
}

// step numbers the pairs of a move and the kind of cell on which it ends.
func (e *setExpander) step(move int, k kind) int { return int(k)*len(e.offsets) + move }

// move makes any move from a front.
func (e *setExpander) move(f front, move int) {
	to := f.place + e.offsets[move]
	k := e.kinds[to]
	if k == unreadKind {
		k = e.rule.kindAt(to)
	}
	step := e.step(move, k)
	if step >= e.memo.Width() {
		e.memo.Reset(e.step(0, min(k+k/2+1, kindCount)))
	}
	image := extraset.Image{Reach: extraset.OnlyNear}
	if k == borderKind {
		e.memo.Row(f.Set)[step] = image
		return
	}
	if known := e.memo.Row(f.Set)[step]; known.Reach != extraset.Unknown && !e.paths {
		e.arrive(to, extraset.Set{Bits: known.Near, Group: f.Group})
		e.arrive(to, known.Far)
		return
	}
	keep := k != rareKind
	for rest := f.Bits; rest != 0; rest &= rest - 1 {
		one := extraset.Set{Bits: rest & -rest, Group: f.Group}
		after := e.moveOne(one, move, to, k)
		if after.Bits == 0 {
			continue
		}
		// Sets must arrive in the same order by the memo as one at a time.
		inOrder := after.Group != f.Group || image.Reach == extraset.OnlyNear || image.Near != 0
		keep = keep && inOrder && image.Add(after, f.Group)
		r := e.arrive(to, after)
		if r != nil && e.paths {
			e.addNode(r, to, after, nodeAt(e.position(f.place, one)))
		}
	}
	if keep {
		e.memo.Row(f.Set)[step] = image
	}
}

// moveOne returns what a move onto a cell makes of a single extra. It is empty if the rule refuses.
func (e *setExpander) moveOne(one extraset.Set, move int, to int32, k kind) (after extraset.Set) {
	image := &e.memo.Row(one)[e.step(move, k)]
	switch image.Reach {
	case extraset.OnlyNear:
		return extraset.Set{Bits: image.Near, Group: one.Group}
	case extraset.NearAndFar:
		return image.Far
	}
	after.Group = one.Group
	if extra, ok := e.rule.apply(leastExtra(one), move, to); ok {
		after = extraset.Of(extra)
	}
	if k != rareKind {
		image.Reach = extraset.OnlyNear
		image.Add(after, one.Group)
	}
	return after
}

func leastExtra(set extraset.Set) int { return 32*int(set.Group) + bits.TrailingZeros32(set.Bits) }

// arrive adds to the new layer those extras of a set that have not reached a place yet.
// If there are any, it returns their record.
func (e *setExpander) arrive(place int32, set extraset.Set) *extraset.Record {
	if set.Bits == 0 {
		return nil
	}
	r := e.visited.At(extraset.Site{Place: place, Group: set.Group})
	fresh := set.Bits &^ r.Seen
	if fresh == 0 {
		return nil
	}
	if r.Pending == 0 {
		container.Push(&e.queue.Nodes, front{place, set})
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
