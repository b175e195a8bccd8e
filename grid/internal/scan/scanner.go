package scan

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// What scanner.peek returns in place of a character.
const (
	endOfText rune = -1
	notUTF8   rune = -2
)

const ctrlZ = 0x1a

// A Scanner reads characters through a buffer of bounded size, and knows their
// places. After its first error it is at the end of the text.
type Scanner struct {
	in   decoder
	text []byte // buffered and not yet consumed
	buf  []byte
	size int // in bytes, of the character that peek returned
	err  *Error

	whole   string // the text, if it came as a string
	places  places
	numeral numeral

	lines, chars int // consumed: whole lines, and characters of this one
	// The bytes read so far, and how many had been consumed when this line
	// and the present search for an item began.
	offset, lineStart, skipStart int64
	skipping                     bool
	last                         token
}

// New returns a Scanner of r.
func New(r io.Reader) *Scanner { return &Scanner{in: decoder{src: r}} }

// NewString returns a Scanner of text.
func NewString(text string) *Scanner {
	s := New(strings.NewReader(text))
	s.whole = text
	return s
}

// A token is what stands last on the line so far, blanks aside.
type token uint8

const (
	nothing token = iota
	item
	comma
)

// Fail records a fault at a column of the present line, unless there is one
// already.
func (s *Scanner) Fail(column int, format string, args ...any) {
	s.FailAt(s.lines+1, column, format, args...)
}

func (s *Scanner) FailAt(line, column int, format string, args ...any) {
	if s.err == nil {
		s.err = &Error{line, column, fmt.Errorf(format, args...)}
		s.text, s.size = nil, 0
	}
}

// failExpecting records that what comes next is not the thing wanted.
func (s *Scanner) failExpecting(want string) {
	if char := s.peek(); char == endOfText {
		s.Fail(0, "expected %s, found %w", want, io.ErrUnexpectedEOF)
	} else {
		s.Fail(s.chars+1, "expected %s, found %s", want, describe(char))
	}
}

// checkSize fails unless a grid of that size may be read.
func (s *Scanner) checkSize(rows, cols int) {
	switch {
	case rows < 0 || cols < 0:
		s.Fail(0, "expected the size of a grid, found %dx%d", rows, cols)
	case max(rows, cols) > MaxCells || int64(rows)*int64(cols) > MaxCells:
		s.Fail(0, "%w: a %dx%d grid has over %d cells", ErrTooLarge, rows, cols, MaxCells)
	}
}

func describe(char rune) string {
	switch char {
	case notUTF8:
		return "bytes that are not valid text"
	case 0:
		return "a NUL (UTF-16 needs a byte order mark)"
	case '\n':
		return "the end of the line"
	}
	return strconv.QuoteRune(char)
}

func (s *Scanner) consumed() int64 { return s.offset - int64(len(s.text)) }

// fill adds to the buffered text, and reports whether there was more.
func (s *Scanner) fill() bool {
	const firstSize, lastSize = 4 << 10, 64 << 10
	switch {
	case s.consumed()-s.lineStart > MaxLineLen:
		s.Fail(0, "%w: a line of over %d bytes", ErrTooLarge, MaxLineLen)
	case s.skipping && s.consumed()-s.skipStart > MaxLineLen:
		s.Fail(0, "%w: over %d bytes without data", ErrTooLarge, MaxLineLen)
	}
	if s.err != nil {
		return false
	}
	if len(s.buf) < lastSize && s.offset >= int64(len(s.buf)) {
		s.buf = make([]byte, max(firstSize, 4*len(s.buf)))
	}
	kept := copy(s.buf, s.text)
	n, err := s.in.read(s.buf[kept:])
	s.text, s.offset = s.buf[:kept+n], s.offset+int64(n)
	if err != nil {
		s.Fail(0, "read failed: %w", err)
	}
	return n > 0
}

// peek returns the next character without consuming it.
func (s *Scanner) peek() rune {
	if len(s.text) > 0 && s.text[0] < utf8.RuneSelf && s.text[0] != ctrlZ {
		s.size = 1
		return rune(s.text[0])
	}
	return s.peekSlowly()
}

func (s *Scanner) peekSlowly() (char rune) {
	for more := true; more && !utf8.FullRune(s.text); {
		more = s.fill()
	}
	if len(s.text) > 0 && s.text[0] == ctrlZ {
		// It ends the text if at most a line end follows.
		for more := true; more && len(s.text) < 3; {
			more = s.fill()
		}
		if len(s.text) == 1 || string(s.text) == "\x1a\n" {
			s.text = nil
		}
	}
	switch char, s.size = utf8.DecodeRune(s.text); {
	case s.size == 0:
		return endOfText
	case s.size == 1 && char == utf8.RuneError:
		return notUTF8
	}
	return char
}

// advance consumes the character that peek returned, which is not a line end.
func (s *Scanner) advance() {
	s.text = s.text[s.size:]
	s.chars++
}

// endLine consumes a line end if one comes next, and reports whether it did.
func (s *Scanner) endLine() bool {
	if s.peek() != '\n' {
		return false
	}
	s.text = s.text[1:]
	s.lines, s.chars, s.lineStart, s.last = s.lines+1, 0, s.consumed(), nothing
	return true
}

func (s *Scanner) atLineEnd() bool {
	char := s.peek()
	return char == '\n' || char == endOfText
}

// skipLine consumes the rest of the line, whatever it holds, but not its end.
func (s *Scanner) skipLine() {
	for !s.atLineEnd() {
		if end := bytes.IndexByte(s.text, '\n'); end >= 0 {
			s.text = s.text[end:]
		} else {
			s.text = nil
		}
	}
}

// skipBlanks consumes the blanks that come next on this line.
func (s *Scanner) skipBlanks() {
	for isBlank(s.peek()) {
		s.advance()
	}
}

// skipGap consumes blanks, the one comma or semicolon that may follow an item,
// and empty cells that end the line. It reports whether the line goes on.
func (s *Scanner) skipGap() bool {
	s.skipBlanks()
	if s.last == item && isComma(s.peek()) {
		s.last = comma
		s.advance()
		s.skipBlanks()
	}
	if char := s.peek(); isComma(char) {
		column := s.chars + 1
		for isComma(s.peek()) || isBlank(s.peek()) {
			s.advance()
		}
		if !s.atLineEnd() {
			s.Fail(column, "expected a value, found an empty cell before %q", char)
		}
	}
	return !s.atLineEnd()
}

// seek calls found on this line and on each that follows, until it returns true
// or the text ends. A call that returns false must stop at the line's end.
func (s *Scanner) seek(found func() bool) bool {
	s.skipping, s.skipStart = true, s.consumed()
	defer func() { s.skipping = false }()
	for !found() {
		if !s.endLine() {
			return false
		}
	}
	return true
}

// isBlank includes the byte order mark, which joined files have in mid-text.
func isBlank(char rune) bool {
	return char == ' ' || char == '\t' || char >= 0xa0 && (char == '\ufeff' || unicode.Is(unicode.Zs, char))
}

func isComma(char rune) bool { return char == ',' || char == ';' }

func isDigit(char rune) bool { return '0' <= char && char <= '9' }

// endsNumber reports whether char may follow a number.
func endsNumber(char rune) bool {
	return isBlank(char) || isComma(char) || char == '\n' || char == endOfText
}

// IsCell reports whether char may be a cell of a grid of text.
func IsCell(char rune) bool {
	return char == '\t' || utf8.ValidRune(char) && !unicode.IsControl(char) && char != '\ufeff'
}
