package guided

import (
	"github.com/gridkit/gridkit/bfs/internal/anystate"
	"github.com/gridkit/gridkit/bfs/internal/container"
	"github.com/gridkit/gridkit/bfs/internal/engine"
)

// An aStar is the A* algorithm (Hart, Nilsson and Raphael, 1968). It expands a state again
// if a shorter path to it turns up, so the estimate need not be consistent.
type aStar[S comparable] struct {
	Task[S]
	store anystate.Record[S]
	nodes container.PagedList[node] // by position in store
	visit func(S, int)

	queue container.RadixQueue[entry] // by priority
	early container.Heap[entry]       // the entries whose priority is below the queue's present one

	current  entry // the state being expanded, or the goal that was reached
	held     bool  // a limit stopped the search before it expanded current
	reached  bool
	expanded int // the number of expansions
	room     int // the most states that may be stored, and the most expansions

	closest      closest
	closestIndex int

	moveLength func(from, to S) int // nil unless the states are cells
}

// A node holds the shortest known distance of a state, and the cost of the last move to it.
type node struct{ dist, cost int }

// An entry is a path to a state. It is stale once a shorter path is known.
type entry struct{ index, dist int }

// NewAStar returns an A* finder. x may be nil. If moveLength is not nil, then of equally
// cheap paths to a state the finder keeps the one whose last move is shortest.
// It must not be inlined, for the same reason as anystate.New.
//
//go:noinline
func NewAStar[S comparable](x *engine.Indexer[S], moveLength func(from, to S) int) Finder[S] {
	a := &aStar[S]{moveLength: moveLength}
	a.store.Init(x)
	a.visit = func(s S, cost int) {
		dist := engine.AddCost(a.current.dist, cost)
		index, added := a.store.Add(&s, a.current.index)
		if added {
			a.nodes.Add(node{dist, cost})
			a.push(s, entry{index, dist})
			return
		}
		switch known := a.nodes.At(index); {
		case dist < known.dist:
			*known = node{dist, cost}
			a.store.Replace(index, &s, a.current.index)
			a.push(s, entry{index, dist})
		case dist == known.dist && a.moveLength != nil && cost > 0: // a free move could close a cycle of parents
			a.breakTie(s, index, cost)
		}
	}
	return a
}

func (a *aStar[S]) Begin(task Task[S]) {
	a.Task = task
	a.store.Clear()
	a.nodes.Len = 0
	a.expanded = 0
	a.queue.Reset(0)
	a.early = a.early[:0]
	a.held = false
	a.reached = false
	a.room = 0
	a.closest = closest{}
	a.current = entry{anystate.NoParent, task.StartDist}
	for _, s := range task.Starts {
		a.visit(s, 0)
	}
}

// push queues a state that has just got a shorter path.
func (a *aStar[S]) push(s S, e entry) {
	estimate := a.Estimate(s)
	if a.Closest && e.dist <= a.MaxDist && a.closest.improve(estimate, e.dist) {
		a.closestIndex = e.index
	}
	key := priority(e.dist, estimate)
	if key < a.queue.Present() {
		a.early.Push(e, int64(key))
	} else {
		a.queue.Push(e, key)
	}
}

// breakTie makes the current state the parent of s, if its move is shorter than the old parent's.
func (a *aStar[S]) breakTie(s S, index, cost int) {
	parent := a.store.Parent(index)
	if a.moveLength(a.store.State(a.current.index), s) < a.moveLength(a.store.State(parent), s) {
		a.store.Replace(index, &s, a.current.index)
		a.nodes.At(index).cost = cost
	}
}

func (a *aStar[S]) isStale(e entry, _ int) bool { return a.nodes.At(e.index).dist != e.dist }

// pop sets current to the entry of least priority that is not stale, if there is one.
func (a *aStar[S]) pop() bool {
	if a.queue.Crowded() {
		a.queue.Purge(a.isStale)
	}
	for {
		switch {
		case len(a.early) > 0:
			a.current, _ = a.early.Pop()
		case a.queue.Advance():
			a.current = a.queue.Pop()
		default:
			return false
		}
		if !a.isStale(a.current, 0) {
			return true
		}
	}
}

func (a *aStar[S]) Run(l *engine.Limiter) bool {
	a.room += min(l.MaxStates, engine.StateCeiling-a.room)
	l.MaxStates = a.room
	for a.held || a.pop() {
		// No route costs less than the greatest priority taken so far.
		least := a.queue.Present()
		a.held = !l.Admits(least, max(a.store.Len(), a.expanded+1)) || !l.Proceeds()
		if a.held {
			return false
		}
		s := a.store.State(a.current.index)
		if a.Goal(s) {
			a.reached = true
			return true
		}
		a.expanded++
		a.Next(s, a.current.dist, a.visit)
	}
	return false
}

func (a *aStar[S]) Path() Path[S] {
	last := a.current.index
	if !a.reached {
		if !a.closest.found {
			return Path[S]{}
		}
		last = a.closestIndex
	}
	length := 0
	for i := last; i != anystate.NoParent; i = a.store.Parent(i) {
		length++
	}
	p := Path[S]{make([]S, length), make([]int, length)}
	for i, n := last, length-1; n >= 0; i, n = a.store.Parent(i), n-1 {
		p.States[n] = a.store.State(i)
		p.Dists[n] = a.nodes.At(i).cost
	}
	// In a search that was stopped, a state may have got a shorter path after it was expanded.
	// The stored distances after it are then too great, so the costs are added up instead.
	p.Dists[0] = a.StartDist
	for n := 1; n < length; n++ {
		p.Dists[n] += p.Dists[n-1]
	}
	return p
}
