package anystate

import "math/bits"

// This file fits a box around some states.

// bounds holds the least and the greatest value of each field of some states.
type bounds [maxAxes]struct{ least, greatest int }

// add extends the bounds to a state. With first, they forget all other states.
func (r *bounds) add(b *box, state []byte, first bool) {
	for i := range b.axes {
		v := b.axes[i].read(state)
		if first || v < r[i].least {
			r[i].least = v
		}
		if first || v > r[i].greatest {
			r[i].greatest = v
		}
	}
}

// span returns how far apart the bounds of a field are.
func (r *bounds) span(i int) uint { return uint(r[i].greatest - r[i].least) }

// isSmall reports whether a field has as few values as a heading or a flag.
func (r *bounds) isSmall(i int) bool { return r.span(i) < 4 }

// bitsOf returns how many bits a field needs. That leaves it room to grow by a quarter.
func (r *bounds) bitsOf(i int) int {
	span := r.span(i)
	return bits.Len(max(span, span+span/4)) // the sum may overflow
}

// bitsFor returns how many bits a key needs, for the states within some bounds.
func (b *box) bitsFor(r *bounds) (total int) {
	for i := range b.axes {
		total += r.bitsOf(i)
	}
	return total
}

// fit sets the ranges of b, so that they hold some bounds and a key has at most the given number
// of bits. That must be at least bitsFor(r).
func (b *box) fit(r *bounds, keyBits int) {
	b.bits = 0
	var lengths [maxAxes]int // in bits
	allSmall := true
	for i := range b.axes {
		lengths[i] = r.bitsOf(i)
		allSmall = allSmall && r.isSmall(i)
	}
	// The spare bits go in turn to the fields that are likely to grow.
	spare := keyBits - b.bitsFor(r)
	for turn := 0; turn < keyBits && spare > 0; turn++ {
		for i, a := range b.axes {
			if spare > 0 && (allSmall || !r.isSmall(i)) && lengths[i] < 8*int(a.width) {
				lengths[i]++
				spare--
			}
		}
	}
	// The small fields take the highest bits. If some of their combinations never occur, as with
	// a heading that is a point, then whole blocks of keys stay unused and cost nothing.
	for _, small := range [2]bool{false, true} {
		for i := len(b.axes) - 1; i >= 0; i-- {
			if r.isSmall(i) == small {
				b.place(i, lengths[i], r)
			}
		}
	}
}

// place gives a field the next bits of the key, and a range with its bounds in the middle.
func (b *box) place(i, length int, r *bounds) {
	a := &b.axes[i]
	field := uint(1)<<(8*a.width) - 1
	a.mask = field & (1<<length - 1)
	a.outside = field &^ a.mask
	a.shift = uint8(b.bits)
	a.stride = 1 << b.bits
	b.bits += length
	least, greatest := r[i].least, r[i].greatest
	a.low = least - int((a.mask-r.span(i))/2)
	if least >= 0 && uint(greatest) <= a.mask {
		a.low = 0 // most fields count from 0, and will never need room below it
	}
}
