package scan

import "unicode/utf8"

// Chars reads a grid of characters.
func Chars[T byte | rune](s *Scanner, rows, cols int) ([]T, int, int) {
	c := &charCollector[T]{collector: collector[T]{s: s, spelling: likeFirstRow}}
	return c.read(rows, cols, c.row)
}

// A charCollector reads rows of characters.
//
// Blanks at the ends of a line are padding if the rest is a whole row, and cells
// if the line is a whole row with them. A grid that needs both readings of its
// indentation is ambiguous.
type charCollector[T byte | rune] struct {
	collector[T]
	indented, blankEdged bool
}

// An extent describes the rest of a line.
type extent struct {
	length   int  // in characters
	width    int  // the same without the blanks at its end
	visible  int  // the characters that are not blank
	touching bool // two of those stand side by side
}

// measure returns the extent of the rest of the line, and consumes nothing.
func (s *Scanner) measure() (e extent) {
	s.mark()
	for char := s.peek(); char != '\n' && char != endOfText; char = s.peek() {
		if !isBlank(char) {
			e.touching = e.touching || e.visible > 0 && e.width == e.length
			e.visible++
			e.width = e.length + 1
		}
		e.length++
		s.advance()
	}
	s.rewind()
	return e
}

// row is a rowReader.
func (c *charCollector[T]) row(cols int) (found int, ok bool) {
	s := c.s
	if s.chars == 0 && c.spelling != apart && c.fastRow(cols) {
		return cols, true
	}
	if s.last != nothing && !s.skipGap() && !s.endLine() {
		return 0, false
	}
	mayBeBlank := cols > 0 && c.spelling != apart
	if !s.seek(func() bool { return s.skipBlanks() || mayBeBlank && s.chars == cols }) {
		return 0, false
	}
	defer s.skipLine()
	indent := s.chars
	ownLine := s.last == nothing
	rest := s.measure()
	if c.spelling == likeFirstRow {
		c.spelling = joined
		if rest.width > cols && !rest.touching {
			c.spelling = apart
		}
	}
	switch {
	case c.spelling == apart && rest.touching:
		s.Fail(0, "expected characters with blanks between them, as in the first row")
	case c.spelling == apart && rest.visible != cols:
		return rest.visible, true
	case c.spelling == apart || rest.width == cols:
		c.indented = c.indented || ownLine && indent > 0
		c.addRow(0, cols)
	case ownLine && indent+rest.length == cols:
		c.blankEdged = true
		c.addRow(indent, cols)
	default:
		return rest.width, true
	}
	return cols, true
}

// addRow adds a row that begins with the given number of spaces, which are already
// consumed.
func (c *charCollector[T]) addRow(spaces, cols int) {
	s := c.s
	if c.indented && c.blankEdged {
		s.Fail(0, "expected %s, found blanks that may be cells or indentation", plural(cols, "character"))
	}
	s.places.addRow(s.lines + 1)
	if c.spelling == joined {
		s.places.addRun(s.chars + 1 - spaces)
	}
	cells := c.extend(cols)
	for i := range spaces {
		cells[i] = ' '
	}
	for i := spaces; i < cols; i++ {
		if c.spelling == apart {
			s.skipBlanks()
			s.places.addCell(s.chars + 1)
		}
		cells[i] = cellOf[T](s)
		s.advance()
	}
}

// cellOf returns the next character as a cell, or fails if it cannot be one.
func cellOf[T byte | rune](s *Scanner) T {
	char := s.peek()
	switch {
	case ' ' <= char && char <= '~':
	case !IsCell(char):
		s.failExpecting("a printable character")
	case char >= utf8.RuneSelf && isByte[T]():
		s.Fail(s.chars+1, "expected an ASCII character, found %q; read a grid of runes with ParseRunes or Reader.Runes", char)
	}
	return T(char)
}

func isByte[T byte | rune]() bool { return ^T(0) > 0 }
