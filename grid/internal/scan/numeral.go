package scan

import (
	"strconv"
	"strings"

	"golang.org/x/exp/constraints"
)

// quotedDigits is the most digits that an error quotes, and more than any integer has.
const quotedDigits = 24

// A numeral is an integer as it was written.
type numeral struct {
	column int
	sign   string // "", "+" or "-"
	length int    // the number of digits
	zeros  int    // the number of leading zeros
	digits []byte // the first of those after the zeros
}

// readNumeral consumes the numeral that comes next, keeping up to keep of its digits
// and enough to quote it. It reports whether there was one.
func (s *Scanner) readNumeral(keep int) bool {
	n := &s.numeral
	*n = numeral{column: s.chars + 1, digits: n.digits[:0]}
	if char := s.peek(); char == '-' || char == '+' {
		n.sign = string(char)
		s.advance()
	}
	for char := s.peek(); isDigit(char); char = s.peek() {
		if char == '0' && n.zeros == n.length {
			n.zeros++
		} else if len(n.digits) < max(keep, quotedDigits) {
			n.digits = append(n.digits, byte(char))
		}
		n.length++
		s.advance()
	}
	switch {
	case n.length == 0 && n.sign == "":
		s.failExpecting("a number")
	case n.length == 0 || !endsNumber(s.peek()):
		s.failExpecting("a digit")
	}
	s.last = number
	return s.err == nil
}

func (n *numeral) text() string {
	digits := strings.Repeat("0", min(n.zeros, quotedDigits)) + string(n.digits)
	if n.length > quotedDigits {
		return n.sign + digits[:quotedDigits] + "..."
	}
	return n.sign + digits
}

// valueOf returns the numeral read last as a T, or fails if it does not fit one.
func valueOf[T constraints.Integer](s *Scanner) T {
	n := &s.numeral
	if len(n.digits) == 0 {
		return 0
	}
	want, err := strconv.ParseUint(string(n.digits), 10, 64)
	negative := n.sign == "-"
	if negative {
		want = -want
	}
	v := T(want)
	if err != nil || uint64(v) != want || (v < 0) != negative {
		s.Fail(n.column, "expected a number that fits %T, found %s: %w", v, n.text(), strconv.ErrRange)
		return 0
	}
	return v
}
