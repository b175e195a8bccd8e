package container

import (
	"math/bits"
)

// A HashIndex numbers values in the order in which they are added.
//
// It is open-addressed and at most half full. A slot holds a value's hash above
// its number plus one, so a probe seldom looks at a value and growth never does.
type HashIndex[K comparable] struct {
	hasher[K]
	Keys  []K
	slots []uint64
	shift uint8 // takes a hash to its home slot

	fetched uint64 // keeps the compiler from dropping the early loads
}

// Reset empties the index, in time proportional to what it holds. An index must be
// Reset before its first use.
func (t *HashIndex[K]) Reset() {
	switch {
	case t.slots == nil:
		t.hasher = newHasher[K]()
		t.resize(128)
	case len(t.slots) <= 32*(len(t.Keys)+1):
		clear(t.slots)
	default:
		// Each value lies in the run of full slots that starts at its home.
		for n := range t.Keys {
			for i := t.home(t.hash(&t.Keys[n])); t.slots[i] != 0; i = t.after(i) {
				t.slots[i] = 0
			}
		}
	}
	clear(t.Keys)
	t.Keys = t.Keys[:0]
}

func (t *HashIndex[K]) home(hash uint32) int { return int(hash >> (t.shift & 31)) }

func (t *HashIndex[K]) after(slot int) int { return (slot + 1) & (len(t.slots) - 1) }

// grow takes bigger steps while the index is small, where time matters and memory
// does not.
func (t *HashIndex[K]) grow() {
	const small = 1 << 18
	if len(t.slots) < small {
		t.resize(4 * len(t.slots))
	} else {
		t.resize(2 * len(t.slots))
	}
}

func (t *HashIndex[K]) resize(size int) {
	old := t.slots
	t.slots = make([]uint64, size)
	t.shift = uint8(32 - bits.TrailingZeros(uint(size)))
	for _, slot := range old {
		if slot != 0 {
			i := t.home(uint32(slot >> 32))
			for t.slots[i] != 0 {
				i = t.after(i)
			}
			t.slots[i] = slot
		}
	}
}

// probe returns the number of *k or, if it has none, the free slot for it. It spells
// out home and after, which keeps it small enough to inline.
func (t *HashIndex[K]) probe(k *K, hash uint32) (numberOrSlot int, found bool) {
	for i := int(hash >> (t.shift & 31)); ; i = (i + 1) & (len(t.slots) - 1) {
		slot := t.slots[i]
		if slot == 0 {
			return i, false
		}
		if uint32(slot>>32) == hash && t.Keys[uint32(slot)-1] == *k {
			return int(uint32(slot) - 1), true
		}
	}
}

// Find returns the number of k, if it has one.
func (t *HashIndex[K]) Find(k K) (number int, found bool) { return t.probe(&k, t.hash(&k)) }

// Add returns the number of k, and gives it one if need be.
func (t *HashIndex[K]) Add(k K) (number int, added bool) {
	hash := t.hash(&k)
	i, found := t.probe(&k, hash)
	if found {
		return i, false
	}
	return t.insert(&k, hash, i), true
}

// AddAll is Add for each of keys, and sets numbers to theirs. It loads all their slots
// before it looks at any, so that the cache misses overlap.
func (t *HashIndex[K]) AddAll(numbers []int32, keys []K) {
	numbers = numbers[:len(keys)]
	for i := range keys {
		numbers[i] = int32(t.hash(&keys[i]))
	}
	var sum uint64
	for _, hash := range numbers {
		sum += t.slots[t.home(uint32(hash))]
	}
	t.fetched = sum
	for i, hash := range numbers {
		n, found := t.probe(&keys[i], uint32(hash))
		if !found {
			n = t.insert(&keys[i], uint32(hash), n)
		}
		numbers[i] = int32(n)
	}
}

func (t *HashIndex[K]) insert(k *K, hash uint32, slot int) (number int) {
	Push(&t.Keys, *k)
	t.slots[slot] = uint64(hash)<<32 | uint64(len(t.Keys))
	if len(t.Keys) > len(t.slots)/2 {
		t.grow()
	}
	return len(t.Keys) - 1
}
