package bfs

import (
	"math"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// leastCost returns the distance of the first layer, if there is one.
func leastCost[S any](starts []start[S]) int {
	if len(starts) == 0 {
		return 0
	}
	return starts[0].cost
}

// A distStore serves Weighted and AStar. It holds the best distance so far of
// each state met, and a queue of those still to expand. A state's node is its index if
// the user gave one, and otherwise its number among the states met.
type distStore[S comparable] struct {
	best  container.PagedList[closeness] // by node
	count int                            // of the states met
	queue container.RadixQueue[offer[S]]
	early container.Heap[offer[S]] // those whose priority is below the queue's present one

	numbers container.StateIndex[S]
	indexer *indexer[S] // in place of numbers, unless it is nil
	byIndex []closeness // best, without its pages
	written container.DirtySet[int]

	paths   bool
	parents []int32 // by node
	states  []S     // by node, for the paths of an indexed store
}

// An offer is a way to a state. It is stale once a shorter one is known.
type offer[S any] struct {
	state S
	dist  int
	node  int
}

// useIndex makes the store an indexed one.
func (d *distStore[S]) useIndex(x *indexer[S]) {
	d.indexer = x
	d.best, d.byIndex = container.PagedListOf[closeness](x.size)
	d.written = container.NewDirtySet[int](x.size)
}

// clear begins a run in which no priority is likely to be below least.
func (d *distStore[S]) clear(least int, paths bool) {
	d.count = 0
	d.paths = paths
	d.queue.Reset(least)
	d.early = d.early[:0]
	if d.indexer == nil {
		d.numbers.Reset()
		d.best.Len = 0
		d.parents = d.parents[:0]
		return
	}
	container.ClearDirty(&d.written, d.byIndex)
	d.written.Reset()
	if paths && d.states == nil {
		d.parents = make([]int32, d.best.Len)
		d.states = make([]S, d.best.Len)
	}
}

// nodeFor returns the node of s, and gives it one if need be.
func (d *distStore[S]) nodeFor(s S) int {
	if d.indexer != nil {
		return d.indexer.of(s)
	}
	node := d.numbers.Add(&s)
	if node == d.best.Len {
		d.addNode()
	}
	return node
}

// addNode extends the arrays to a state that was just numbered.
func (d *distStore[S]) addNode() {
	if d.best.Len == math.MaxInt32 {
		panic("bfs: a run met 2^31 states")
	}
	d.best.Add(0)
	if d.paths {
		container.Push(&d.parents, noParent)
	}
}

// isBest reports whether the shortest way so far to a node has length dist.
func (d *distStore[S]) isBest(node, dist int) bool { return closenessOf(dist) == *d.best.At(node) }

// improve records a way to s that beats the one in best, and queues it by priority.
func (d *distStore[S]) improve(s S, best *closeness, node, dist, parent, priority int) {
	d.count += oneIf(*best == 0)
	*best = closenessOf(dist)
	if d.indexer != nil {
		d.written.Mark(node)
	}
	if d.paths {
		d.parents[node] = int32(parent)
		if d.indexer != nil {
			d.states[node] = s
		}
	}
	if priority < d.queue.Present() {
		d.early.Push(offer[S]{s, dist, node}, priority)
		return
	}
	o := d.queue.Add(priority)
	o.state = s
	o.dist = dist
	o.node = node
}

// dropStale keeps the queue's memory in proportion to the states, however many the moves.
func (d *distStore[S]) dropStale() {
	if d.queue.Crowded() {
		d.queue.Purge(func(o offer[S], _ int) bool { return !d.isBest(o.node, o.dist) })
	}
}

// pop removes the offer of least priority that is not stale.
func (d *distStore[S]) pop() (o offer[S], ok bool) {
	d.dropStale()
	for {
		switch {
		case len(d.early) > 0:
			o = d.early.Pop()
		case d.queue.Advance():
			o = d.queue.Pop()
		default:
			return o, false
		}
		if d.isBest(o.node, o.dist) {
			return o, true
		}
	}
}

func (d *distStore[S]) find(s S) (node int, found bool) {
	if d.indexer == nil {
		return d.numbers.Find(s)
	}
	return d.indexer.of(s), true
}

func (d *distStore[S]) dist(s S) (int, bool) {
	node, found := d.find(s)
	if !found {
		return 0, false
	}
	return d.best.At(node).dist(), *d.best.At(node) != 0
}

func (d *distStore[S]) node(s S) int {
	node, _ := d.find(s)
	return node
}

func (d *distStore[S]) parent(node int) int { return int(d.parents[node]) }

// state requires paths.
func (d *distStore[S]) state(node int) S {
	if d.indexer != nil {
		return d.states[node]
	}
	return d.numbers.At(node)
}
