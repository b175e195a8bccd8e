package scan

import (
	"io"
	"math"
)

func Picture[T byte | rune](s *Scanner) ([]T, int, int) {
	top, left, rows, cols := findMargins(s)
	if s.err != nil {
		return nil, 0, 0
	}
	*s = *NewString(s.whole)
	cells := make([]T, rows*cols)
	for s.lines < top+rows {
		for ; !s.atLineEnd(); s.advance() {
			if r, c := s.lines-top, s.chars-left; r >= 0 && c >= 0 && c < cols {
				cells[r*cols+c] = cellOf[T](s, s.peek(), s.chars+1)
			}
		}
		if !s.endLine() {
			break
		}
	}
	if s.err != nil {
		return nil, 0, 0
	}
	return cells, rows, cols
}

// findMargins returns the rectangle within the margins of the text. It fails
// unless every line reaches the rectangle's right edge.
func findMargins(s *Scanner) (top, left, rows, cols int) {
	type line struct{ number, length int }
	left, right := math.MaxInt, 0
	shortest := line{length: math.MaxInt}
	for more := true; more; more = s.endLine() {
		end := 0
		for ; !s.atLineEnd(); s.advance() {
			if char := s.peek(); !isBlank(char) {
				cellOf[rune](s, char, s.chars+1)
				left, end = min(left, s.chars), s.chars+1
			}
		}
		if right == 0 {
			top, shortest.length = s.lines, math.MaxInt
		}
		if s.chars < shortest.length {
			shortest = line{s.lines + 1, s.chars}
		}
		if end == 0 {
			continue
		}
		const wrongLength = "expected a row of %s, found %d"
		if shortest.length < right {
			s.FailAt(shortest.number, 0, wrongLength, plural(right-left, "character"), max(shortest.length-left, 0))
		} else if shortest.length < end {
			s.Fail(0, wrongLength, plural(shortest.length-left, "character"), end-left)
		}
		right, rows = max(right, end), s.lines+1-top
	}
	cols = right - left
	if rows == 0 {
		s.Fail(0, "expected a grid, found %w", io.ErrUnexpectedEOF)
	}
	s.checkSize(rows, cols)
	return top, left, rows, cols
}
