package scan

import "math"

// ParseChars returns the grid that text draws, without its blank margins.
func ParseChars[T byte | rune](text string) (cells []T, rows, cols int, err *Error) {
	hint := ""
	if isByte[T]() {
		hint = "; to pad short rows use ParseLines, and for a table of fields ParseCSV"
	}
	s := fromString(text)
	top, left, rows, cols := s.findMargins(hint)
	if s.err != nil {
		return nil, 0, 0, s.err
	}
	s = fromString(text)
	cells = make([]T, 0, rows*cols)
	for line := range top + rows {
		for ; !s.atLineEnd(); s.advance() {
			if line >= top && left <= s.chars && s.chars < left+cols {
				cells = append(cells, cellOf[T](s))
			}
		}
		s.endLine()
	}
	return cells, rows, cols, s.err
}

// findMargins returns the rectangle within the margins of the text. It fails, with
// the hint, unless every line reaches the rectangle's right edge.
func (s *Scanner) findMargins(hint string) (top, left, rows, cols int) {
	const wrongLength = "expected a row of %s, found %d%s"
	type line struct{ number, length int }
	var shortest line // from the rectangle's top down
	left = math.MaxInt
	right := 0
	for more := true; more; more = s.endLine() {
		end := 0
		for ; s.skipBlanks(); s.advance() {
			cellOf[rune](s)
			left = min(left, s.chars)
			end = s.chars + 1
		}
		if rows == 0 {
			top = s.lines
		}
		if rows == 0 || s.chars < shortest.length {
			shortest = line{s.lines + 1, s.chars}
		}
		if end == 0 {
			continue
		}
		if shortest.length < right {
			s.FailAt(shortest.number, 0, wrongLength, plural(right-left, "character"), max(shortest.length-left, 0), hint)
		} else if shortest.length < end {
			s.Fail(0, wrongLength, plural(shortest.length-left, "character"), end-left, hint)
		}
		right = max(right, end)
		rows = s.lines + 1 - top
	}
	if rows == 0 {
		s.failExpecting("a grid")
	}
	s.checkSize(rows, right-left)
	return top, left, rows, right - left
}
