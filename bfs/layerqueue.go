package bfs

// A layerQueue holds the old layer and the new, and if asked all that went before.
// The states of a run are numbered in the order in which they were reached.
type layerQueue[N any] struct {
	nodes    []N
	old, new int // where the two layers begin in nodes
	dropped  int // the number of nodes[0]
	keep     bool
}

func (q *layerQueue[N]) reset(keep bool) { *q = layerQueue[N]{nodes: q.nodes[:0], keep: keep} }

// turn makes the new layer the old, and begins another.
func (q *layerQueue[N]) turn() {
	q.old, q.new = q.new, len(q.nodes)
	if !q.keep && q.old > 256 {
		q.nodes = q.nodes[:copy(q.nodes, q.nodes[q.old:])]
		q.old, q.new, q.dropped = 0, len(q.nodes), q.dropped+q.old
	}
}

// count returns the number of states reached, which is that of the next one.
func (q *layerQueue[N]) count() int { return q.dropped + len(q.nodes) }

func (q *layerQueue[N]) newLayer() []N { return q.nodes[q.new:] }
