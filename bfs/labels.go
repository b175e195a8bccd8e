package bfs

import (
	"fmt"
	"math"
)

// labels is the store of the searches with costs: the best distance so far of each
// state met, and a queue of those still to expand.
type labels[S comparable] struct {
	hashed  table[S]
	indexed indexTable[S] // in place of hashed, if it has an index
	dists   []int         // by number
	queue   wheel[offer[S]]

	paths   bool
	parents []int32
	states  []S // by number, for the paths of an indexed store
}

// An offer is a way to a state. It is stale once a shorter one is known.
type offer[S any] struct {
	state  S
	dist   int
	number int
}

// useIndex makes the store an indexed one, unless x is nil.
func (l *labels[S]) useIndex(x *indexer[S]) {
	if x != nil {
		l.indexed = newIndexTable(x)
	}
}

func (l *labels[S]) reset(paths bool) {
	if l.indexed.index != nil {
		l.indexed.reset(len(l.dists))
	} else {
		l.hashed.reset()
	}
	l.dists, l.parents, l.states, l.paths = l.dists[:0], l.parents[:0], l.states[:0], paths
	l.queue.reset()
}

func (l *labels[S]) find(s S) (number int, found bool) {
	if l.indexed.index != nil {
		return l.indexed.find(s)
	}
	return l.hashed.find(s)
}

// improve records a way to s if it is the shortest so far, and reports whether it
// was. Queueing it is up to the caller.
func (l *labels[S]) improve(s S, dist, parent int) (number int, better bool) {
	if t := &l.indexed; t.index != nil {
		i := t.index(s)
		if uint(i) >= uint(len(t.marks)) {
			panic(t.outOfRange(s, i))
		}
		if t.marks[i] < t.base {
			t.marks[i] = t.base.mark(len(l.dists))
		}
		number, _ = t.base.number(t.marks[i])
	} else {
		number, _ = l.hashed.add(s)
	}
	switch {
	case number == len(l.dists):
		if number == math.MaxInt32 {
			panic(fmt.Sprintf("bfs: a run met more than %d states", number))
		}
		l.dists = append(reserve(l.dists, 1), dist)
	case dist < l.dists[number]:
		l.dists[number] = dist
	default:
		return number, false
	}
	if l.paths {
		l.parents = put(l.parents, number, int32(parent))
		if l.indexed.index != nil {
			l.states = put(l.states, number, s)
		}
	}
	return number, true
}

// put sets s[i], which may be one past the end.
func put[E any](s []E, i int, v E) []E {
	if i == len(s) {
		return append(reserve(s, 1), v)
	}
	s[i] = v
	return s
}

// relax is improve for a queue that is ordered by distance alone.
func (l *labels[S]) relax(s S, dist, parent int) (number int) {
	number, better := l.improve(s, dist, parent)
	if better {
		l.queue.push(offer[S]{s, dist, number}, dist)
	}
	return number
}

// top returns the first offer that is not stale, or nil, as wheel.top does.
func (l *labels[S]) top() *offer[S] {
	for {
		o := l.queue.top()
		if o == nil || o.dist == l.dists[o.number] {
			return o
		}
		l.queue.pop()
	}
}

// state requires paths.
func (l *labels[S]) state(number int) S {
	if l.indexed.index != nil {
		return l.states[number]
	}
	return l.hashed.keys[number]
}
