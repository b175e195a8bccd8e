package scan

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// A token is the kind of thing that was read last on this line, not counting blanks.
type token uint8

const (
	nothing token = iota
	number
	word
	comma
	semicolon
)

// skipWhile consumes the characters of this line for as long as they match, and
// reports whether the line goes on. The function must not match a line end.
func (s *Scanner) skipWhile(match func(rune) bool) bool {
	for match(s.peek()) {
		s.advance()
	}
	return !s.atLineEnd()
}

// skipBlanks consumes the blanks that come next, and reports whether the line goes on.
func (s *Scanner) skipBlanks() bool { return s.skipWhile(isBlank) }

// skipLine consumes the rest of the line, whatever it holds, but not its end. It
// does not count the characters.
func (s *Scanner) skipLine() {
	for !s.atLineEnd() {
		s.advance()
		end := bytes.IndexAny(s.text, "\n\x1a")
		if end < 0 {
			end = len(s.text)
		}
		s.text = s.text[end:]
	}
	s.last = word
}

// skipGap consumes blanks, the one comma or semicolon that may follow a number or a
// word, and empty cells that end the line. It reports whether the line goes on.
func (s *Scanner) skipGap() bool {
	for s.skipBlanks() {
		char := s.peek()
		switch {
		case !isSeparator(char):
			return true
		case s.last != number && s.last != word:
			column := s.chars + 1
			if s.skipWhile(isGap) {
				s.Fail(column, "expected a value, found an empty cell before %q", char)
				s.unexpected = char
			}
			return false
		case char == ',':
			s.last = comma
		default:
			s.last = semicolon
		}
		s.advance()
	}
	return false
}

// seek calls found on this line and on each that follows, until it returns true
// or the text ends. A call that returns false must stop at the line's end.
func (s *Scanner) seek(found func() bool) bool {
	s.seeking = true
	s.seekOffset = s.offset()
	ok := found()
	for !ok && s.endLine() {
		ok = found()
	}
	s.seeking = false
	return ok
}

// seekValue moves to the next value, on this line or a later one, and reports whether
// there is one.
func (s *Scanner) seekValue() bool {
	// Usually a digit comes next, or after one space or line end.
	switch {
	case len(s.text) < 2:
	case isDigit(rune(s.text[0])):
		return true
	case s.text[0] == ' ' && isDigit(rune(s.text[1])):
		s.advanceBy(1)
		return true
	case s.text[0] == '\n' && isDigit(rune(s.text[1])):
		return s.endLine()
	}
	return s.seek(s.skipGap)
}

// leaveHeader moves to the next line if anything has been read on this one, and
// fails if more is left there.
func (s *Scanner) leaveHeader() {
	if s.last == nothing {
		return
	}
	if s.skipGap() {
		s.failExpecting("the grid to begin on a new line")
	}
	s.endLine()
}

// isBlank includes the byte order mark, which joined files have in mid-text.
func isBlank(char rune) bool {
	return char == ' ' || char == '\t' || char >= 0xa0 && (char == '\ufeff' || unicode.Is(unicode.Zs, char))
}

func isSeparator(char rune) bool { return char == ',' || char == ';' }

func isGap(char rune) bool { return isBlank(char) || isSeparator(char) }

func isDigit(char rune) bool { return '0' <= char && char <= '9' }

// endsNumber reports whether char may follow a number.
func endsNumber(char rune) bool { return isGap(char) || char == '\n' || char == endOfText }

// IsCell reports whether char may be a cell of a grid of text.
func IsCell(char rune) bool {
	return char == '\t' || utf8.ValidRune(char) && !unicode.IsControl(char) && char != '\ufeff'
}
