package scan

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"golang.org/x/exp/constraints"
)

// ParseFloats returns the rows of numbers that text holds, between its comments.
func ParseFloats[T constraints.Float](text string) (cells []T, rows, cols int, err *Error) {
	s := fromString(text)
	c := &collector[T]{s: s}
	comments := commentSkipper{s: s}
	nextRow := func() bool { return s.seek(comments.skip) }
	_, rows, cols = c.readUnsized((len(text)+1)/2, nextRow, func(room int) (found int) {
		var separators mixDetector
		for more := true; more; more = s.skipGap() {
			if found > 0 {
				separators.see(s)
			}
			if separators.mixed { // among fractions, any such comma may be a decimal sign
				separators.fail(s)
			}
			v := readFloat[T](s)
			if found < room {
				c.cells = append(grow(c.cells, 1, c.limit), v)
			}
			found++
		}
		return found
	})
	if isSeparator(s.unexpected) {
		s.addHint(text)
	}
	comments.refuseRows(rows, cols)
	cells, rows, cols = c.result(rows, cols)
	return cells, rows, cols, s.err
}

func readFloat[T constraints.Float](s *Scanner) T {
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
	case isPrintedNaN(string(text)):
		v = math.NaN()
	case errors.Is(err, strconv.ErrRange):
		s.Fail(column, "expected a number that fits %T, found %.*s: %w", T(0), quotedDigits, text, strconv.ErrRange)
	default:
		s.Fail(column, "expected a number, found %.*q%s", quotedDigits, text, tableHint)
	}
	return T(v)
}

// isPrintedNaN reports whether text is a NaN as C's printf may write it, with a sign
// or with details in parentheses: -nan, -nan(ind).
func isPrintedNaN(text string) bool {
	name, details, hasDetails := strings.Cut(strings.ToLower(text), "(")
	if hasDetails && strings.TrimLeft(details, "0123456789_abcdefghijklmnopqrstuvwxyz") != ")" {
		return false
	}
	return name == "nan" || name == "-nan" || name == "+nan"
}

func bitSize[T constraints.Float]() int {
	tiny := math.SmallestNonzeroFloat64
	if T(tiny) == 0 {
		return 32
	}
	return 64
}
