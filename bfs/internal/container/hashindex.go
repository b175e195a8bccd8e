package container

import "math/bits"

// A HashIndex gives each key an index: 0 for the first that is added, 1 for the next, and so on.
//
// It is a hash table with linear probing, at most half full. A slot is 0 if it is free.
// Otherwise its high half is a key's hash, and its low half is the key's index plus one.
// So a probe seldom has to look at a key, and growth never has to.
type HashIndex[K comparable] struct {
	Hasher[K]
	Keys  []K // by index
	slots []uint64
	shift uint8 // turns a hash into its home, the slot where a probe begins
}

// NewHashIndex returns an empty index.
func NewHashIndex[K comparable]() *HashIndex[K] {
	t := &HashIndex[K]{Hasher: NewHasher[K]()}
	t.resize(128)
	return t
}

// Reset empties the index, in time proportional to what it holds.
func (t *HashIndex[K]) Reset() {
	if len(t.slots) <= 32*len(t.Keys) {
		clear(t.slots)
	} else {
		// No slot between a key's home and its own slot is free, so this reaches every key.
		for n := range t.Keys {
			for i := t.home(t.Hash(&t.Keys[n])); t.slots[i] != 0; i = t.after(i) {
				t.slots[i] = 0
			}
		}
	}
	clear(t.Keys)
	t.Keys = t.Keys[:0]
}

func (t *HashIndex[K]) home(hash uint32) int { return int(hash >> (t.shift & 31)) }

func (t *HashIndex[K]) after(slot int) int { return (slot + 1) & (len(t.slots) - 1) }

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

// probe returns the index of *k or, if it has none, the free slot for it.
// If it called home and after, it would be too large to inline.
func (t *HashIndex[K]) probe(k *K, hash uint32) (indexOrSlot int, found bool) {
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

// Find returns the index of k, if it has one.
func (t *HashIndex[K]) Find(k K) (index int, found bool) { return t.probe(&k, t.Hash(&k)) }

// Add returns the index of k, and gives it one if it is new.
func (t *HashIndex[K]) Add(k K) (index int, added bool) {
	hash := t.Hash(&k)
	i, found := t.probe(&k, hash)
	if found {
		return i, false
	}
	return t.insert(&k, hash, i), true
}

// AddAll calls Add for each of keys, and appends their indexes. In a large table it is
// faster than separate calls, because it lets the cache misses overlap.
func (t *HashIndex[K]) AddAll(indexes []int32, keys []K) []int32 {
	Reserve(&indexes, len(keys))
	out := indexes[len(indexes):][:len(keys)]
	// Each hash waits in out until the index replaces it.
	for i := range keys {
		out[i] = int32(t.Hash(&keys[i]))
	}
	for i, hash := range out {
		n, found := t.probe(&keys[i], uint32(hash))
		if !found {
			n = t.insert(&keys[i], uint32(hash), n)
		}
		out[i] = int32(n)
	}
	return indexes[:len(indexes)+len(keys)]
}

func (t *HashIndex[K]) insert(k *K, hash uint32, slot int) (index int) {
	Push(&t.Keys, *k)
	t.slots[slot] = uint64(hash)<<32 | uint64(len(t.Keys))
	if len(t.Keys) > len(t.slots)/2 {
		// The steps are bigger while the index is small, where time matters and memory does not.
		t.resize(max(2*len(t.slots), min(4*len(t.slots), 1<<19)))
	}
	return len(t.Keys) - 1
}
