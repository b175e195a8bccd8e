package anystate

import (
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// A breadthFirst is the engine of New. Its record is also its queue.
//
// States that must be hashed wait until there is a batch of them, so that the cache misses of
// their lookups overlap. That does not change their order.
type breadthFirst[S comparable] struct {
	search[S]
	next  func(s S, dist int, visit func(S))
	visit func(S)

	waiting []S
	parents []int32  // for each of waiting
	words   []uint64 // the keys of waiting
	codes   []int32  // for each of waiting
}

// New returns the space of bfs.New. x may be nil.
//
// It must not be inlined: when the compiler inlines a function that makes a closure, it
// inlines nothing into that closure.
//
//go:noinline
func New[S comparable](next func(s S, dist int, visit func(S)), x *engine.Indexer[S]) engine.Space[S] {
	e := &breadthFirst[S]{next: next}
	e.Init(x)
	// visit runs for every move, and most moves end on a visited state. So there is one form of
	// visit for each way to find a slot, and each form makes as few calls as it can.
	switch {
	case x != nil:
		e.visit = func(s S) {
			e.tally.Add(1)
			if slot := uint32(x.Check(s, x.Index(s))); !e.visited.has(slot) {
				e.checkInCallback()
				e.enter(slot, entry{e.code(&s), e.parent})
			}
		}
	case e.box.isQuick:
		e.visit = func(s S) {
			e.tally.Add(1)
			code, excess := e.quick.first.key(container.Int(&s, 0), container.Int(&s, 1))
			if container.SizeInInts(&s) > 2 {
				high, more := e.quick.second.key(container.Int(&s, 2), container.Int(&s, 3))
				code += high
				excess |= more
			}
			if excess|e.quick.off != 0 {
				e.visitAny(&s)
			} else if !e.visited.has(code) {
				e.checkInCallback()
				e.visited.add(code)
				e.entries.Add(entry{code, e.parent})
			}
		}
	default:
		e.visit = func(s S) {
			e.tally.Add(1)
			e.visitAny(&s)
		}
	}
	return engine.Space[S]{Engine: e, Moves: e, Tally: &e.tally, WithIndex: e.withIndex}
}

func (e *breadthFirst[S]) withIndex(x *engine.Indexer[S]) engine.Space[S] { return New(e.next, x) }

func (e *breadthFirst[S]) Successors(_, _ bool) engine.Next[S] {
	var visit func(S, int)
	step := func(t S) { visit(t, 1) } // made once, since it escapes to the heap
	return func(s S, dist int, v func(S, int)) {
		visit = v
		e.next(s, dist, step)
	}
}

func (e *breadthFirst[S]) Reset(layers *engine.Layers) {
	e.Clear()
	e.layers = layers
	e.waiting = e.waiting[:0]
	e.parents = e.parents[:0]
}

func (e *breadthFirst[S]) Extend(lo, hi, dist int, starts []S) (items, states int) {
	e.batch = e.AppendStates(e.batch[:0], lo, hi)
	for i, s := range e.batch {
		e.parent = int32(lo + i)
		e.next(s, dist, e.visit)
		if len(e.waiting) >= engine.BatchSize {
			e.addWaiting()
		}
	}
	if len(e.waiting) > 0 {
		e.addWaiting()
	}
	for i := range starts {
		e.addNew(&starts[i], NoParent)
	}
	e.parent = idle
	return e.Len(), e.Len()
}

// visitAny visits a state of a search without an index.
func (e *breadthFirst[S]) visitAny(s *S) {
	e.checkInCallback()
	if e.form == boxed {
		e.addNew(s, e.parent)
		return
	}
	e.waiting = append(e.waiting, *s)
	e.parents = append(e.parents, e.parent)
}

// addWaiting visits the states that wait.
func (e *breadthFirst[S]) addWaiting() {
	if e.hashedLen() < e.retryAt && e.hashWaiting() {
		e.growVisited()
		// Every hashed state is in the record, so the code of the next new state is the length of that.
		for i, code := range e.codes {
			if int(code) == e.Len() {
				e.enter(uint32(code), entry{uint32(code), e.parents[i]})
			}
		}
	} else {
		for i := range e.waiting {
			e.addNew(&e.waiting[i], e.parents[i])
		}
	}
	e.waiting = e.waiting[:0]
	e.parents = e.parents[:0]
}

// hashWaiting sets e.codes. It reports false, and hashes nothing, if a state is outside the box.
func (e *breadthFirst[S]) hashWaiting() bool {
	if e.form == plain {
		e.codes = e.hashed.AddAll(e.codes[:0], e.waiting)
		return true
	}
	e.words = e.words[:0]
	for i := range e.waiting {
		key, inside := e.box.key(container.Bytes(&e.waiting[i]))
		if !inside {
			return false
		}
		e.words = append(e.words, key)
	}
	e.codes = e.keys.AddAll(e.codes[:0], e.words)
	return true
}
