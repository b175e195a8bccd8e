package container

import (
	"math"
	"math/bits"
)

// A RadixQueue is a priority queue for keys that never fall below the present one.
//
// The inner ring has a bucket for each of the next 64 keys, as in Dial's algorithm. Further
// keys are read as digits in base 64. Their items wait in the bucket for the highest digit
// that differs from the present key's, and drop to a lower ring when that one comes up. So
// small costs never move, and huge ones move eleven times at most.
type RadixQueue[E any] struct {
	now     int
	filled  [rings]uint64 // by ring: a bit for each bucket that holds items
	inner   [64]*block[E]
	outer   *[(rings - 1) * 64]*block[E] // nil until it is needed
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

// minCrowded exceeds the number of buckets, each of which may hold a block for one item.
const minCrowded = 1024

// Reset empties the queue, and makes key the present one.
func (q *RadixQueue[E]) Reset(key int) {
	q.drain(func([]Entry[E]) {})
	if q.popped != nil {
		q.recycle(q.popped)
		q.popped = nil
	}
	q.now = key
	q.crowded = minCrowded
}

// Present returns the present key.
func (q *RadixQueue[E]) Present() int { return q.now }

// Push adds an item, whose key must not be below the present one.
func (q *RadixQueue[E]) Push(item E, key int) { *q.Add(key) = item }

// Add is like Push, but leaves it to the caller to fill the item in, which spares a large one two copies.
func (q *RadixQueue[E]) Add(key int) *E {
	b := q.inner[uint(key)%64]
	if uint(key-q.now) >= 64 || b == nil || uint(b.len) >= BlockSize {
		b = q.blockFor(key)
	}
	e := &b.entries[uint(b.len)%BlockSize]
	e.Key = key
	b.len++
	return &e.Item
}

// TryPush is Push where that is quickest: for a near key whose bucket has room. Otherwise it
// reports false. It is small enough to inline.
func (q *RadixQueue[E]) TryPush(item E, key int) bool {
	b := q.inner[uint(key)%64]
	if uint(key-q.now) >= 64 || b == nil || uint(b.len) >= BlockSize {
		return false
	}
	b.entries[b.len] = Entry[E]{item, key}
	b.len++
	return true
}

func (q *RadixQueue[E]) outerBucketOf(key int) uint {
	ring := uint(bits.Len(uint(key^q.now))-1) / 6
	digits := uint(key - math.MinInt) // which keeps the order of negative keys
	return ring*64 + digits>>(6*ring)%64
}

// bucket returns the list of a bucket. Those of a ring have 64 numbers in a row.
func (q *RadixQueue[E]) bucket(number uint) **block[E] {
	if number < 64 {
		return &q.inner[number]
	}
	if q.outer == nil {
		q.outer = new([(rings - 1) * 64]*block[E])
	}
	return &q.outer[number-64]
}

// blockFor returns a block with room in the bucket for a key.
func (q *RadixQueue[E]) blockFor(key int) *block[E] {
	number := uint(key) % 64
	if uint(key-q.now) >= 64 {
		number = q.outerBucketOf(key)
	}
	list := q.bucket(number)
	if *list != nil && (*list).len < BlockSize {
		return *list
	}
	if q.free == nil {
		q.free = new(block[E])
	}
	b := q.free
	q.free = b.next
	b.len = 0
	b.next = *list
	*list = b
	q.filled[number/64] |= 1 << (number % 64)
	q.blocks++
	return b
}

// Advance makes the least key the present one. It reports false if there are no items.
func (q *RadixQueue[E]) Advance() bool {
	if q.filled[0] == 0 {
		return q.advanceFar()
	}
	if q.filled[0]>>(uint(q.now)%64) == 0 {
		// The inner ring turns over, and an outer one may hold keys of its next turn.
		turn := (q.now | 63) + 1
		q.spread(q.detach(q.outerBucketOf(turn)), turn)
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
		list, least := q.detach(uint(ring*64+bits.TrailingZeros64(filled))), math.MaxInt
		for b := list; b != nil; b = b.next {
			for i := range b.len {
				least = min(least, b.entries[i].Key)
			}
		}
		q.spread(list, least)
		return true
	}
	return false
}

// spread makes a key the present one, and moves a list from an outer ring to the lower ones.
func (q *RadixQueue[E]) spread(list *block[E], key int) {
	q.now = key
	for ; list != nil; list = q.recycle(list) {
		for i := range list.len {
			q.Push(list.entries[i].Item, list.entries[i].Key)
		}
	}
}

// detach empties a bucket, and returns its blocks.
func (q *RadixQueue[E]) detach(number uint) *block[E] {
	bit := uint64(1) << (number % 64)
	if q.filled[number/64]&bit == 0 {
		return nil
	}
	q.filled[number/64] &^= bit
	bucket := q.bucket(number)
	list := *bucket
	*bucket = nil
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
func (q *RadixQueue[E]) Due() bool { return q.filled[0]>>(uint(q.now)%64)&1 == 1 }

// PopBlock removes some of the items that are due, of which there must be one.
// The slice is valid until the next PopBlock or Pop.
func (q *RadixQueue[E]) PopBlock() []Entry[E] {
	if q.popped != nil {
		q.recycle(q.popped)
	}
	q.popped = q.inner[uint(q.now)%64]
	q.inner[uint(q.now)%64] = q.popped.next
	if q.popped.next == nil {
		q.filled[0] &^= 1 << (uint(q.now) % 64)
	}
	return q.popped.entries[:q.popped.len]
}

// Pop removes the newest of the items that are due, of which there must be one.
func (q *RadixQueue[E]) Pop() E {
	b := q.inner[uint(q.now)%64]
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
			for list := q.detach(uint(ring*64 + bits.TrailingZeros64(filled))); list != nil; list = q.recycle(list) {
				each(list.entries[:list.len])
			}
		}
	}
}
