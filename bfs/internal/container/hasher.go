package container

import (
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"math/bits"
	"reflect"
)

// A Hasher gives equal values equal hashes. Its seeds are random, so no input
// can be prepared to collide.
//
// It hashes a value of integers and bools as bytes, which is several times as fast as
// the general way.
type Hasher[K comparable] struct {
	seed maphash.Seed
	a, b uint64
	// mask has 0xff for each byte of a K that == compares, and 0 for padding.
	// It is nil if K cannot be hashed as bytes.
	mask []byte
}

// NewHasher returns a hasher for K, with new seeds.
func NewHasher[K comparable]() Hasher[K] {
	mask := make([]byte, reflect.TypeFor[K]().Size())
	onlyIntegers := EachField[K](func(t reflect.Type, offset int) {
		for i := range int(t.Size()) {
			mask[offset+i] = 0xff
		}
	})
	if !onlyIntegers {
		mask = nil
	}
	seed := maphash.MakeSeed()
	return Hasher[K]{seed, maphash.String(seed, "a"), maphash.String(seed, "b"), mask}
}

// Hash returns the hash of *k. It panics if *k does not equal itself, since no
// table could find such a value again.
func (h *Hasher[K]) Hash(k *K) uint32 {
	if h.mask == nil {
		if same := *k; same != *k {
			panic(fmt.Sprintf("bfs: state %v does not equal itself", same))
		}
		return uint32(maphash.Comparable(h.seed, *k))
	}
	data := Bytes(k)
	mask := h.mask[:len(data)]
	x, y := h.a, h.b
	// The length is a constant for each K, so only one case is compiled.
	if n := len(data); n >= 8 {
		last := load64(data[n-8:], mask[n-8:])
		for len(data) > 16 && len(mask) > 16 {
			x = fold(x^load64(data, mask), y^load64(data[8:], mask[8:]))
			data, mask = data[16:], mask[16:]
		}
		if len(data) > 8 {
			x ^= load64(data, mask)
		}
		y ^= last
	} else {
		for i, b := range data {
			x ^= uint64(b&mask[i]) << (8 * i)
		}
	}
	const goldenRatio = 0x9e3779b97f4a7c15
	return uint32(fold(x, y) * goldenRatio >> 32)
}

func load64(data, mask []byte) uint64 {
	return binary.LittleEndian.Uint64(data) & binary.LittleEndian.Uint64(mask)
}

// fold mixes two words into one.
func fold(x, y uint64) uint64 {
	hi, lo := bits.Mul64(x, y)
	return hi ^ lo
}
