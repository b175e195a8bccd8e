package container

// A LayerQueue holds the old layer and the new, and if asked all that went before.
// The states of a run are numbered in the order in which they were reached.
type LayerQueue[N any] struct {
	Nodes    []N
	Old, new int // where the two layers begin in nodes
	Dropped  int // the number of nodes[0]
	keep     bool
}

func (q *LayerQueue[N]) Reset(keep bool) { *q = LayerQueue[N]{Nodes: q.Nodes[:0], keep: keep} }

// Turn makes the new layer the old, and begins another.
func (q *LayerQueue[N]) Turn() {
	q.Old, q.new = q.new, len(q.Nodes)
	if !q.keep && q.Old > 256 {
		q.Nodes = q.Nodes[:copy(q.Nodes, q.Nodes[q.Old:])]
		q.Old, q.new, q.Dropped = 0, len(q.Nodes), q.Dropped+q.Old
	}
}

// Count returns the number of states reached, which is that of the next one.
func (q *LayerQueue[N]) Count() int { return q.Dropped + len(q.Nodes) }

func (q *LayerQueue[N]) NewLayer() []N { return q.Nodes[q.new:] }
