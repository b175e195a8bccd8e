package grid

import (
	"io"
	"math"
	"strings"

	"golang.org/x/exp/constraints"
)

func scan(text string) *scanner { return &scanner{in: decoder{src: strings.NewReader(text)}} }

// Parse returns the grid that text draws, a row to a line and a cell to a
// character.
//
// A blank is a cell like any other. Only the margins go: blank lines above and
// below, and columns at either edge that are blank in every row. So an indented
// raw string literal is a fine grid.
//
// Rows of different lengths, a control character, a character outside ASCII
// (see [ParseRunes]) and text without cells are errors, of type *[ParseError].
// Like the other Parse functions, Parse takes the encodings and line ends that a
// [Reader] does, has its limits, and runs in linear time.
func Parse(text string) (*Grid[byte], error) { return parseChars[byte](text) }

// ParseRunes is like [Parse] for any characters, one code point to a cell.
func ParseRunes(text string) (*Grid[rune], error) { return parseChars[rune](text) }

func parseChars[T byte | rune](text string) (*Grid[T], error) {
	s := scan(text)
	corner, rows, cols := findMargins(s)
	if s.err != nil {
		return nil, s.err
	}
	s, g := scan(text), New[T](rows, cols)
	for s.lines < corner.Row+rows {
		for ; !s.atLineEnd(); s.advance() {
			if p := (Point{s.lines, s.chars}).Sub(corner); g.In(p) {
				g.Set(p, cellOf[T](s, s.peek(), s.chars+1))
			}
		}
		if !s.endLine() {
			break
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	return g, nil
}

// findMargins returns the rectangle within the margins of the text. It fails
// unless every line reaches the rectangle's right edge.
func findMargins(s *scanner) (corner Point, rows, cols int) {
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
			corner.Row, shortest.length = s.lines, math.MaxInt
		}
		if s.chars < shortest.length {
			shortest = line{s.lines + 1, s.chars}
		}
		if end == 0 {
			continue
		}
		const wrongLength = "expected a row of %s, found %d"
		if shortest.length < right {
			s.failAt(shortest.number, 0, wrongLength, plural(right-left, "character"), max(shortest.length-left, 0))
		} else if shortest.length < end {
			s.fail(0, wrongLength, plural(shortest.length-left, "character"), end-left)
		}
		right, rows = max(right, end), s.lines+1-corner.Row
	}
	corner.Col, cols = left, right-left
	if rows == 0 {
		s.fail(0, "expected a grid, found %w", io.ErrUnexpectedEOF)
	}
	s.checkSize(rows, cols)
	return corner, rows, cols
}

// ParseInts returns the grid of decimal integers that text holds, a row to a
// line, set apart as for a [Reader]. Blank lines are skipped.
//
// Rows of different lengths, a number that does not fit T and text without
// numbers are errors, of type *[ParseError]. So is a single column with leading
// zeros, which is more likely a job for [ParseDigits].
func ParseInts[T constraints.Integer](text string) (*Grid[T], error) {
	return parseNumbers[T](text, apart)
}

// ParseDigits is like [ParseInts] for numbers from 0 to 9, which may be run
// together: 0100 is a row of four.
func ParseDigits(text string) (*Grid[int], error) { return parseNumbers[int](text, singleDigits) }

func parseNumbers[T constraints.Integer](text string, how spelling) (*Grid[T], error) {
	s := scan(text)
	t := newNumberTable[T](s, new(places), how)
	t.total = min(len(text), MaxCells)
	rows, cols := 0, 0
	for ; ; rows++ {
		found, ok := t.row(max(MaxCells-len(t.cells), 1))
		if !ok {
			break
		}
		if rows == 0 {
			cols = found
		}
		switch n := &t.numeral; {
		case found != cols:
			s.fail(0, "expected %s, found %d", plural(cols, "value"), found)
		case cols > MaxCells/(rows+1):
			s.fail(0, "%w: a grid of over %d cells", ErrTooLarge, MaxCells)
		case cols == 1 && n.sign == "" && n.length > 1 && n.digits[0] == '0':
			s.fail(n.column, "expected one number, found %s; for a row of digits use ParseDigits", n.text())
		}
	}
	if rows == 0 {
		s.fail(0, "expected a grid, found %w", io.ErrUnexpectedEOF)
	}
	if s.err != nil {
		return nil, s.err
	}
	return over(t.cells, rows, cols), nil
}
