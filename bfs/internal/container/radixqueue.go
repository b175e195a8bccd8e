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
	now      int
	filled   [rings]uint64 // by ring: a bit for each bucket that holds items
	inner    [64]*block[E]
	outer    *[(rings - 1) * 64]*block[E] // nil until it is needed
	free     *block[E]
	freeKeys *keyBlock
	popped   *block[E] // the last block that PopBlock returned
	blocks   int       // the number of blocks in buckets
	crowded  int       // the number of blocks at which a Purge is worth its time
}

const rings = 11

// BlockSize is the most items that PopBlock returns.
const BlockSize = 32

// A bucket is a list of blocks. None is empty, and only the first may have room.
type block[E any] struct {
	next  *block[E]
	keys  *keyBlock // nil in the inner ring, where the bucket tells the key
	len   int
	items [BlockSize]E
}

type keyBlock struct {
	next *keyBlock // in the free list
	of   [BlockSize]int
}

// minCrowded exceeds the number of buckets, each of which may hold a block for one item.
const minCrowded = 1024

// Reset empties the queue, and makes key the present one.
func (q *RadixQueue[E]) Reset(key int) {
	if !q.Empty() {
		q.Purge(func(E, int) bool { return true })
	}
	q.dropPopped()
	q.now = key
	q.crowded = minCrowded
}

// Empty reports whether the queue holds no items.
func (q *RadixQueue[E]) Empty() bool { return q.blocks == 0 }

// Room returns the number of items that the blocks in use could hold.
func (q *RadixQueue[E]) Room() int { return q.blocks * BlockSize }

// Present returns the present key.
func (q *RadixQueue[E]) Present() int { return q.now }

// Push adds an item, whose key must not be below the present one.
func (q *RadixQueue[E]) Push(item E, key int) {
	bucket := uint(key) % 64
	if uint(key-q.now) >= 64 {
		bucket = q.outerBucketOf(key)
	}
	list := q.list(bucket)
	b := *list
	if b == nil || b.len == BlockSize {
		b = q.newBlock()
		b.next = *list
		*list = b
		q.filled[bucket/64] |= 1 << (bucket % 64)
		q.blocks++
	}
	if bucket >= 64 {
		if b.keys == nil {
			b.keys = q.newKeys()
		}
		b.keys.of[b.len] = key
	}
	b.items[b.len] = item
	b.len++
}

// TryPush is Push for the usual case, a near key whose bucket has room. Otherwise it
// does nothing and reports false. Unlike Push, it is small enough to inline.
func (q *RadixQueue[E]) TryPush(item E, key int) bool {
	b := q.inner[uint(key)%64]
	if uint(key-q.now) >= 64 || b == nil || uint(b.len) >= BlockSize {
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

// list returns the blocks of a bucket. Ring r has the buckets 64*r to 64*r + 63.
func (q *RadixQueue[E]) list(bucket uint) **block[E] {
	if bucket < 64 {
		return &q.inner[bucket]
	}
	if q.outer == nil {
		q.outer = new([(rings - 1) * 64]*block[E])
	}
	return &q.outer[bucket-64]
}

func (q *RadixQueue[E]) newBlock() *block[E] {
	b := q.free
	if b == nil {
		return new(block[E])
	}
	q.free = b.next
	b.len = 0
	return b
}

func (q *RadixQueue[E]) newKeys() *keyBlock {
	keys := q.freeKeys
	if keys == nil {
		return new(keyBlock)
	}
	q.freeKeys = keys.next
	return keys
}

func (q *RadixQueue[E]) freeBlock(b *block[E]) {
	if b.keys != nil {
		b.keys.next = q.freeKeys
		q.freeKeys = b.keys
		b.keys = nil
	}
	b.next = q.free
	q.free = b
}

// Advance makes the least key the present one. It reports false if there are no items.
func (q *RadixQueue[E]) Advance() bool {
	if q.filled[0] == 0 {
		return q.advanceFar()
	}
	if q.filled[0]>>(uint(q.now)%64) == 0 {
		// The inner ring begins a new turn, and an outer ring may hold keys of that turn.
		turn := (q.now | 63) + 1
		q.spread(q.outerBucketOf(turn), turn)
	}
	q.now += bits.TrailingZeros64(q.filled[0] >> (uint(q.now) % 64))
	return true
}

// advanceFar is Advance when the inner ring is empty.
func (q *RadixQueue[E]) advanceFar() bool {
	for ring, filled := range &q.filled {
		if filled == 0 {
			continue
		}
		bucket := uint(ring*64 + bits.TrailingZeros64(filled))
		least := math.MaxInt
		for b := *q.list(bucket); b != nil; b = b.next {
			for _, key := range b.keys.of[:b.len] {
				least = min(least, key)
			}
		}
		q.spread(bucket, least)
		return true
	}
	return false
}

// spread makes a key the present one, and moves the items of an outer bucket to lower rings.
func (q *RadixQueue[E]) spread(bucket uint, now int) {
	q.now = now
	for b := q.detach(bucket); b != nil; b = q.dropFirst(b) {
		for i, key := range b.keys.of[:b.len] {
			q.Push(b.items[i], key)
		}
	}
}

// detach empties a bucket, and returns its blocks.
func (q *RadixQueue[E]) detach(bucket uint) *block[E] {
	bit := uint64(1) << (bucket % 64)
	if q.filled[bucket/64]&bit == 0 {
		return nil
	}
	q.filled[bucket/64] &^= bit
	list := q.list(bucket)
	first := *list
	*list = nil
	return first
}

// dropFirst frees the first block of a list that was detached, and returns the rest.
func (q *RadixQueue[E]) dropFirst(list *block[E]) *block[E] {
	rest := list.next
	q.freeBlock(list)
	q.blocks--
	return rest
}

// Due reports whether an item has the present key.
func (q *RadixQueue[E]) Due() bool { return q.filled[0]>>(uint(q.now)%64)&1 == 1 }

// PopBlock removes some of the items that are due, of which there must be one.
// The slice is valid until the next PopBlock or Pop.
func (q *RadixQueue[E]) PopBlock() []E {
	q.dropPopped()
	bucket := uint(q.now) % 64
	b := q.inner[bucket]
	q.popped = b
	q.blocks--
	q.inner[bucket] = b.next
	if b.next == nil {
		q.filled[0] &^= 1 << bucket
	}
	return b.items[:b.len]
}

func (q *RadixQueue[E]) dropPopped() {
	if q.popped != nil {
		q.freeBlock(q.popped)
		q.popped = nil
	}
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
func (q *RadixQueue[E]) Crowded() bool { return q.blocks > q.crowded }

// Purge removes the items that are stale.
func (q *RadixQueue[E]) Purge(stale func(item E, key int) bool) {
	for ring, filled := range q.filled {
		for ; filled != 0; filled &= filled - 1 {
			bucket := uint(ring*64 + bits.TrailingZeros64(filled))
			for b := q.detach(bucket); b != nil; b = q.dropFirst(b) {
				for i, item := range b.items[:b.len] {
					if key := q.keyOf(bucket, b, i); !stale(item, key) {
						q.Push(item, key)
					}
				}
			}
		}
	}
	q.crowded = 2*q.blocks + minCrowded
}

// Each calls visit for every item, which it may change.
func (q *RadixQueue[E]) Each(visit func(item *E, key int)) {
	for ring, filled := range q.filled {
		for ; filled != 0; filled &= filled - 1 {
			bucket := uint(ring*64 + bits.TrailingZeros64(filled))
			for b := *q.list(bucket); b != nil; b = b.next {
				for i := range b.len {
					visit(&b.items[i], q.keyOf(bucket, b, i))
				}
			}
		}
	}
}

// keyOf returns the key of item i of a block in a bucket.
func (q *RadixQueue[E]) keyOf(bucket uint, b *block[E], i int) int {
	if bucket >= 64 {
		return b.keys.of[i]
	}
	return q.now + int((bucket-uint(q.now))%64)
}
