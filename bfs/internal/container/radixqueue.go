package container

import (
	"math"
	"math/bits"
)

// A RadixQueue is a priority queue for keys that never fall below the present one, which
// is the key of the items taken last. An item with the present key is due.
//
// The buckets form rings of 64. The inner ring has a bucket for each of the next 64 keys,
// as in Dial's algorithm. Further keys are read as digits in base 64, as in a radix heap.
// Such an item waits in the bucket for the highest digit in which its key differs from the
// present one, and moves to a lower ring when that bucket comes up. So an item with a near
// key never moves, and one with a huge key moves eleven times at most.
type RadixQueue[E any] struct {
	now     int
	filled  [rings]uint64 // by ring: a bit for each bucket that holds items
	inner   [64]*block[E]
	outer   *[rings * 64]outerBucket[E] // ring r has the buckets from 64*r on; nil until it is needed
	items   blockPool[E]
	keys    blockPool[int]
	crowded int // the room at which a Purge is worth its time
}

const rings = 11

// An outerBucket has two lists of the same shape. In the inner ring, the bucket tells the key.
type outerBucket[E any] struct {
	items *block[E]
	keys  *block[int]
}

// minCrowded has a block for each bucket, and more.
const minCrowded = 1024 * blockSize

// Reset empties the queue, and makes key the present one.
func (q *RadixQueue[E]) Reset(key int) {
	q.Purge(func(E, int) bool { return true })
	q.now = key
}

// Room returns the number of items that the blocks in use could hold.
func (q *RadixQueue[E]) Room() int { return q.items.inUse * blockSize }

// Present returns the present key.
func (q *RadixQueue[E]) Present() int { return q.now }

// Push adds an item, whose key must not be below the present one.
func (q *RadixQueue[E]) Push(item E, key int) {
	if uint(key-q.now) < 64 {
		q.items.push(&q.inner[uint(key)%64], item)
		q.filled[0] |= 1 << (uint(key) % 64)
		return
	}
	if q.outer == nil {
		q.outer = new([rings * 64]outerBucket[E])
	}
	bucket := q.outerBucketOf(key)
	q.items.push(&q.outer[bucket].items, item)
	q.keys.push(&q.outer[bucket].keys, key)
	q.filled[bucket/64] |= 1 << (bucket % 64)
}

// TryPush is Push for the usual case, a near key whose bucket has room. Otherwise it
// does nothing and reports false. Unlike Push, it is small enough to inline.
func (q *RadixQueue[E]) TryPush(item E, key int) bool {
	b := q.inner[uint(key)%64]
	if uint(key-q.now) >= 64 || b == nil || uint(b.len) >= blockSize {
		return false
	}
	b.items[b.len] = item
	b.len++
	return true
}

func (q *RadixQueue[E]) outerBucketOf(key int) uint {
	ring := uint(bits.Len(uint(key^q.now))-1) / 6
	digits := uint(key - math.MinInt) // this keeps negative keys in order
	return ring*64 + digits>>(6*ring)%64
}

// Advance makes the least key the present one. It reports false if there are no items.
func (q *RadixQueue[E]) Advance() bool {
	if q.filled[0] == 0 {
		return q.advanceFar()
	}
	if q.filled[0]>>(uint(q.now)%64) == 0 {
		// The inner ring begins a new turn, and an outer ring may hold keys of that turn.
		turn := (q.now | 63) + 1
		bucket := q.outerBucketOf(turn)
		q.now = turn
		q.requeue(bucket, nil)
	}
	q.now += bits.TrailingZeros64(q.filled[0] >> (uint(q.now) % 64))
	return true
}

// advanceFar is Advance when the inner ring is empty.
func (q *RadixQueue[E]) advanceFar() bool {
	for ring, filled := range &q.filled {
		if filled != 0 {
			bucket := uint(ring*64 + bits.TrailingZeros64(filled))
			least := math.MaxInt
			q.eachOf(bucket, func(_ *E, key int) { least = min(least, key) })
			q.now = least
			q.requeue(bucket, nil)
			return true
		}
	}
	return false
}

// requeue empties a bucket, and pushes its items again unless they are stale. stale may be nil.
func (q *RadixQueue[E]) requeue(bucket uint, stale func(item E, key int) bool) {
	if q.filled[bucket/64]&(1<<(bucket%64)) == 0 {
		return
	}
	q.filled[bucket/64] &^= 1 << (bucket % 64)
	b, keys := q.lists(bucket)
	if bucket < 64 {
		q.inner[bucket] = nil
	} else {
		q.outer[bucket] = outerBucket[E]{}
	}
	for ; b != nil; b = q.items.release(b) {
		for i, item := range b.items[:b.len] {
			if key := q.keyOf(bucket, keys, i); (stale == nil || !stale(item, key)) && !q.TryPush(item, key) {
				q.Push(item, key)
			}
		}
		if keys != nil {
			keys = q.keys.release(keys)
		}
	}
}

// lists returns the items of a bucket and, in an outer ring, their keys.
func (q *RadixQueue[E]) lists(bucket uint) (*block[E], *block[int]) {
	if bucket < 64 {
		return q.inner[bucket], nil
	}
	return q.outer[bucket].items, q.outer[bucket].keys
}

// keyOf returns the key of item i of a block.
func (q *RadixQueue[E]) keyOf(bucket uint, keys *block[int], i int) int {
	if keys != nil {
		return keys.items[i]
	}
	return q.now + int((bucket-uint(q.now))%64)
}

// Due reports whether an item has the present key.
func (q *RadixQueue[E]) Due() bool { return q.filled[0]>>(uint(q.now)%64)&1 == 1 }

// PopBlock removes some of the items that are due, of which there must be one.
// The slice is valid until the next Push.
func (q *RadixQueue[E]) PopBlock() []E {
	bucket := uint(q.now) % 64
	b := q.inner[bucket]
	q.inner[bucket] = q.items.release(b)
	if q.inner[bucket] == nil {
		q.filled[0] &^= 1 << bucket
	}
	return b.items[:b.len]
}

// Pop removes one of the items that are due, of which there must be one. If any were
// pushed with the present key, it is the last of those.
func (q *RadixQueue[E]) Pop() E {
	b := q.inner[uint(q.now)%64]
	if b.len == 1 {
		return q.PopBlock()[0]
	}
	b.len--
	return b.items[b.len]
}

// Crowded reports whether the queue has doubled since the last Purge, so that another
// would take constant time for each item pushed.
func (q *RadixQueue[E]) Crowded() bool { return q.Room() > q.crowded }

// Purge removes the items that are stale.
func (q *RadixQueue[E]) Purge(stale func(item E, key int) bool) {
	q.eachBucket(func(bucket uint) { q.requeue(bucket, stale) })
	q.crowded = 2*q.Room() + minCrowded
}

// Each calls visit for every item, which it may change.
func (q *RadixQueue[E]) Each(visit func(item *E, key int)) {
	q.eachBucket(func(bucket uint) { q.eachOf(bucket, visit) })
}

func (q *RadixQueue[E]) eachBucket(visit func(bucket uint)) {
	for ring, filled := range q.filled {
		for ; filled != 0; filled &= filled - 1 {
			visit(uint(ring*64 + bits.TrailingZeros64(filled)))
		}
	}
}

func (q *RadixQueue[E]) eachOf(bucket uint, visit func(item *E, key int)) {
	for b, keys := q.lists(bucket); b != nil; b = b.next {
		for i := range b.len {
			visit(&b.items[i], q.keyOf(bucket, keys, i))
		}
		if keys != nil {
			keys = keys.next
		}
	}
}
