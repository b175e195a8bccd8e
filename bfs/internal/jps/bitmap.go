package jps

import (
	"encoding/binary"
	"math/bits"
)

// A bitmap is a row of bits, with the first in the lowest bit of its first byte.
type bitmap []byte

// windowSize is how far a scan may advance on one window.
const windowSize = 56

func (b bitmap) set(place int, on bool) {
	if on {
		b[place>>3] |= 1 << (place & 7)
	} else {
		b[place>>3] &^= 1 << (place & 7)
	}
}

// word returns the 64 bits from byte i on.
func (b bitmap) word(i int) uint64 { return binary.LittleEndian.Uint64(b[i : i+8 : len(b)]) }

func (b bitmap) setWord(i int, word uint64) { binary.LittleEndian.PutUint64(b[i:], word) }

// window returns the bit at place, the windowSize after it, and up to seven more.
func (b bitmap) window(place int) uint64 { return b.word(place>>3) >> (place & 7) }

// seek returns the first place from the given one on whose bit is as wanted, or
// limit if there is none before it.
func (b bitmap) seek(place, limit int, want bool) int {
	for ; place < limit; place += windowSize {
		window := b.window(place)
		if !want {
			window = ^window
		}
		if n := bits.TrailingZeros64(window); n < windowSize {
			return min(place+n, limit)
		}
	}
	return limit
}

// rises returns which of the 64 bits from byte i on are set and follow a clear one.
func (b bitmap) rises(i int) uint64 {
	here := b.word(i)
	behind := here<<1 | uint64(b[i-1]>>7)
	return here &^ behind
}

// risesAt reports whether the bit at place is set and follows a clear one.
func (b bitmap) risesAt(place int) bool { return b.window(place-1)&0b11 == 0b10 }

// trailingOnes returns the bits of word below its lowest zero.
func trailingOnes(word uint64) uint64 { return word &^ (word + 1) }

// transpose mirrors 8x8 bits in their main diagonal, by swapping ever larger blocks.
func transpose(tile uint64) uint64 {
	tile = swapBits(tile, 0x00aa00aa00aa00aa, 7)
	tile = swapBits(tile, 0x0000cccc0000cccc, 14)
	return swapBits(tile, 0x00000000f0f0f0f0, 28)
}

// swapBits exchanges the bits of mask with those that are distance higher.
func swapBits(word, mask uint64, distance int) uint64 {
	differ := (word ^ word>>distance) & mask
	return word ^ differ ^ differ<<distance
}
