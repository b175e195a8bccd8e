package bfs

import (
	"math"
	"math/bits"

	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/extraset"
)

// A numberedRule is the rule of Augmented, on numbered extras.
type numberedRule interface {
	readKind(place int32)
	// apply requires a place whose kind is known, and not the border's.
	apply(extra, move int, place int32) (after int, ok bool)
}

// A setExpander is the inner loop of Augmented. It moves sets of extras, and keeps the rule's
// answers in a table. With paths it moves one extra at a time, in the same order.
type setExpander struct {
	offsets []int32
	kinds   []kind
	rule    numberedRule
	table   extraset.Table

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
	e.table.Reset()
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

// addGroup makes room for 32 more extras.
func (e *setExpander) addGroup() {
	e.visited.AddGroup()
	e.table.AddGroup()
}

func (e *setExpander) expand(lo, hi int) int {
	fronts, move := e.queue.OldLayer()[lo:hi], 0
	for len(fronts) > 0 {
		if !e.paths {
			container.Reserve(&e.queue.Nodes, len(fronts)*len(e.offsets))
			fronts, move = e.moveNear(fronts, move)
		}
		if len(fronts) == 0 {
			break
		}
		if move == len(e.offsets) {
			fronts = fronts[1:]
			move = 0
			continue
		}
		if to := fronts[0].place + e.offsets[move]; e.kinds[to] == unreadKind {
			e.rule.readKind(to)
			continue // the table may well know this move
		}
		e.move(fronts[0], move)
		move++
	}
	return len(e.queue.NewLayer())
}

// moveNear makes the moves from some fronts, beginning with a given move, while the table knows
// them and they stay in a group that has an array. It returns the fronts and the move at which
// it stopped. It leaves the other cases out because a call would cost its loop the registers.
func (e *setExpander) moveNear(fronts []front, move int) ([]front, int) {
	for i := range fronts {
		f := &fronts[i]
		row, array := e.table.Groups[f.Group], e.visited.Arrays[f.Group]
		slot := extraset.Slot(f.Bits)
		for ; uint(move) < uint(len(e.offsets)); move++ {
			to := f.place + e.offsets[move]
			step := e.step(move, e.kinds[to])
			if uint(step) >= uint(len(row)) { // as in a group without an array
				return fronts[i:], move
			}
			t := &row[step]
			memo := &t.Memo[slot]
			if memo.From != f.Bits {
				if f.Bits&(t.Far|^t.Known) != 0 {
					return fronts[i:], move
				}
				memo.From = f.Bits
				memo.To = t.Near(f.Bits)
			}
			r := &array[to]
			if fresh := memo.To &^ r.Seen; fresh != 0 {
				if r.Pending == 0 {
					q := &e.queue
					q.Nodes = q.Nodes[:len(q.Nodes)+1]
					q.Nodes[len(q.Nodes)-1] = front{to, f.Set}
				}
				r.Seen |= fresh
				r.Pending |= fresh
			}
		}
		move = 0
	}
	return nil, 0
}

// step numbers the pairs of a move and the kind of cell on which it ends. It is negative
// for the kinds that have no answers to keep.
func (e *setExpander) step(move int, k kind) int {
	return (int(k)-int(borderKind))*len(e.offsets) + move
}

// move makes any move from a front onto a cell that has been read.
// Extras that stay in their group go first, as in moveNear.
func (e *setExpander) move(f front, move int) {
	to := f.place + e.offsets[move]
	t := e.transition(f, move, to)
	if e.paths {
		e.moveEach(f.place, to, extraset.Set{Bits: f.Bits &^ t.Far, Group: f.Group}, t)
	} else if near := t.Near(f.Bits); near != 0 {
		e.arrive(to, extraset.Set{Bits: near, Group: f.Group})
	}
	e.moveEach(f.place, to, extraset.Set{Bits: f.Bits & t.Far, Group: f.Group}, t)
}

// transition returns what a move onto a place makes of a group, known for all of a front's extras.
func (e *setExpander) transition(f front, move int, to int32) (t *extraset.Transition) {
	k := e.kinds[to]
	if k == rareKind || e.visited.Arrays[f.Group] == nil {
		t = e.table.Blank()
	} else {
		t = e.table.At(f.Group, e.step(move, k))
	}
	for rest := f.Bits &^ t.Known; rest != 0 && k != borderKind; rest &= rest - 1 {
		before := leastExtra(extraset.Set{Bits: rest, Group: f.Group})
		if after, ok := e.rule.apply(before, move, to); ok {
			t.Learn(before, after)
		}
	}
	t.Known |= f.Bits
	return t
}

// moveEach moves some extras from one place to another, one at a time.
func (e *setExpander) moveEach(from, to int32, extras extraset.Set, t *extraset.Transition) {
	for rest := extras.Bits & t.Allowed(); rest != 0; rest &= rest - 1 {
		after := extraset.Of(int(t.To[bits.TrailingZeros32(rest)]))
		r := e.arrive(to, after)
		if r != nil && e.paths {
			before := extraset.Set{Bits: rest & -rest, Group: extras.Group}
			e.addNode(r, to, after, nodeAt(e.position(from, before)))
		}
	}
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
		container.Push(&e.queue.Nodes, front{place, set})
	}
	r.Seen |= fresh
	r.Pending |= fresh
	return r
}

func (e *setExpander) addNode(r *extraset.Record, place int32, one extraset.Set, parent int) {
	e.log.Add(r, one.Bits, true)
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
			e.log.Add(r, f.Bits, false)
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
