package scan

import "unicode/utf8"

// A charCollector reads rows of characters.
//
// Blanks at the ends of a line are padding if the rest is a whole row, and cells
// if the line is a whole row with them. A grid that needs both readings of its
// indentation is ambiguous.
type charCollector[T byte | rune] struct {
	collector[T]
	line                 []rune // the present line from its first visible character
	indented, blankEdged bool
}

// row is a rowReader.
func (t *charCollector[T]) row(cols int) (found int, ok bool) {
	s := t.s
	if s.last != nothing && !s.skipGap() && !s.endLine() {
		return 0, false
	}
	ok = s.seek(func() bool {
		s.skipBlanks()
		return !s.atLineEnd() || cols > 0 && s.chars == cols
	})
	if !ok {
		return 0, false
	}
	indent, ownLine := s.chars, s.last == nothing
	for t.line = t.line[:0]; !s.atLineEnd(); s.advance() {
		if !isBlank(s.peek()) {
			found = s.chars + 1 - indent
		}
		if len(t.line) < cols {
			t.line = append(t.line, s.peek())
		}
	}
	first := indent
	switch {
	case cols > 0 && found == cols:
		t.indented = t.indented || ownLine && indent > 0
	case cols > 0 && ownLine && s.chars == cols:
		t.blankEdged, first = true, 0
	default:
		return found, true
	}
	if t.indented && t.blankEdged {
		s.Fail(0, "expected %s, found blanks that may be cells or indentation", plural(cols, "character"))
	}
	t.places.addRow(s.lines + 1)
	for at := first; at < first+cols; at++ {
		char := ' '
		if at >= indent {
			char = t.line[at-indent]
		}
		t.add(cellOf[T](s, char, at+1), at+1)
	}
	return cols, true
}

// cellOf returns char as a cell, or fails if it cannot be one.
func cellOf[T byte | rune](s *Scanner, char rune, column int) T {
	switch _, bytes := any(T(0)).(byte); {
	case ' ' <= char && char <= '~':
	case !IsCell(char):
		s.Fail(column, "expected a printable character, found %s", describe(char))
	case char >= utf8.RuneSelf && bytes:
		s.Fail(column, "expected an ASCII character, found %q; read a grid of runes with ParseRunes or Reader.Runes", char)
	}
	return T(char)
}
