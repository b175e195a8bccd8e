package container

import "math/bits"

// A RadixQueue is a priority queue for keys that never fall below the last one taken.
//
// Keys are read as digits in base 64. An item waits in the bucket for the highest
// digit in which its key differs from the present one, and drops to a lower ring
// when that bucket comes up. So small costs go straight to a bucket of their own,
// and huge ones move eleven times at most. Buckets are lists within one slice.
type RadixQueue[E any] struct {
	now    uint64
	filled [radixRings]uint64 // a bit for each bucket that holds items
	heads  [radixRings][64]int32
	nodes  []radixNode[E]
	free   int32
}

const (
	radixRings = 11
	endOfList  = -1
)

type radixNode[E any] struct {
	item E
	key  uint64
	next int32
}

func (w *RadixQueue[E]) Reset() {
	w.now, w.filled, w.nodes, w.free = 0, [radixRings]uint64{}, w.nodes[:0], endOfList
}

// Push adds an item. It treats a key below the present one as equal to it.
func (w *RadixQueue[E]) Push(item E, key int) {
	n := w.free
	if n == endOfList {
		n = int32(len(w.nodes))
		Push(&w.nodes, radixNode[E]{})
	} else {
		w.free = w.nodes[n].next
	}
	node := &w.nodes[n]
	// Flipping the sign bit keeps the order of negative keys.
	node.item, node.key = item, max(uint64(key)^1<<63, w.now)
	w.link(node, n)
}

func (w *RadixQueue[E]) link(node *radixNode[E], n int32) {
	ring := uint(bits.Len64(node.key^w.now|1)-1) * 43 >> 8 // divides by 6
	bucket := node.key >> (6 * ring & 63) & 63
	// An empty bucket's head is stale: turn it into endOfList without a branch.
	node.next = w.heads[ring][bucket] | (int32(w.filled[ring]>>bucket&1) - 1)
	w.heads[ring][bucket] = n
	w.filled[ring] |= 1 << bucket
}

// Top returns an item with the least key, valid until the next change, or nil if
// there is none. That key becomes the present one.
func (w *RadixQueue[E]) Top() *E {
	if w.filled[0] == 0 && !w.refill() {
		return nil
	}
	bucket := bits.TrailingZeros64(w.filled[0]) & 63
	w.now = w.now&^63 | uint64(bucket)
	return &w.nodes[w.heads[0][bucket]].item
}

// Due reports whether an item has the present key.
func (w *RadixQueue[E]) Due() bool { return w.filled[0]>>(w.now&63)&1 == 1 }

// Pop removes an item that is due, the one that top returns. The item is valid until
// the next push.
func (w *RadixQueue[E]) Pop() *E {
	bucket := w.now & 63
	n := w.heads[0][bucket]
	node := &w.nodes[n]
	if w.heads[0][bucket] = node.next; node.next == endOfList {
		w.filled[0] &^= 1 << bucket
	}
	node.next, w.free = w.free, n
	return &node.item
}

// refill spreads the nearest bucket of the outer rings over the inner ones.
func (w *RadixQueue[E]) refill() bool {
	for ring, filled := range w.filled {
		if filled == 0 {
			continue
		}
		first := w.heads[ring][bits.TrailingZeros64(filled)]
		w.filled[ring] &= filled - 1
		w.now = w.nodes[first].key
		for n := first; n != endOfList; n = w.nodes[n].next {
			w.now = min(w.now, w.nodes[n].key)
		}
		for n := first; n != endOfList; {
			next := w.nodes[n].next
			w.link(&w.nodes[n], n)
			n = next
		}
		return true
	}
	return false
}

// Present returns the key of the item that top returned.
func (w *RadixQueue[E]) Present() int { return int(w.now ^ 1<<63) }
