package container

import (
	"math"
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

// fieldsOf returns the fields of t, with empty ranges. There are none, but not nil, if t cannot be packed.
func fieldsOf(t reflect.Type) []field {
	if fields, ok := appendFields([]field{}, t, 0, int(t.Size())); ok {
		return fields
	}
	return []field{}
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
		fields = append(fields, field{offset: start, shift: uint8(8 * (offset - start)), width: uint8(8 * t.Size()), low: math.MaxInt64, high: math.MinInt64})
	default:
		ok = false
	}
	return fields, ok
}

// observe widens the range to hold the field's low bits of raw.
func (f *field) observe(raw uint64) {
	v := int64(raw) << (-f.width & 63) >> (-f.width & 63)
	if v < f.low {
		f.low = v
		f.fell = true
	}
	if v > f.high {
		f.high = v
		f.rose = true
	}
}
