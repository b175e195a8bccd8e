package container

import (
	"fmt"
	"hash/maphash"
	"math/bits"
	"reflect"
)

// A hasher gives equal values equal hashes. Its seeds are random, so no input
// can be prepared to collide.
type hasher[K comparable] struct {
	seed    maphash.Seed
	a, b    uint64
	isPlain bool
}

// newHasher returns a hasher for K.
func newHasher[K comparable]() hasher[K] {
	seed := maphash.MakeSeed()
	return hasher[K]{seed, maphash.String(seed, "a"), maphash.String(seed, "b"), isPlain(reflect.TypeFor[K]())}
}

// isPlain reports whether two values of t are equal exactly when their bytes are.
func isPlain(t reflect.Type) bool {
	switch kind := t.Kind(); kind {
	case reflect.Array:
		return isPlain(t.Elem())
	case reflect.Struct:
		var size uintptr
		for i := range t.NumField() {
			field := t.Field(i)
			if field.Name == "_" || !isPlain(field.Type) {
				return false
			}
			size += field.Type.Size()
		}
		return size == t.Size() // or else there is padding
	default:
		return reflect.Bool <= kind && kind <= reflect.Uintptr
	}
}

// hash returns the hash of *k. It panics if *k does not equal itself, since no
// index could find such a value again.
func (h *hasher[K]) hash(k *K) uint32 {
	if !h.isPlain {
		if same := *k; same != *k {
			panic(fmt.Sprintf("bfs: state %v does not equal itself", same))
		}
		return uint32(maphash.Comparable(h.seed, *k))
	}
	// The length is a constant for each K, so one case is compiled.
	data := bytesOf(k)
	x, y := h.a, h.b
	switch n := len(data); {
	case n >= 8:
		i := 0
		for ; i+16 < n; i += 16 {
			x = fold(x^load64(data[i:]), y^load64(data[i+8:]))
		}
		x, y = x^load64(data[min(i, n-8):]), y^load64(data[n-8:])
	case n >= 4:
		x, y = x^load32(data), y^load32(data[n-4:])
	case n > 0:
		x ^= uint64(data[0]) | uint64(data[n/2])<<8 | uint64(data[n-1])<<16
	}
	const goldenRatio = 0x9e3779b97f4a7c15
	return uint32(fold(x, y) * goldenRatio >> 32)
}

// load32 and load64 each compile to one load. Those of encoding/binary would not be
// inlined here, because hash is compiled in the package that instantiates it.
func load32(b []byte) uint64 {
	_ = b[3]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24
}

func load64(b []byte) uint64 {
	_ = b[7]
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

func fold(x, y uint64) uint64 {
	hi, lo := bits.Mul64(x, y)
	return hi ^ lo
}
