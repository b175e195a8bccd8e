package anystate

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// This file chooses the form and the box of a Record. It chooses again when a state falls
// outside the box, and when the hashed states have become many enough for their box.

// These are numbers of bits of a key, so each one more doubles the slots.
const (
	// A box may have 512 slots for each state, which take as much memory as hashing it.
	maxBitsPerState = 9
	// With up to 64 slots for each state, a box gets spare room, so that it seldom has to grow.
	spareBitsPerState = 6

	firstBits = 12 // of the first box
	freeBits  = 17 // of a box that is allowed for any number of states
	maxBits   = 30 // of a box that has a bit for each key
	codeBits  = 32
)

// minRetry is the least number of hashed states at which a box is tried again.
const minRetry = 256

// renumber gives new codes to all the states, so that s can have one too.
func (r *Record[S]) renumber(s *S) {
	var within bounds
	within.add(&r.box, container.Bytes(s), true)
	count := 1
	r.eachCode(func(code *uint32) {
		state := r.state(*code)
		within.add(&r.box, container.Bytes(&state), false)
		count++
	})
	needed, countBits := r.box.bitsFor(&within), bits.Len(uint(count))-1
	r.retryAt = math.MaxInt
	if needed <= maxBits {
		r.retryAt = max(1<<max(needed-maxBitsPerState, 0), 2*r.hashedLen(), minRetry)
	}
	next := numbering[S]{box: r.box}
	next.box.axes = slices.Clone(r.box.axes)
	switch _, inside := r.box.key(container.Bytes(s)); {
	case r.indexer != nil && needed <= codeBits:
		next.box.fit(&within, codeBits)
	case r.indexer != nil:
		next.form = listed
	case needed <= min(max(countBits+maxBitsPerState, freeBits), maxBits):
		next.box.fit(&within, max(needed, roomyBits(countBits)))
	case r.form == plain && needed > 64, r.form == packed && inside:
		return
	case needed <= 64:
		next.form = packed
		next.box.fit(&within, 64)
		next.keys = container.NewHashIndex[uint64]()
	default:
		next.form = plain
		next.hashed = container.NewHashIndex[S]()
	}
	next.quick.set(next.form, &next.box)
	r.moveTo(&next)
}

// roomyBits returns the bits of a box with spare room, for a number of states that has countBits.
// A small box is cheap, so it gets more room than a large one.
func roomyBits(countBits int) int {
	const smallBits = 22
	small := min(countBits+firstBits-2, smallBits)
	return min(max(countBits+spareBitsPerState, small, firstBits), maxBits)
}

// moveTo replaces the numbering.
func (r *Record[S]) moveTo(next *numbering[S]) {
	slotsChange := r.indexer == nil
	if slotsChange {
		r.clearVisited()
	}
	r.eachCode(func(code *uint32) {
		state := r.state(*code)
		*code, _ = next.add(&state)
	})
	r.numbering = *next
	if !slotsChange {
		return
	}
	r.growVisited()
	for i := range r.entries.Len {
		r.visited.add(r.entries.At(i).code)
	}
	r.positions = nil
	r.positioned = 0
	r.layerOf = nil
	r.layered = 0
}

// eachCode calls visit for every code that is stored anywhere.
func (r *Record[S]) eachCode(visit func(*uint32)) {
	for i := range r.entries.Len {
		visit(&r.entries.At(i).code)
	}
	if r.eachQueued != nil {
		r.eachQueued(visit)
	}
}
