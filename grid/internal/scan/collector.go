package scan

import (
	"io"
	"slices"
)

// A collector collects the cells of a grid as they are read.
type collector[T any] struct {
	s      *Scanner
	places *places
	cells  []T
	total  int  // the most cells that it may come to hold
	list   bool // one line, which has no width and height to swap
}

// reserve makes room for another cell. Memory follows the data that has
// arrived, never a size that a header merely claims.
func (t *collector[T]) reserve() {
	if n := len(t.cells); n == cap(t.cells) {
		more := max(1, min(t.total-n, max(15*n, 4096)))
		t.cells, t.places.gaps = slices.Grow(t.cells, more), slices.Grow(t.places.gaps, more)
	}
}

func (t *collector[T]) add(v T, column int) {
	t.reserve()
	t.cells = append(t.cells, v)
	t.places.addCell(column)
}

// A rowReader reads the next row, which it leaves at its line's end, and keeps at
// most cols of its cells. It returns how many it found, or false if the text
// has no more rows. With cols 0 it only measures.
type rowReader func(cols int) (found int, ok bool)

// read returns the grid that the next rows hold, or an empty one after a fault.
func (t *collector[T]) read(rows, cols int, row rowReader) ([]T, int, int) {
	s := t.s
	t.places.reset(cols)
	s.checkSize(rows, cols)
	if rows > 1 && cols > 0 && s.last != nothing && s.skipGap() {
		s.failExpecting("the grid to begin on a new line")
	}
	t.total = rows * cols
	for r := 0; r < rows && cols > 0 && s.err == nil; r++ {
		found, ok := row(cols)
		switch line := s.lines + 1; {
		case !ok && rows == 1:
			s.Fail(0, "expected a line of %s, found %w", plural(cols, "value"), io.ErrUnexpectedEOF)
		case !ok:
			s.Fail(0, "expected row %d of %d, found %w", r+1, rows, io.ErrUnexpectedEOF)
		case found < cols && s.peek() == endOfText:
			s.Fail(0, "expected %s, found %d and %w", plural(cols, "value"), found, io.ErrUnexpectedEOF)
		case found != cols && s.err == nil:
			hint := ""
			if r == 0 && !t.list && found == rows && t.follow(cols-1, rows, row) {
				hint = "; the rows would fit with width and height swapped"
			}
			s.FailAt(line, 0, "expected %s, found %d%s", plural(cols, "value"), found, hint)
		}
		s.endLine()
	}
	if s.err != nil {
		t.places.reset(0)
		return nil, 0, 0
	}
	return t.cells, rows, cols
}

// follow reports whether the next lines are so many rows of so many cells. It
// serves a diagnosis, so it forgets any fault that it meets.
func (t *collector[T]) follow(rows, cols int, row rowReader) bool {
	defer func() { t.s.err = nil }()
	for range rows {
		t.s.endLine()
		if found, ok := row(0); !ok || found != cols || t.s.err != nil {
			return false
		}
	}
	return true
}
