package scan

import (
	"bytes"
	"errors"
	"math"
	"strconv"
)

type float interface{ ~float32 | ~float64 }

// ParseFloats returns the rows of numbers that text holds, between its comments.
func ParseFloats[T float](text string) (cells []T, rows, cols int, err *Error) {
	s := fromString(text)
	c := &collector[T]{s: s}
	nextRow := func() bool { return s.seek(s.skipComment) }
	cells, rows, cols = c.readUnsized(len(text), nextRow, func(room int) (found int) {
		for more := true; more; more = s.skipGap() {
			if found > 0 {
				c.checkSeparator()
			}
			v := readFloat[T](s)
			if found < room {
				c.cells = append(grow(c.cells, c.limit), v)
			}
			found++
		}
		return found
	})
	return cells, rows, cols, s.err
}

// skipComment consumes a line that begins with #, and reports whether the line has
// data instead.
func (s *Scanner) skipComment() bool {
	if !s.skipGap() {
		return false
	}
	if s.peek() != '#' {
		return true
	}
	column := s.chars + 1
	s.mark()
	s.skipLine()
	comment := s.sinceMark()
	for _, value := range spreadsheetErrors {
		if bytes.HasPrefix(comment, []byte(value)) {
			s.Fail(column, "expected a number, found the spreadsheet error %s", value)
		}
	}
	return false
}

// A row that begins with one of these is no comment, and must not vanish like one.
var spreadsheetErrors = []string{"#CALC!", "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"}

func readFloat[T float](s *Scanner) T {
	column := s.chars + 1
	s.mark()
	s.skipWhile(func(char rune) bool { return !endsNumber(char) && IsCell(char) })
	if !endsNumber(s.peek()) {
		s.failExpecting("a number")
	}
	text := s.sinceMark()
	s.last = number
	v, err := strconv.ParseFloat(string(text), bitSize[T]())
	switch {
	case err == nil:
	case errors.Is(err, strconv.ErrRange):
		s.Fail(column, "expected a number that fits %T, found %.*s: %w", T(0), quotedDigits, text, strconv.ErrRange)
	default:
		s.Fail(column, "expected a number, found %.*q", quotedDigits, text)
	}
	return T(v)
}

func bitSize[T float]() int {
	tiny := math.SmallestNonzeroFloat64
	if T(tiny) == 0 {
		return 32
	}
	return 64
}
