package scan

import (
	"slices"

	"golang.org/x/exp/constraints"
)

// ParseInts returns the rows of integers that text holds.
func ParseInts[T constraints.Integer](text string) (cells []T, rows, cols int, err *Error) {
	s := fromString(text)
	cells, rows, cols = newIntCollector[T](s, apart).readInts((len(text)+1)/2, s.seekValue)
	s.addHint(text)
	return cells, rows, cols, s.err
}

// ParseDigits returns the rows of digits that text holds.
func ParseDigits(text string) (cells []int, rows, cols int, err *Error) {
	s := fromString(text)
	cells, rows, cols = newIntCollector[int](s, singleDigits).readInts(len(text), s.seekValue)
	s.addHint(text)
	return cells, rows, cols, s.err
}

// IntBlock reads rows of integers, up to a line that has none.
func (s *Scanner) IntBlock() (cells []int, rows, cols int) {
	s.leaveHeader()
	c := newIntCollector[int](s, apart)
	cells, rows, cols = c.readInts(MaxCells, func() bool {
		if len(c.cells) == 0 {
			return s.seekValue()
		}
		return s.endLine() && s.skipGap()
	})
	s.skipLine()
	s.endLine()
	return cells, rows, cols
}

// readInts is readUnsized for integers. It refuses text that has another reading: as rows
// of digits, or as numbers with commas or blanks inside.
func (c *intCollector[T]) readInts(limit int, nextRow func() bool) ([]T, int, int) {
	s := c.s
	var firstRow mixDetector
	var others otherWidths // those that all rows so far share
	_, rows, cols := c.readUnsized(limit, nextRow, func(room int) int {
		isFirst := len(c.cells) == 0
		s.mark()
		found, _ := c.row(room)
		text := s.sinceMark()
		n := &s.numeral
		if found == 1 && s.places.cols <= 1 && n.sign == "" && n.length > 1 && n.zeros > 0 {
			s.Fail(n.column, "expected one number, found %s; for a row of digits use ParseDigits or Reader.Digits", n.text())
		}

		var widths otherWidths
		if c.separators.mixed && (isFirst || !others.isEmpty() || found != s.places.cols) {
			widths = otherWidthsOf(text)
		}
		switch {
		case isFirst:
			firstRow, others = c.separators, widths
		case found == s.places.cols:
			others = others.shared(widths)
		// The rows differ in length. If separators explain that, the error names them.
		case !others.isEmpty():
			firstRow.fail(s)
		case !widths.isEmpty():
			c.separators.fail(s)
		}
		return found
	})
	if !others.isEmpty() {
		firstRow.fail(s)
	}
	return c.result(rows, cols)
}

// readUnsized returns a grid as wide as its first row, for as long as nextRow finds
// one. The function row reads it, keeps at most room cells, and returns how many it
// found. The text is known to hold at most limit cells.
func (c *collector[T]) readUnsized(limit int, nextRow func() bool, row func(room int) int) ([]T, int, int) {
	s := c.s
	s.places.reset(0)
	c.limit = min(limit, MaxCells)
	rows, cols := 0, 0
	for nextRow() {
		found := row(MaxCells - len(c.cells))
		if rows == 0 {
			cols = found
			s.places.cols = cols
		}
		if found != cols {
			s.Fail(0, "%w", lengthError{cols, found})
		}
		rows++
		s.checkSize(rows, cols)
	}
	if rows == 0 {
		s.failExpecting("a grid")
	}
	if len(c.cells) < cap(c.cells)/2 {
		c.cells = slices.Clone(c.cells) // a program may keep many small grids
	}
	return c.result(rows, cols)
}
