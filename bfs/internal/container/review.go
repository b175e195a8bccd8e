package container

import "reflect"

// This file chooses the form of a StateIndex.

// An array may have freeSlots, and slotsPerValue more for each value.
const (
	freeSlots     = 4096
	slotsPerValue = 16
	maxSlots      = 1 << 30
)

// minHashed is the number of values up to which a review is not worth its time.
const minHashed = 64

// allowance returns how many values may be hashed before the next review.
func (x *StateIndex[K]) allowance() int {
	if x.volume > 0 {
		return minHashed + max(x.most, x.len)/32 // strays are slow, and a new array is quick
	}
	return minHashed + max(x.most, x.len)/2
}

// review takes the form that suits the values, in time proportional to x.most.
func (x *StateIndex[K]) review() {
	x.hashed = 0
	x.most = max(x.most, x.len)
	if x.fields == nil {
		x.fields = fieldsOf(reflect.TypeFor[K]())
	}
	// Sixteen bytes of plain data take less time to hash than to pack.
	var k K
	worthPacking := len(bytesOf(&k)) > 16 || !x.plain.isPlain
	allowed := freeSlots + slotsPerValue*min(x.most, maxSlots/slotsPerValue)
	// Ranges never shrink, so the old ones may show that there is nothing to gain.
	if p, _ := densePacking(x.fields, allowed, 2); len(x.fields) == 0 || p == nil && x.packing == nil && !worthPacking {
		return
	}
	x.observe()
	p, volume := densePacking(x.fields, allowed, 1)
	if p == nil {
		p, volume = densePacking(x.fields, allowed, 2)
	}
	for i := range x.fields {
		x.fields[i].fell = false
		x.fields[i].rose = false
	}
	if spareBits(x.fields) < 0 {
		x.fields = x.fields[:0]
	} else if p == nil && worthPacking {
		p = sparsePacking(x.fields)
	}
	// Without strays, a sparse packing is as good as the next.
	if volume > 0 || x.volume > 0 || len(x.plain.Keys) > 0 && (p != nil || x.packing != nil) {
		x.rebuild(p, volume)
	}
}

// observe makes the ranges hold every value.
func (x *StateIndex[K]) observe() {
	for i := range x.plain.Keys {
		for j := range x.fields {
			f := &x.fields[j]
			f.observe(window(bytesOf(&x.plain.Keys[i]), f.offset) >> (f.shift & 63))
		}
	}
	for first := x.observed / pageSize * pageSize; first < x.len && x.packing != nil; first += pageSize {
		x.packing.observe(x.fields, x.wordsFrom(first, min(pageSize, x.len-first)))
	}
	x.observed = x.len
}

// rebuild adds every value again, under a packing that fits them all, or none.
func (x *StateIndex[K]) rebuild(p packing, volume int) {
	old := *x
	*x = StateIndex[K]{packing: p, volume: volume, fields: old.fields, most: old.most}
	if volume > 0 {
		x.slots = make([]int32, volume, volume+2*x.allowance())
	}
	x.Reset()
	x.words.pages = old.words.pages // a word is read before it is overwritten
	if p.isWordwise(len(bytesOf(new(K)))) {
		x.wordwise = new([maxWords]digit)
		copy(x.wordwise[:], p)
	}
	var numbers [pageSize]int32
	var words [pageSize]uint64
	for x.len < old.len {
		n := min(pageSize, old.len-x.len)
		if p == nil || old.packing == nil {
			x.add(numbers[:], old.Slice(x.len, x.len+n))
			continue
		}
		oldWords := old.wordsFrom(x.len, n)
		old.packing.repack(words[:], oldWords, p)
		for i, word := range oldWords {
			if word&outside != 0 {
				words[i] = x.pack(&old.Slice(x.len+i, x.len+i+1)[0])
			}
		}
		x.addWords(numbers[:], words[:n])
	}
	x.observed = x.len
	x.hashed = 0
}
