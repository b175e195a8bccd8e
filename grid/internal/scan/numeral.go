package scan

import (
	"math"
	"strconv"

	"golang.org/x/exp/constraints"
)

// A numeral is an integer as it was written.
type numeral struct {
	column int
	sign   string // "", "+" or "-"
	length int    // the number of digits
	digits []byte // the first of them
	value  uint64 // without the sign
	huge   bool   // past a uint64
}

// read consumes the numeral that comes next, keeping up to keep of its digits
// and enough to quote it. It reports whether there was one.
func (n *numeral) read(s *Scanner, keep int) bool {
	*n = numeral{column: s.chars + 1, digits: n.digits[:0]}
	if char := s.peek(); char == '-' || char == '+' {
		n.sign = string(char)
		s.advance()
	}
	for char := s.peek(); isDigit(char); char = s.peek() {
		digit := uint64(char - '0')
		n.huge = n.huge || n.value > (math.MaxUint64-digit)/10
		n.value = n.value*10 + digit
		if n.length++; n.length <= max(keep, quotedDigits) {
			n.digits = append(n.digits, byte(char))
		}
		s.advance()
	}
	switch {
	case n.length == 0 && n.sign == "":
		s.failExpecting("a number")
	case n.length == 0 || !endsNumber(s.peek()):
		s.failExpecting("a digit")
	}
	s.last = item
	return s.err == nil
}

const quotedDigits = 24

func (n *numeral) text() string {
	if n.length > quotedDigits {
		return n.sign + string(n.digits[:quotedDigits]) + "..."
	}
	return n.sign + string(n.digits)
}

// valueOf returns n as a T, or fails if it does not fit one.
func valueOf[T constraints.Integer](s *Scanner, n *numeral) T {
	want, negative := n.value, n.sign == "-" && n.value != 0
	if negative {
		want = -want
	}
	v := T(want)
	if n.huge || uint64(v) != want || v < 0 != negative {
		s.Fail(n.column, "expected a number that fits %T, found %s: %w", v, n.text(), strconv.ErrRange)
		return 0
	}
	return v
}

// plainInts is the fast path for the usual numbers: each is spaces, then at most
// width characters, then a space or a line end within text. The width must be too
// small to overflow T.
//
// It fills cells until a number is unusual, and gaps with the distance of each from
// the one before, which began at text[last]. It returns the count of numbers, and
// where the last of them begins and ends.
func plainInts[T constraints.Integer](cells []T, gaps, text []byte, width, last int) (count, start, end int) {
	const oneByteGap = 0x7f
	gaps = gaps[:len(cells)]
	for n := range cells {
		i := end
		for i < len(text) && text[i] == ' ' {
			i++
		}
		begin, sign, v := i, T(1), T(0)
		if i < len(text) && text[i] == '-' && ^T(0) < 0 {
			i, sign = i+1, ^T(0)
		}
		first := i
		for ; i < len(text) && text[i]-'0' <= 9; i++ {
			v = v*10 + T(text[i]-'0')
		}
		if i == first || i >= len(text) || text[i] != ' ' && text[i] != '\n' || i-begin > width || begin-last > oneByteGap {
			return n, last, end
		}
		cells[n], gaps[n] = sign*v, byte(begin-last)
		last, end = begin, i
	}
	return len(cells), last, end
}

// safeWidth returns the most digits that surely fit T.
func safeWidth[T constraints.Integer]() (width int) {
	for power := T(1); power*10/10 == power; power *= 10 {
		width++
	}
	return width
}
