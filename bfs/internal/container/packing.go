package container

import (
	"encoding/binary"
	"math/bits"
)

// A packing turns a value whose fields are within their ranges into a word, and back.
// It has a digit for each field.
type packing []digit

// A digit is a field less the least value of its range. The arithmetic wraps at the
// field's width, so a range may reach the ends of its type or pass them.
type digit struct {
	offset    int
	mask      uint64 // of the field's width
	low, last uint64 // last is the greatest digit
	weight    uint64 // what the digit is multiplied by in a word
	shift     uint8  // of the field, in its eight bytes
	bits      uint64 // a mask as wide as last
	at        uint8  // the digit's lowest bit in a word
}

// outside is the bit of a word that no packing sets.
const outside = 1 << 63

func (f *field) digit(below, above uint64) digit {
	last := uint64(f.high-f.low) + below + above
	return digit{
		offset: f.offset,
		shift:  f.shift,
		mask:   1<<f.width - 1,
		low:    uint64(f.low) - below,
		last:   last,
		bits:   1<<bits.Len64(last) - 1,
	}
}

// spareBits returns how many bits of a word the ranges leave. It is negative if they do not fit.
func spareBits(fields []field) int {
	spare := 63
	for _, f := range fields {
		spare -= bits.Len64(uint64(f.high - f.low))
	}
	return spare
}

// sparsePacking shares out the spare bits, of which there must be no lack, so that the
// ranges seldom outgrow it.
func sparsePacking(fields []field) packing {
	p, spare, at := make(packing, len(fields)), spareBits(fields)/len(fields), 0
	for i, f := range fields {
		span := uint64(f.high - f.low)
		room := 1<<(bits.Len64(span)+spare) - 1 - span
		p[i] = f.digit(room/2, room-room/2)
		p[i].at = uint8(at)
		p[i].weight = 1 << at
		at += bits.Len64(p[i].last)
	}
	return p
}

// densePacking returns a packing whose words have an index below volume in their low half,
// and the digits in their high half. It returns nil if volume would exceed most.
//
// An end of a range that has moved is likely to go on, so it gets room: 1/part of the range.
func densePacking(fields []field, most int, part uint64) (p packing, volume int) {
	p, stride, at := make(packing, len(fields)), uint64(1), 32
	for i := len(fields) - 1; i >= 0; i-- {
		f := &fields[i]
		span := uint64(f.high - f.low)
		if span >= uint64(most) {
			return nil, 0
		}
		var below, above uint64
		if f.fell && span > 2 {
			below = min(span/part, uint64(f.low)) // a range that is not negative seldom becomes so
		}
		if f.rose && span > 2 {
			above = span / part
		}
		p[i] = f.digit(below, above)
		p[i].at = uint8(at)
		p[i].weight = stride + 1<<at
		stride *= p[i].last + 1
		at += bits.Len64(p[i].last)
		if stride > uint64(most) || at > 63 {
			return nil, 0
		}
	}
	return p, int(stride)
}

// maxWords is the most fields of a wordwise packing. StateIndex.pack has a case for each.
const maxWords = 6

// isWordwise reports whether values of a size have one field in each eight bytes, as most do.
func (p packing) isWordwise(size int) bool {
	for i, d := range p {
		if d.offset != 8*i || d.shift != 0 {
			return false
		}
	}
	return len(p) <= maxWords && size == 8*len(p)
}

// pack returns the word of a value, or outside.
func (p packing) pack(value []byte) (word uint64) {
	for i := range p {
		d := &p[i]
		v := (window(value, d.offset)>>(d.shift&63) - d.low) & d.mask
		if v > d.last {
			return outside
		}
		word += v * d.weight
	}
	return word
}

// unpack sets the fields of a value, which must be zero, from a word.
func (p packing) unpack(value []byte, word uint64) {
	for i := range p {
		d := &p[i]
		orWindow(value, d.offset, d.value(word)&d.mask<<(d.shift&63))
	}
}

// observe widens the ranges to hold the values of some words, but for those outside.
func (p packing) observe(fields []field, words []uint64) {
	for i, d := range p {
		f := fields[i]
		for _, word := range words {
			if word&outside == 0 {
				f.observe(d.value(word))
			}
		}
		fields[i] = f
	}
}

// repack sets out to the words that another packing, which must fit the values, has for words of p.
func (p packing) repack(out, words []uint64, other packing) {
	out = out[:len(words)]
	clear(out)
	for i, d := range p {
		low, weight := other[i].low, other[i].weight
		for n, word := range words {
			out[n] += (d.value(word) - low) & d.mask * weight
		}
	}
}

// value returns the field that d holds in a word, with stray bits above its width.
func (d *digit) value(word uint64) uint64 { return word>>(d.at&63)&d.bits + d.low }

// window returns the eight bytes of a value from offset on, or all of a shorter value.
func window(value []byte, offset int) (w uint64) {
	if len(value) >= 8 {
		return binary.LittleEndian.Uint64(value[offset : offset+8])
	}
	for i, b := range value {
		w |= uint64(b) << (8 * i)
	}
	return w
}

// orWindow sets bits in the bytes that window returns.
func orWindow(value []byte, offset int, w uint64) {
	if len(value) >= 8 {
		eight := value[offset : offset+8]
		binary.LittleEndian.PutUint64(eight, binary.LittleEndian.Uint64(eight)|w)
		return
	}
	for i := range value {
		value[i] |= byte(w >> (8 * i))
	}
}
