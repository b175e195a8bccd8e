package anystate

import (
	"encoding/binary"
	"math/bits"
	"reflect"

	"github.com/gridkit/gridkit/bfs/internal/container"
)

// maxAxes is the most fields of a type that has a box. More fields seldom fit a word.
const maxAxes = 16

// A box has a range of values for each field of a type of state. The length of each range is a
// power of two, so the fields of a state in the box can be packed into a word, which is its key.
type box struct {
	axes []axis // empty if the type can have no box
	bits int    // of a key
	// isQuick tells that a state is as large as up to four ints, and has a field in the low bits of each.
	isQuick bool
}

// An axis is a field with its range. The range may wrap round from the greatest value to the least.
type axis struct {
	low     int
	mask    uint   // the length of the range, minus one
	outside uint   // the other bits of the field
	stride  uint64 // 1<<shift
	shift   uint8  // where the field is in a key
	width   uint8  // of the field in a state, in bytes
	offset  uint16 // of the field in a state, in bytes
}

// newBox returns a box for S, without ranges. It has no axes unless S is a few integers and bools.
func newBox[S comparable]() box {
	const intSize = bits.UintSize / 8
	size := int(reflect.TypeFor[S]().Size())
	if size > maxAxes*8 {
		return box{}
	}
	b := box{axes: make([]axis, 0, size/intSize), isQuick: true}
	fits, isLittleEndian := true, binary.NativeEndian.Uint16([]byte{1, 0}) == 1
	onlyIntegers := container.EachField[S](func(t reflect.Type, offset int) {
		width := int(t.Size())
		fits = fits && width <= intSize && len(b.axes) < maxAxes
		b.isQuick = b.isQuick && offset == intSize*len(b.axes) && (width == intSize || isLittleEndian)
		if fits {
			b.axes = append(b.axes, axis{width: uint8(width), offset: uint16(offset)})
		}
	})
	isBoard := len(b.axes) > 8 && size <= 16 // many small fields, which are best hashed as they are
	if !onlyIntegers || !fits || len(b.axes) == 0 || isBoard {
		return box{}
	}
	b.isQuick = b.isQuick && size == intSize*len(b.axes) && len(b.axes) <= 4
	return b
}

// read returns the field in the memory of a state. It reads every field as signed, since
// only equal fields have to give equal numbers.
func (a *axis) read(state []byte) int {
	switch field := state[a.offset:]; a.width {
	case 8:
		return int(binary.NativeEndian.Uint64(field))
	case 4:
		return int(int32(binary.NativeEndian.Uint32(field)))
	case 2:
		return int(int16(binary.NativeEndian.Uint16(field)))
	default:
		return int(int8(field[0]))
	}
}

// write is the inverse of read.
func (a *axis) write(state []byte, v int) {
	switch field := state[a.offset:]; a.width {
	case 8:
		binary.NativeEndian.PutUint64(field, uint64(v))
	case 4:
		binary.NativeEndian.PutUint32(field, uint32(v))
	case 2:
		binary.NativeEndian.PutUint16(field, uint16(v))
	default:
		field[0] = byte(v)
	}
}

// valueIn returns the field that is packed in a key.
func (a *axis) valueIn(key uint64) int { return a.low + int(uint(key>>(a.shift&63))&a.mask) }

// key returns the key of a state, if it is inside the box.
func (b *box) key(state []byte) (key uint64, inside bool) {
	for i := range b.axes {
		a := &b.axes[i]
		d := uint(a.read(state) - a.low)
		if d&a.outside != 0 {
			return 0, false
		}
		key += uint64(d&a.mask) * a.stride
	}
	return key, true
}

// unpack is the inverse of key.
func (b *box) unpack(state []byte, key uint64) {
	for i := range b.axes {
		b.axes[i].write(state, b.axes[i].valueIn(key))
	}
}
