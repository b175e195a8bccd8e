package grid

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
func (n *numeral) read(s *scanner, keep int) bool {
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
func valueOf[T constraints.Integer](s *scanner, n *numeral) T {
	want, negative := n.value, n.sign == "-" && n.value != 0
	if negative {
		want = -want
	}
	v := T(want)
	if n.huge || uint64(v) != want || v < 0 != negative {
		s.fail(n.column, "expected a number that fits %T, found %s: %w", v, n.text(), strconv.ErrRange)
		return 0
	}
	return v
}

// plainInt is the fast path for the usual number: spaces, at most a minus, up to
// nine digits, and then a space or a line end within text. The number is
// text[start:end]. For anything else end is 0.
func plainInt(text []byte) (v, start, end int) {
	for start < len(text) && text[start] == ' ' {
		start++
	}
	first, sign := start, 1
	if first < len(text) && text[first] == '-' {
		first, sign = first+1, -1
	}
	for end = first; end < len(text); end++ {
		digit := text[end] - '0'
		if digit > 9 {
			if uint(end-first-1) < 9 && (text[end] == ' ' || text[end] == '\n') {
				return sign * v, start, end
			}
			break
		}
		v = v*10 + int(digit)
	}
	return 0, 0, 0
}
