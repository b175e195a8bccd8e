package bfs

import "slices"

// reserve makes room in *s for n more elements. It doubles, where append would copy a
// large slice four times as often. Working in place spares the usual call from storing
// the slice's pointer, with its write barrier.
func reserve[E any](s *[]E, n int) {
	if cap(*s)-len(*s) < n {
		*s = append(make([]E, 0, max(2*cap(*s)+n, 64)), *s...)
	}
}

// push appends v to *s, and grows it as reserve does.
func push[E any](s *[]E, v E) {
	if len(*s) == cap(*s) {
		*s = append(make([]E, 0, max(2*len(*s), 16)), *s...)
	}
	*s = append(*s, v)
}

// A queue holds the old layer and the new, and if asked all that went before.
// The states of a run are numbered in the order in which they were reached.
type queue[N any] struct {
	nodes    []N
	old, new int // where the two layers begin in nodes
	dropped  int // the number of nodes[0]
	keep     bool
}

func (q *queue[N]) reset(keep bool) { *q = queue[N]{nodes: q.nodes[:0], keep: keep} }

// turn makes the new layer the old, and begins another.
func (q *queue[N]) turn() {
	q.old, q.new = q.new, len(q.nodes)
	if !q.keep && q.old > 256 {
		q.nodes = q.nodes[:copy(q.nodes, q.nodes[q.old:])]
		q.old, q.new, q.dropped = 0, len(q.nodes), q.dropped+q.old
	}
}

// count returns the number of states reached, which is that of the next one.
func (q *queue[N]) count() int { return q.dropped + len(q.nodes) }

func (q *queue[N]) newLayer() []N { return q.nodes[q.new:] }

// noParent is the parent of a start.
const noParent = -1

// A lineage knows the level and, if asked, the parent of each numbered state.
type lineage struct {
	firsts  []int32 // the first number of each level
	parents []int32
	paths   bool
}

func (l *lineage) reset(paths bool) { *l = lineage{l.firsts[:0], l.parents[:0], paths} }

// beginLevel starts a level at the given number.
func (l *lineage) beginLevel(first int) { push(&l.firsts, int32(first)) }

// record notes the parent of the next state.
func (l *lineage) record(parent int) {
	if l.paths {
		push(&l.parents, int32(parent))
	}
}

func (l *lineage) levelOf(number int) int {
	after, _ := slices.BinarySearch(l.firsts, int32(number)+1)
	return after - 1
}

// trace returns the path that ends at a state, by the parents of a lineage.
func trace[S any](parents []int32, last int, state func(number int) S) []S {
	length := 0
	for n := last; n != noParent; n = int(parents[n]) {
		length++
	}
	path := make([]S, length)
	for n := last; n != noParent; n = int(parents[n]) {
		length--
		path[length] = state(n)
	}
	return path
}
