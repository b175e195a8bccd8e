package scan

import (
	"strconv"
	"strings"
)

// integer is constraints.Integer, which would bring its module's licence into the bundle
// of every program that reads a number.
type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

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
func valueOf[T integer](s *Scanner) T {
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

// plainInts is the fast path for the usual numbers: each is the separator (which
// may be missing if it is a space), any spaces, and at most width characters. The
// separator or a line end must follow within text. The width must be too small to
// overflow T.
//
// It fills cells until a number is unusual, and gaps with the distance of each from
// the one before, which began at text[last]. It returns the count of numbers, and
// where the last of them begins and ends.
func plainInts[T integer](cells []T, gaps, text []byte, separator byte, width, last int) (count, start, end int) {
	const oneByteGap = 0x7f
	gaps = gaps[:len(cells)]
	for n := range cells {
		i := end // compared as unsigned, which spares the bounds checks
		if uint(i) < uint(len(text)) && text[i] == separator {
			i++
		} else if separator != ' ' {
			return n, last, end
		}
		for uint(i) < uint(len(text)) && text[i] == ' ' {
			i++
		}
		begin := i
		sign := T(1)
		if uint(i) < uint(len(text)) && text[i] == '-' && ^T(0) < 0 {
			sign = ^T(0)
			i++
		}
		firstDigit := i
		v := T(0)
		for ; uint(i) < uint(len(text)) && text[i]-'0' <= 9; i++ {
			v = v*10 + T(text[i]-'0')
		}
		if i == firstDigit || uint(i) >= uint(len(text)) || text[i] != separator && text[i] != '\n' || i-begin > width || begin-last > oneByteGap {
			return n, last, end
		}
		cells[n] = sign * v
		gaps[n] = byte(begin - last)
		last, end = begin, i
	}
	return len(cells), last, end
}

// safeWidth returns the most digits that surely fit T.
func safeWidth[T integer]() (width int) {
	for power := T(1); power*10/10 == power; power *= 10 {
		width++
	}
	return width
}
