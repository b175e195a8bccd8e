package jps

// An entry is an open node, and the least length of a path through it.
type entry struct {
	bound Length
	node  Node
}

// A priorityQueue is a binary heap with the least bound on top. Of equal bounds the
// newest tends to come first, so that a search keeps to one of many equal paths.
// A container.Heap will not do: a Length needs 64 bits on every machine.
type priorityQueue []entry

func (q *priorityQueue) push(e entry) {
	*q = append(*q, e)
	q.up(len(*q)-1, e)
}

func (q *priorityQueue) pop() entry {
	heap := *q
	top, last := heap[0], heap[len(heap)-1]
	heap.down(last)
	*q = heap[:len(heap)-1]
	return top
}

// up fills the hole at i with e, or with its parent if e belongs higher.
func (q priorityQueue) up(i int, e entry) {
	for i > 0 && e.bound <= q[(i-1)/2].bound {
		q[i] = q[(i-1)/2]
		i = (i - 1) / 2
	}
	q[i] = e
}

// down fills the hole at the top with last, the final entry, or with a child if last
// belongs lower.
func (q priorityQueue) down(last entry) {
	i := 0
	for child := 1; child+1 < len(q); child = 2*i + 1 {
		// The sign picks the lesser child, where a branch would be mispredicted.
		child += int(uint64(q[child+1].bound-q[child].bound) >> 63)
		if q[child].bound >= last.bound {
			break
		}
		q[i] = q[child]
		i = child
	}
	q[i] = last
}
