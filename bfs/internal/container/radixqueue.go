package container

import "math/bits"

// A RadixQueue is a priority queue for keys that never fall below the present one.
//
// Keys are read as digits in base 64. An item waits in the bucket for the highest
// digit in which its key differs from the present one, and drops to a lower ring of
// buckets when that one comes up. So small costs go straight to a bucket of their own,
// and huge ones move eleven times at most.
type RadixQueue[E any] struct {
	now     uint64
	filled  [rings]uint64 // by ring: a bit for each bucket that holds items
	buckets [rings * 64]*block[E]
	free    *block[E]
	popped  *block[E] // the last that PopBlock returned
	blocks  int       // that are not free
	crowded int       // the number of blocks at which a Purge pays
}

const rings = 11

// An Entry is an item with its key.
type Entry[E any] struct {
	Item E
	Key  int
}

// BlockSize is the most entries that PopBlock returns.
const BlockSize = 32

// A bucket is a list of blocks. None is empty, and only the first may have room.
type block[E any] struct {
	next    *block[E]
	len     int
	entries [BlockSize]Entry[E]
}

// Flipping the sign bit turns a key into digits, and keeps the order of negative keys.
const signBit = 1 << 63

// minCrowded exceeds the number of buckets, each of which may hold a block for one item.
const minCrowded = 1024

// Reset empties the queue, and makes key the present one.
func (q *RadixQueue[E]) Reset(key int) {
	q.drain(func([]Entry[E]) {})
	if q.popped != nil {
		q.recycle(q.popped)
		q.popped = nil
	}
	q.now = uint64(key) ^ signBit
	q.crowded = minCrowded
}

// Present returns the present key.
func (q *RadixQueue[E]) Present() int { return int(q.now ^ signBit) }

// Push adds an item, whose key must not be below the present one.
func (q *RadixQueue[E]) Push(item E, key int) {
	i := q.bucketOf(key)
	b := q.buckets[i]
	if b == nil || b.len == BlockSize {
		b = q.addBlock(i)
	}
	e := &b.entries[uint(b.len)%BlockSize]
	e.Item = item
	e.Key = key
	b.len++
}

// TryPush is Push where that is quickest: for a near key whose bucket has room. Otherwise it
// reports false. It is small enough to inline.
func (q *RadixQueue[E]) TryPush(item E, key int) bool {
	b := q.buckets[uint(key)%64]
	if uint64(key)^q.now^signBit >= 64 || b == nil || uint(b.len) >= BlockSize {
		return false
	}
	b.entries[b.len] = Entry[E]{item, key}
	b.len++
	return true
}

func (q *RadixQueue[E]) bucketOf(key int) uint {
	digits := uint64(key) ^ signBit
	if digits^q.now < 64 {
		return uint(digits % 64)
	}
	ring := uint(bits.Len64(digits^q.now)-1) / 6
	return ring*64 + uint(digits>>(6*ring)%64)
}

func (q *RadixQueue[E]) addBlock(bucket uint) *block[E] {
	if q.free == nil {
		q.free = new(block[E])
	}
	b := q.free
	q.free = b.next
	b.len = 0
	b.next = q.buckets[bucket]
	q.buckets[bucket] = b
	q.filled[bucket/64] |= 1 << (bucket % 64)
	q.blocks++
	return b
}

// Advance makes the least key the present one. It reports false if there are no items.
func (q *RadixQueue[E]) Advance() bool {
	if q.filled[0] != 0 {
		q.now = q.now&^63 | uint64(bits.TrailingZeros64(q.filled[0]))
		return true
	}
	for ring, filled := range &q.filled {
		if filled != 0 {
			q.spread(q.detach(ring*64 + bits.TrailingZeros64(filled)))
			return true
		}
	}
	return false
}

// spread moves the nearest bucket of the outer rings to the inner ones.
func (q *RadixQueue[E]) spread(list *block[E]) {
	least := list.entries[0].Key
	for b := list; b != nil; b = b.next {
		for i := range b.len {
			least = min(least, b.entries[i].Key)
		}
	}
	q.now = uint64(least) ^ signBit
	for ; list != nil; list = q.recycle(list) {
		for i := range list.len {
			q.Push(list.entries[i].Item, list.entries[i].Key)
		}
	}
}

// detach empties a bucket, and returns its blocks.
func (q *RadixQueue[E]) detach(bucket int) *block[E] {
	list := q.buckets[bucket]
	q.buckets[bucket] = nil
	q.filled[bucket/64] &^= 1 << (uint(bucket) % 64)
	return list
}

// recycle frees the first block of a list, and returns the rest.
func (q *RadixQueue[E]) recycle(list *block[E]) *block[E] {
	rest := list.next
	list.next = q.free
	q.free = list
	q.blocks--
	return rest
}

// Due reports whether an item has the present key.
func (q *RadixQueue[E]) Due() bool { return q.filled[0]>>(q.now%64)&1 == 1 }

// PopBlock removes some of the items that are due, of which there must be one.
// The slice is valid until the next PopBlock or Pop.
func (q *RadixQueue[E]) PopBlock() []Entry[E] {
	if q.popped != nil {
		q.recycle(q.popped)
	}
	q.popped = q.buckets[q.now%64]
	q.buckets[q.now%64] = q.popped.next
	if q.popped.next == nil {
		q.filled[0] &^= 1 << (q.now % 64)
	}
	return q.popped.entries[:q.popped.len]
}

// Pop removes the newest of the items that are due, of which there must be one.
func (q *RadixQueue[E]) Pop() E {
	b := q.buckets[q.now%64]
	if b.len == 1 {
		return q.PopBlock()[0].Item
	}
	b.len--
	return b.entries[b.len].Item
}

// Crowded reports whether the queue has doubled since the last Purge, so that another
// would take constant time for each item pushed.
func (q *RadixQueue[E]) Crowded() bool { return q.blocks > q.crowded }

// Purge removes the items that are stale.
func (q *RadixQueue[E]) Purge(stale func(item E, key int) bool) {
	q.drain(func(entries []Entry[E]) {
		for _, e := range entries {
			if !stale(e.Item, e.Key) {
				q.Push(e.Item, e.Key)
			}
		}
	})
	q.crowded = 2*q.blocks + minCrowded
}

// drain takes out every block, and shows it to each, which may push its items back.
func (q *RadixQueue[E]) drain(each func([]Entry[E])) {
	for ring, filled := range q.filled {
		for ; filled != 0; filled &= filled - 1 {
			for list := q.detach(ring*64 + bits.TrailingZeros64(filled)); list != nil; list = q.recycle(list) {
				each(list.entries[:list.len])
			}
		}
	}
}
