package anystate

import (
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// A dijkstra is the engine of Weighted. A state enters the record when it is settled, that is,
// when no shorter path to it can exist.
//
// At first it queues every move onto a state that is not settled, and lets the cheapest come out
// first. That needs no lookup but that of one bit. If the queue then grows much longer than the
// record, the search begins to keep the least distance with which each state is queued, and queues
// only the moves that beat it.
type dijkstra[S comparable] struct {
	search[S]
	next  engine.Next[S]
	visit func(S, int)
	queue container.RadixQueue[path]
	dist  int // of the layer that is being built

	// least holds, by slot, the complement of that least distance, counted from the first layer.
	// So a greater value is a shorter distance, and 0 means none.
	least      container.SparseArray[uint]
	keepsLeast bool
}

// A path is a way to reach a state that is not settled.
type path struct {
	entry
	slot uint32
}

// Weighted returns the space of bfs.Weighted. x may be nil.
// It must not be inlined, for the same reason as New.
//
//go:noinline
func Weighted[S comparable](next engine.Next[S], x *engine.Indexer[S]) engine.Space[S] {
	e := &dijkstra[S]{next: next}
	e.Init(x)
	e.eachQueued = e.recode
	// As in New, there is one form of visit for each way to find a slot.
	switch {
	case x != nil:
		e.visit = func(s S, cost int) {
			e.tally.Add(cost)
			dist := engine.AddCost(e.dist, cost)
			if slot := uint32(x.Check(s, x.Index(s))); !e.visited.has(slot) && e.isShorter(slot, dist) {
				e.offer(slot, e.code(&s), dist)
			}
		}
	case e.box.isQuick:
		e.visit = func(s S, cost int) {
			e.tally.Add(cost)
			dist := engine.AddCost(e.dist, cost)
			code, excess := e.quick.first.key(container.Int(&s, 0), container.Int(&s, 1))
			if container.SizeInInts(&s) > 2 {
				high, more := e.quick.second.key(container.Int(&s, 2), container.Int(&s, 3))
				code += high
				excess |= more
			}
			if excess|e.quick.off != 0 {
				e.visitAny(&s, dist)
			} else if !e.visited.has(code) && e.isShorter(code, dist) {
				e.offer(code, code, dist)
			}
		}
	default:
		e.visit = func(s S, cost int) {
			e.tally.Add(cost)
			e.visitAny(&s, engine.AddCost(e.dist, cost))
		}
	}
	return engine.Space[S]{Engine: e, Moves: e, Queue: e, Tally: &e.tally, WithIndex: e.withIndex}
}

func (e *dijkstra[S]) withIndex(x *engine.Indexer[S]) engine.Space[S] { return Weighted(e.next, x) }

func (e *dijkstra[S]) Successors(_, _ bool) engine.Next[S] { return e.next }

func (e *dijkstra[S]) Reset(layers *engine.Layers) {
	e.Clear()
	e.layers = layers
	e.dist = layers.First
	e.queue.Reset(layers.First)
	e.keepsLeast = false
}

func (e *dijkstra[S]) Extend(lo, hi, dist int, starts []S) (items, states int) {
	e.batch = e.AppendStates(e.batch[:0], lo, hi)
	for i, s := range e.batch {
		e.parent = int32(lo + i)
		e.next(s, dist, e.visit)
		if e.queue.Crowded() {
			e.purge()
		}
	}
	e.parent = NoParent
	for i := range starts {
		e.visitAny(&starts[i], dist)
	}
	e.parent = idle
	return e.Len(), e.Len()
}

func (e *dijkstra[S]) visitAny(s *S, dist int) {
	code := e.code(s)
	if slot := e.slotOf(code); !e.visited.has(slot) && e.isShorter(slot, dist) {
		e.offer(slot, code, dist)
	}
}

// offer takes a path to a state that is not settled.
func (e *dijkstra[S]) offer(slot, code uint32, dist int) {
	e.checkInCallback()
	switch p := (path{entry{code, e.parent}, slot}); {
	case dist == e.dist:
		e.enter(slot, p.entry)
	case !e.queue.TryPush(p, dist):
		e.queue.Push(p, dist)
	}
}

// isShorter reports false if a slot is known to be queued with a distance of at most dist.
func (e *dijkstra[S]) isShorter(slot uint32, dist int) bool {
	return !e.keepsLeast || e.improves(slot, dist)
}

// improves reports whether dist is the least distance of a slot so far, and if so keeps it.
func (e *dijkstra[S]) improves(slot uint32, dist int) bool {
	least := e.least.At(slot)
	if e.complement(dist) <= *least {
		return false
	}
	*least = e.complement(dist)
	return true
}

func (e *dijkstra[S]) complement(dist int) uint { return ^uint(dist - e.layers.First) }

// purge keeps the queue in proportion to the states, however many the moves.
func (e *dijkstra[S]) purge() {
	const entriesPerState = 4
	if !e.keepsLeast {
		if e.queue.Room()/entriesPerState < e.Len() {
			return
		}
		e.keepsLeast = true
		e.least = nil
		e.queue.Each(func(queued *path, dist int) { e.improves(queued.slot, dist) })
	}
	e.queue.Purge(func(queued path, dist int) bool {
		return e.visited.has(queued.slot) || e.complement(dist) != *e.least.Find(queued.slot)
	})
}

// recode lets visit change the codes in the queue. Without an index those are its slots too.
func (e *dijkstra[S]) recode(visit func(*uint32)) {
	e.keepsLeast = false // the next purge fills least again
	e.queue.Each(func(queued *path, _ int) {
		visit(&queued.code)
		if e.indexer == nil {
			queued.slot = queued.code
		}
	})
}

func (e *dijkstra[S]) Settle() (dist, items int) {
	for e.Len() == e.layers.Items() && e.queue.Advance() {
		e.dist = e.queue.Present()
		for e.queue.Due() {
			for _, p := range keepFirst(e.queue.PopBlock(), e.visited) {
				e.entries.Add(p.entry)
				e.noteDirty(p.slot)
			}
		}
	}
	return e.dist, e.Len()
}

// keepFirst returns those paths that are the first to their slots, and adds the slots to visited.
// It has no branch on that, which a processor could not predict.
func keepFirst(paths []path, visited bitset) []path {
	n := 0
	for _, p := range paths {
		paths[n] = p
		n += engine.OneIf(!visited.has(p.slot))
		visited.add(p.slot)
	}
	return paths[:n]
}
