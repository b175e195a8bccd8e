package scan

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"
)

// What Scanner.peek returns in place of a character.
const (
	endOfText rune = -1
	notUTF8   rune = -2
)

const ctrlZ = 0x1a

// A Scanner reads characters through a buffer, and knows their places. After its
// first fault it is at the end of the text.
type Scanner struct {
	in      decoder
	buf     []byte
	text    []byte // the end of buf, which is not yet consumed
	arrived int64  // the offset in the whole text at which buf ends
	size    int    // in bytes, of the character that peek returned
	cursor

	marked     bool // buf keeps the text from markOffset on
	markOffset int64
	markCursor cursor

	seeking    bool // since seekOffset, for data
	seekOffset int64
	dataEnd    int64 // More has seen data just before this offset

	err        *Error
	unexpected rune // the character that caused err, if one did

	places  places
	numeral numeral // the one read last
}

// A cursor is a place among the lines.
type cursor struct {
	lines, chars int // consumed: whole lines, and characters of this one
	lineOffset   int64
	last         token
}

// New returns a Scanner of r.
func New(r io.Reader) *Scanner {
	return &Scanner{in: decoder{src: bufio.NewReader(r)}}
}

func fromString(text string) *Scanner { return New(strings.NewReader(text)) }

// offset returns the number of bytes consumed.
func (s *Scanner) offset() int64 { return s.arrived - int64(len(s.text)) }

// from returns the buffered text from an offset on.
func (s *Scanner) from(offset int64) []byte { return s.buf[len(s.buf)-int(s.arrived-offset):] }

// fill adds to the buffered text, and reports whether there was more.
func (s *Scanner) fill() bool {
	offset := s.offset()
	switch {
	case offset-s.lineOffset > MaxLineLen:
		s.Fail(0, "%w: a line of over %d bytes", ErrTooLarge, MaxLineLen)
	case s.seeking && offset-s.seekOffset > MaxLineLen:
		s.Fail(0, "%w: over %d bytes without data", ErrTooLarge, MaxLineLen)
	}
	if s.err != nil {
		return false
	}
	kept := s.text
	if s.marked {
		kept = s.from(s.markOffset)
	}
	if len(kept) < len(s.buf) {
		s.buf = append(s.buf[:0], kept...)
	}
	piece, err := s.in.next()
	s.buf = append(s.buf, piece...)
	s.arrived += int64(len(piece))
	s.text = s.from(offset)
	if err != nil {
		s.Fail(0, "read failed: %w", err)
	}
	return len(piece) > 0
}

// mark remembers the present place for rewind. Marks do not nest.
func (s *Scanner) mark() {
	s.marked = true
	s.markOffset = s.offset()
	s.markCursor = s.cursor
}

// rewind returns to the mark, and drops it.
func (s *Scanner) rewind() {
	s.marked = false
	if s.err == nil {
		s.text = s.from(s.markOffset)
		s.cursor = s.markCursor
	}
}

// sinceMark returns the text consumed since the mark, which it drops. The text is
// valid until the next peek.
func (s *Scanner) sinceMark() []byte {
	s.marked = false
	if s.err != nil {
		return nil
	}
	return s.from(s.markOffset)[:s.offset()-s.markOffset]
}

// peek returns the next character without consuming it.
func (s *Scanner) peek() rune {
	if len(s.text) > 0 && s.text[0] < utf8.RuneSelf && s.text[0] != ctrlZ {
		s.size = 1
		return rune(s.text[0])
	}
	return s.peekSlowly()
}

func (s *Scanner) peekSlowly() rune {
	for more := true; more && !utf8.FullRune(s.text); {
		more = s.fill()
	}
	if len(s.text) > 0 && s.text[0] == ctrlZ {
		// It ends the text if at most a line end follows.
		for more := true; more && len(s.text) < 3; {
			more = s.fill()
		}
		if len(s.text) == 1 || string(s.text) == "\x1a\n" {
			return endOfText
		}
	}
	char, size := utf8.DecodeRune(s.text)
	s.size = size
	switch {
	case size == 0:
		return endOfText
	case size == 1 && char == utf8.RuneError:
		return notUTF8
	}
	return char
}

// advance consumes the character that peek returned, which is not a line end.
func (s *Scanner) advance() {
	s.text = s.text[s.size:]
	s.chars++
}

// advanceBy consumes n ASCII characters of this line.
func (s *Scanner) advanceBy(n int) {
	s.text = s.text[n:]
	s.chars += n
}

// endLine consumes a line end if one comes next, and reports whether it did.
func (s *Scanner) endLine() bool {
	if s.peek() != '\n' {
		return false
	}
	s.text = s.text[1:]
	s.cursor = cursor{lines: s.lines + 1, lineOffset: s.offset()}
	return true
}

func (s *Scanner) atLineEnd() bool {
	char := s.peek()
	return char == '\n' || char == endOfText
}
