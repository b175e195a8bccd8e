package bfs

import (
	"fmt"
	"math"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// A closeness is a distance in a form in which more is better, so that fresh memory means
// "not reached". It cannot stand for math.MinInt.
type closeness uint

func closenessOf(dist int) closeness { return closeness(math.MinInt - dist) }

func (m closeness) dist() int { return math.MinInt - int(m) }

// blockSize is the number of merits that an indexed store clears together.
const blockSize = 32

// distStore is the store of the searches with costs: the best distance so far of each
// state met, and a queue of those still to expand. A state's number is its index if
// there is one, and otherwise its place in a table.
type distStore[S comparable] struct {
	best  []closeness // by number
	count int         // of the states met
	queue container.RadixQueue[offer[S]]

	hashed  container.HashIndex[S]
	indexer *indexer[S] // in place of hashed, unless it is nil
	isDirty []bool      // by block of merits
	dirty   []int32

	paths   bool
	parents []int32 // by number
	states  []S     // by number, for the paths of an indexed store
}

// An offer is a way to a state. It is stale once a shorter one is known.
type offer[S any] struct {
	state  S
	dist   int
	number int
}

// useIndex makes the store an indexed one, unless x is nil.
func (l *distStore[S]) useIndex(x *indexer[S]) {
	if l.indexer = x; x != nil {
		l.best, l.isDirty = make([]closeness, x.size), make([]bool, x.size/blockSize+1)
	}
}

func (l *distStore[S]) reset(paths bool) {
	l.count, l.paths = 0, paths
	l.queue.Reset()
	if l.indexer == nil {
		l.hashed.Reset()
		l.best, l.parents = l.best[:0], l.parents[:0]
		return
	}
	for _, block := range l.dirty {
		rest := l.best[block*blockSize:]
		clear(rest[:min(blockSize, len(rest))])
		l.isDirty[block] = false
	}
	if l.dirty = l.dirty[:0]; paths && l.states == nil {
		l.parents, l.states = make([]int32, len(l.best)), make([]S, len(l.best))
	}
}

func (l *distStore[S]) find(s S) (number int, found bool) {
	if l.indexer == nil {
		return l.hashed.Find(s)
	}
	number = l.indexer.of(s)
	return number, l.best[number] > 0
}

// numberOf returns the number of s, and gives it one if need be.
func (l *distStore[S]) numberOf(s S) int {
	if l.indexer != nil {
		return l.indexer.of(s)
	}
	number, added := l.hashed.Add(s)
	if added {
		if number == math.MaxInt32 {
			panic(fmt.Sprintf("bfs: a run met over %d states", number))
		}
		if container.Push(&l.best, 0); l.paths {
			container.Push(&l.parents, noParent)
		}
	}
	return number
}

// beats reports whether a way of length dist is the shortest so far to a state.
func (l *distStore[S]) beats(number, dist int) bool { return closenessOf(dist) > l.best[number] }

// improve records an offer that beats the rest, and queues it by priority.
func (l *distStore[S]) improve(o offer[S], parent, priority int) {
	l.count += oneIf(l.best[o.number] == 0)
	l.best[o.number] = closenessOf(o.dist)
	if block := uint(o.number) / blockSize; block < uint(len(l.isDirty)) && !l.isDirty[block] || l.paths {
		l.note(o, parent)
	}
	l.queue.Push(o, priority)
}

// note does the rarer part of improve.
func (l *distStore[S]) note(o offer[S], parent int) {
	if block := o.number / blockSize; l.indexer != nil && !l.isDirty[block] {
		l.isDirty[block] = true
		container.Push(&l.dirty, int32(block))
	}
	if l.paths {
		if l.parents[o.number] = int32(parent); l.indexer != nil {
			l.states[o.number] = o.state
		}
	}
}

// relax considers a way to s, for a queue that is ordered by distance alone.
func (l *distStore[S]) relax(s S, dist, parent int) (number int) {
	if number = l.numberOf(s); l.beats(number, dist) {
		l.improve(offer[S]{s, dist, number}, parent, dist)
	}
	return number
}

// isBest reports whether no way to a state is known that is shorter than dist.
func (l *distStore[S]) isBest(number, dist int) bool { return closenessOf(dist) == l.best[number] }

// top returns the first offer that is not stale, or nil, as radixQueue.top does.
func (l *distStore[S]) top() *offer[S] {
	for {
		o := l.queue.Top()
		if o == nil || l.isBest(o.number, o.dist) {
			return o
		}
		l.queue.Pop()
	}
}

// state requires paths.
func (l *distStore[S]) state(number int) S {
	if l.indexer != nil {
		return l.states[number]
	}
	return l.hashed.Keys[number]
}
