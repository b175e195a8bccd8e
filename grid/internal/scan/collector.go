package scan

import (
	"bytes"
	"io"
)

// A spelling is the way in which the cells of a row may be written.
type spelling uint8

const (
	apart        spelling = iota // 0 1 10 0
	joined                       // 0100
	likeFirstRow                 // one of the two, and the same in every row
	singleDigits                 // either of the two, with cells from 0 to 9
)

// A collector gathers the cells of a grid, and their places, as they are read.
type collector[T any] struct {
	s        *Scanner
	spelling spelling
	cells    []T
	limit    int  // the most cells that it may come to hold
	list     bool // one line, which has no width and height to swap
}

// grow returns cells with room for n more, on the way to limit. It makes room for at most
// about 16 times the data that has arrived, whatever size a header claims.
func grow[T any](cells []T, n, limit int) []T {
	need := len(cells) + n
	if need <= cap(cells) {
		return cells
	}
	size := limit
	if need > limit {
		size = 2 * need
	}
	for size/16 >= max(need, 64) {
		size /= 16
	}
	return append(make([]T, 0, size), cells...)
}

// extend adds n cells, and returns them to be filled in.
func (c *collector[T]) extend(n int) []T {
	old := len(c.cells)
	c.cells = grow(c.cells, n, c.limit)[:old+n]
	return c.cells[old:]
}

// result returns the grid, or none after a fault.
func (c *collector[T]) result(rows, cols int) ([]T, int, int) {
	if c.s.err != nil {
		c.s.places.reset(0)
		return nil, 0, 0
	}
	return c.cells, rows, cols
}

// A rowReader reads the next row, up to its line's end, and keeps at most cols of
// its cells. It returns how many it found, or false if the text has no more rows.
// With cols 0 it only measures.
type rowReader func(cols int) (found int, ok bool)

// read returns the grid of the given size that the next rows hold.
func (c *collector[T]) read(rows, cols int, row rowReader) ([]T, int, int) {
	s := c.s
	s.checkSize(rows, cols)
	if s.err != nil {
		return c.result(0, 0)
	}
	s.places.reset(cols)
	if rows > 1 && cols > 0 {
		s.leaveHeader()
	}
	c.limit = rows * cols
	for r := 0; r < rows && cols > 0 && s.err == nil; r++ {
		found, ok := row(cols)
		switch line := s.lines + 1; {
		case !ok && rows == 1:
			s.Fail(0, "expected a line of %s, found %w", plural(cols, "value"), io.ErrUnexpectedEOF)
		case !ok:
			s.Fail(0, "expected row %d of %d, found %w", r+1, rows, io.ErrUnexpectedEOF)
		case found < cols && s.peek() == endOfText:
			s.Fail(0, "%w and %w", lengthError{cols, found}, io.ErrUnexpectedEOF)
		case found != cols && s.err == nil:
			hint := ""
			if r == 0 && !c.list && found == rows {
				hint = s.swapHint(cols-1, rows, row)
			}
			s.FailAt(line, 0, "%w%s", lengthError{cols, found}, hint)
		}
		s.endLine()
	}
	return c.result(rows, cols)
}

// swapHint returns a remark if the next lines form a grid of the given size. It must
// not wait for input, so it turns s into a Scanner of the lines that have arrived, and
// the caller then makes it fail.
func (s *Scanner) swapHint(rows, cols int, row rowReader) string {
	*s = *New(bytes.NewReader(s.text[:bytes.LastIndexByte(s.text, '\n')+1]))
	defer func() { s.err = nil }()
	for range rows {
		s.endLine()
		found, ok := row(0)
		switch {
		case s.err != nil || ok && found != cols:
			return ""
		case !ok:
			return "; the rows so far would fit with width and height swapped"
		}
	}
	return "; the rows would fit with width and height swapped"
}
