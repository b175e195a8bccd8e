package bfs

import "math"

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

// numberOf returns the number of s. A new state gets the next, and must then be
// passed to improve.
func (l *labels[S]) numberOf(s S) int {
	t := &l.indexed
	if t.index == nil {
		number, _ := l.hashed.add(s)
		return number
	}
	i := t.index(s)
	if uint(i) >= uint(len(t.marks)) {
		panic(t.outOfRange(s, i))
	}
	return t.claim(i, len(l.dists))
}

// beats reports whether a way of length dist is the shortest so far to a state.
func (l *labels[S]) beats(number, dist int) bool {
	return uint(number) >= uint(len(l.dists)) || dist < l.dists[number]
}

// improve records an offer that beats the rest, and queues it by priority.
func (l *labels[S]) improve(o offer[S], parent, priority int) {
	if o.number == math.MaxInt32 {
		panic("bfs: a run met 2^31 states")
	}
	l.dists = put(l.dists, o.number, o.dist)
	if l.paths {
		l.parents = put(l.parents, o.number, int32(parent))
		if l.indexed.index != nil {
			l.states = put(l.states, o.number, o.state)
		}
	}
	*l.queue.push(priority) = o
}

// put sets s[i], which may be one past the end.
func put[E any](s []E, i int, v E) []E {
	if i == len(s) {
		return append(reserve(s, 1), v)
	}
	s[i] = v
	return s
}

// relax considers a way to s, for a queue that is ordered by distance alone.
func (l *labels[S]) relax(s S, dist, parent int) (number int) {
	if number = l.numberOf(s); l.beats(number, dist) {
		l.improve(offer[S]{s, dist, number}, parent, dist)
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
