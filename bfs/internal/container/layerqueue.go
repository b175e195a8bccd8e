package container

// A LayerQueue holds the old layer of a search and the new, and if asked all that went
// before. The nodes of a run are numbered in the order in which they were appended.
type LayerQueue[N any] struct {
	Nodes    []N
	old, new int // where the two layers begin in Nodes
	dropped  int // the number of Nodes[0]
	keep     bool
}

// Reset empties the queue. With keep, a node's number stays its index in Nodes.
func (q *LayerQueue[N]) Reset(keep bool) { *q = LayerQueue[N]{Nodes: q.Nodes[:0], keep: keep} }

// Turn makes the new layer the old, begins another, and returns the size of the old.
func (q *LayerQueue[N]) Turn() int {
	if !q.keep && q.new > 256 {
		q.Nodes = q.Nodes[:copy(q.Nodes, q.Nodes[q.new:])]
		q.dropped += q.new
		q.new = 0
	}
	q.old = q.new
	q.new = len(q.Nodes)
	return q.new - q.old
}

// Count returns the number of nodes so far, which is that of the next one.
func (q *LayerQueue[N]) Count() int { return q.dropped + len(q.Nodes) }

// FirstOld returns the number of the old layer's first node.
func (q *LayerQueue[N]) FirstOld() int { return q.dropped + q.old }

// OldLayer returns the layer before the new one.
func (q *LayerQueue[N]) OldLayer() []N { return q.Nodes[q.old:q.new] }

// NewLayer returns the nodes appended since the last Turn.
func (q *LayerQueue[N]) NewLayer() []N { return q.Nodes[q.new:] }
