package container

import (
	"encoding/binary"
	"math/bits"
	"reflect"
)

// maxFields bounds the fields of a type that is packed. With more, packing is slower than
// hashing, and they are unlikely to fit a word.
const maxFields = 64

// A field is an integer or bool within a value, with the range in which it has been seen.
// It is read as a signed number whatever its type, which only has to be reversible.
type field struct {
	offset    int   // of the eight bytes that hold it
	shift     uint8 // of its lowest bit within them
	width     uint8 // in bits
	low, high int64
	// Whether each end has moved since the ranges were last reviewed.
	fell, rose bool
}

// appendFields appends the fields of a t that lies at offset in a value of the given size.
// It reports false if t holds anything but integers and bools, or too many.
func appendFields(fields []field, t reflect.Type, offset, size int) ([]field, bool) {
	ok := true
	switch kind := t.Kind(); {
	case kind == reflect.Array:
		for i := 0; ok && i < t.Len() && t.Size() > 0; i++ {
			fields, ok = appendFields(fields, t.Elem(), offset+i*int(t.Elem().Size()), size)
		}
	case kind == reflect.Struct:
		for i := 0; ok && i < t.NumField(); i++ {
			if f := t.Field(i); f.Name != "_" {
				fields, ok = appendFields(fields, f.Type, offset+int(f.Offset), size)
			}
		}
	case reflect.Bool <= kind && kind <= reflect.Uintptr && len(fields) < maxFields:
		start := max(min(offset, size-8), 0)
		fields = append(fields, field{offset: start, shift: uint8(8 * (offset - start)), width: uint8(8 * t.Size())})
	default:
		ok = false
	}
	return fields, ok
}

// observe widens the ranges to hold a value. If first, it begins them there.
func observe(fields []field, value []byte, first bool) {
	for i := range fields {
		f := &fields[i]
		v := int64(window(value, f.offset)>>f.shift) << (64 - f.width) >> (64 - f.width)
		if first {
			f.low = v
			f.high = v
		}
		if v < f.low {
			f.low = v
			f.fell = true
		}
		if v > f.high {
			f.high = v
			f.rose = true
		}
	}
}

// A packing turns a value whose fields are within their ranges into a word, and back.
type packing []digit

// A digit is a field less the least value of its range. The arithmetic wraps at the
// field's width, so a range may reach the ends of its type or pass them.
type digit struct {
	offset    int
	mask      uint64 // of the field's width
	low, last uint64 // last is the greatest digit
	weight    uint64 // what the digit is multiplied by in a word
	shift     uint8  // of the field, in its eight bytes
	at, size  uint8  // of the digit, among the bits of a word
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
		size:   uint8(bits.Len64(last)),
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

// fitIn reports whether the ranges allow at most so many values.
func fitIn(fields []field, most int) bool {
	volume := 1.0
	for _, f := range fields {
		volume *= float64(uint64(f.high-f.low)) + 1
	}
	return volume <= float64(most)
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
		at += int(p[i].size)
	}
	return p
}

// densePacking returns a packing whose words have an index below volume in their low half,
// and the digits in their high half. It returns nil if volume would exceed most.
func densePacking(fields []field, most int) (p packing, volume int) {
	stride, at := uint64(1), 32
	for i := len(fields) - 1; i >= 0; i-- {
		f := &fields[i]
		span := uint64(f.high - f.low)
		if span >= uint64(most) {
			return nil, 0
		}
		// An end that moves is likely to go on, but seldom below zero.
		var below, above uint64
		if f.fell && span > 2 {
			below = min(span/2, uint64(f.low))
		}
		if f.rose && span > 2 {
			above = span / 2
		}
		d := f.digit(below, above)
		d.at = uint8(at)
		d.weight = stride + 1<<at
		p = append(p, d)
		stride *= d.last + 1
		at += int(d.size)
		if stride > uint64(most) || at > 63 {
			return nil, 0
		}
	}
	return p, int(stride)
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
		v := word >> (d.at & 63) & (1<<(d.size&63) - 1)
		orWindow(value, d.offset, (v+d.low)&d.mask<<(d.shift&63))
	}
}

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
